import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { causeOf } from '../../../core/refusal.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { resultsListed } from '../change.ts';
import { checkTables } from '../checks/calls.ts';
import { freshName, type Life, noteEntries } from '../life.ts';
import { noteLines, OTHER_CLUBS, pasted, someLines } from '../lists.ts';
import { withoutResults } from '../model/events.ts';
import { countedResults, listedEvents } from '../model/model.ts';
import { addPerson, changeClub, type KnownPerson, living, merge, nameOf } from '../model/people.ts';
import { everyoneIn, numberOf } from '../snapshot.ts';
import type { Actions } from './calls.ts';

/** Fewer people than these could not fill the formats. */
const FEWEST = 16;

/** Mostly those of a competition in hand and of its divisions, since that is where features meet. */
async function somePeople({ office, random }: Life): Promise<KnownPerson[]> {
  const { people } = office.model;
  const id = pick(random, [...office.inHand]);
  const entered = id && happens(random, 0.7) ? everyoneIn(await office.look(id)) : [];
  const near = living(people).filter((person) => entered.includes(person.id));
  return [...new Set([...random.shuffled(near), ...random.shuffled(living(people))])];
}

async function update(life: Life): Promise<boolean> {
  const { office, random, keepsakes } = life;
  const [[person], { people }] = [await somePeople(life), office.model];
  if (!person) return false;
  const fields = oneOf<{ name?: string; club?: string | null; guest?: boolean; archived?: boolean; ranking?: number }>(
    random,
    [
      { name: freshName(life) },
      { club: oneOf(random, [...OTHER_CLUBS, people.clubName, null]) },
      { guest: person.isMember },
      { archived: happens(random, 0.3) },
      { ranking: random.integer(1, 300) },
    ],
  );
  life.judge.doing = () => `players.update ${nameOf(person)} ${JSON.stringify(fields)}`;
  const correctsIn = happens(random, 0.2) ? pick(random, [...office.inHand]) : undefined;
  await office.call('players.update', { id: person.id, ...fields, correctsIn });
  if (correctsIn) keepsakes.corrected(correctsIn);
  if (fields.name) person.names.unshift(fields.name);
  if (fields.club !== undefined) changeClub(people, person, fields.club);
  if (fields.guest !== undefined) person.isMember = !fields.guest;
  if (fields.name) keepsakes.renamed(person);
  office.allChanged();
  return true;
}

/** What the two have paid for one competition is then the payment of the entry that stays. */
async function mergeTwo(life: Life): Promise<boolean> {
  const { office, random, keepsakes, judge } = life;
  const { model } = office;
  const [kept, ...others] = await somePeople(life);
  const haveMet = (one: KnownPerson, other: KnownPerson): boolean =>
    countedResults(model).some(({ players }) =>
      [one, other].every(({ names }) => [...players.home, ...players.away].some((name) => names.includes(name))),
    );
  const merged = kept && others.find((other) => !haveMet(kept, other) || happens(random, 0.1));
  if (!kept || !merged || others.length < FEWEST) return false;
  judge.doing = () => `players.merge ${nameOf(merged)} into ${nameOf(kept)}`;
  const ids = listedEvents(model).map(({ id }) => id);
  const before = await office.lookAt(ids);
  const request = { keepId: kept.id, mergeId: merged.id };
  // What one competition changes can move the tables of another, which is then a further question.
  const questions: ChangeQuestion[] = [];
  for (let answer = await office.call('players.merge', request); 'applied' in answer; ) {
    questions.push(answer);
    const agreed = questions.flatMap(({ consequences }) => consequences.map(({ key }) => key));
    answer = await office.call('players.merge', { ...request, agreed }).catch((error) => {
      judge.holds(false, 'What was asked about and agreed to is not refused then.', causeOf(error));
      throw error;
    });
  }
  office.allChanged();
  for (const [at, after] of (await office.lookAt(ids)).entries()) {
    const [event, was = after] = [office.event(after.view.id), before[at]];
    const lost = was.matches.filter(({ id }) => questions.flatMap(resultsListed).includes(id));
    const own = (was.entries?.rows ?? []).filter(({ players }) =>
      players.some((one) => one?.id === kept.id || one?.id === merged.id),
    );
    const staying = own.filter(({ id }) => after.entries?.rows.some((row) => row.id === id));
    const amounts = own.flatMap(({ id }) => event.facts.paid.get(id) ?? []);
    const paid = new Map(event.facts.paid);
    if (staying[0] && staying.length < own.length && amounts.length > 0)
      paid.set(
        staying[0].id,
        amounts.reduce((sum, amount) => sum + amount),
      );
    event.facts = withoutResults(
      { ...event.facts, paid },
      lost.map(({ id }) => numberOf(id)),
    );
  }
  for (const event of model.events.values()) event.hasMissedAMerge = event.isDeleted;
  await noteEntries(life, ids);
  keepsakes.merged(kept, merged);
  checkTables(judge, await office.lookAt(office.hall));
  merge(model.people, kept, merged);
  return true;
}

/** Or takes that wish back. */
async function leavePersonOut(life: Life): Promise<boolean> {
  const people = await somePeople(life);
  const person = (happens(life.random, 0.4) && people.find(({ isLeftOut }) => isLeftOut)) || people[0];
  if (!person) return false;
  await life.office.call('site.leaveOut', { kind: 'players', id: person.id, isLeftOut: !person.isLeftOut });
  person.isLeftOut = !person.isLeftOut;
  life.keepsakes.renamed(person);
  return true;
}

async function leaveCompetitionOut({ office, random }: Life): Promise<boolean> {
  const [event, { leftOut }] = [pick(random, listedEvents(office.model)), office.model];
  if (!event) return false;
  await office.call('site.leaveOut', { kind: 'competitions', id: event.id, isLeftOut: !leftOut.has(event.key) });
  if (!leftOut.delete(event.key)) leftOut.add(event.key);
  return true;
}

export const peopleActions = {
  'players.add': {
    weight: 2,
    async take(life) {
      const { office, random } = life;
      const { people } = office.model;
      const { careerNames } = office.model;
      const name = (happens(random, 0.3) && careerNames.at(-1)) || freshName(life);
      const club = oneOf(random, [null, null, people.clubName, ...OTHER_CLUBS]);
      const { id } = await office.call('players.add', { name, club });
      if (name === careerNames.at(-1)) careerNames.pop();
      addPerson(people, id, name, club, club === null || club === people.clubName);
      return true;
    },
  },
  'players.ensure': {
    weight: 4,
    async take(life) {
      const lines = someLines(life, life.random.integer(2, 6));
      await life.office.call('players.ensure', { people: pasted(lines) });
      await noteLines(life, lines);
      return true;
    },
  },
  'players.update': { weight: 8, take: update },
  'players.merge': { weight: 6, take: mergeTwo },
  'players.delete': {
    weight: 2,
    async take(life) {
      const { office, keepsakes } = life;
      const [person, ...others] = await somePeople(life);
      if (!person || others.length < FEWEST) return false;
      await office.call('players.delete', { id: person.id });
      person.isErased = true;
      office.allChanged();
      keepsakes.renamed(person);
      await noteEntries(
        life,
        listedEvents(office.model).map(({ id }) => id),
      );
      return true;
    },
  },
  'site.leaveOut': {
    weight: 4,
    take: (life) => (happens(life.random, 0.7) ? leavePersonOut(life) : leaveCompetitionOut(life)),
  },
} satisfies Partial<Actions>;
