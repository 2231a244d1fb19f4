import type { HandoverPreview } from '../../../core/api/handover.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { bySide, SIDES } from '../../../core/vocabulary.ts';
import { happens, oneOf } from '../chance.ts';
import { makeChange, type Outcome } from '../change.ts';
import { COMMAND_ACTIONS, someInHand } from '../commands/commands.ts';
import type { Life } from '../life.ts';
import { type Event, type Facts, type KnownResult, newEvent } from '../model/events.ts';
import { type Chosen, commonFacts, mergeFees, mergePayments, mergeResults, turned } from '../model/hand-over.ts';
import { addPerson, bringBack, nameOf, type People, personNamed } from '../model/people.ts';
import type { Office } from '../office.ts';
import { namesOf } from '../results.ts';
import { numberOf, paymentsShown, type Snapshot } from '../snapshot.ts';
import { takeStep } from '../step.ts';
import type { Actions } from './calls.ts';

/** A second club takes a competition over and changes it in its own way, while the first goes on too. */

/** The deputy knows an erased person only by a stand-in, which can be anyone. */
function areSame(people: People, typed: readonly string[], shown: readonly string[]): boolean {
  const isOne = (name: string, other = ''): boolean =>
    name === other ||
    [name, other].some((one) => one.startsWith('N. N.')) ||
    Boolean(personNamed(people, name)?.names.includes(other));
  return typed.every((name) => shown.some((other) => isOne(name, other)));
}

/** The typed result, turned as the match has it, if that is what the match shows. */
function asShown(life: Life, people: People, result: KnownResult, match: FixtureView): KnownResult | undefined {
  const players = namesOf(
    life,
    bySide((side) => match[side].players),
  );
  const fits = (one: KnownResult): boolean =>
    (one.given ?? 0) === (match.start ? match.start.home + match.start.away : 0) &&
    one.fouls === match.fouls.home + match.fouls.away &&
    SIDES.every(
      (side) =>
        one.goals[side] === match.score?.goals[side] &&
        one.shootOut?.[side] === match.score?.shootOut?.[side] &&
        (players[side].length < one.players[side].length || areSame(people, one.players[side], players[side])),
    );
  const found = [result, turned(result)].find(fits);
  const isWhole = SIDES.every((side) => players[side].length === result.players[side].length);
  return found && { ...found, players: isWhole ? players : found.players };
}

interface Meeting {
  /** The owner's, who knows every name. */
  readonly people: People;
  readonly base: Facts;
  readonly file: Facts;
  readonly choice: Chosen;
  readonly preview: HandoverPreview;
}

/** Every result that is shown was typed on one side, and one that was typed is missing only if the screen has said so. */
function mergedResults(life: Life, stored: Facts, meeting: Meeting, { after, agreed }: Outcome): Facts['results'] {
  const { people, base, file, choice, preview } = meeting;
  const who = (name: string): unknown => {
    const person = personNamed(people, name);
    return person?.isErased ? 'N. N.' : (person?.id ?? name);
  };
  const pairing = ({ players }: KnownResult): string => SIDES.map((side) => players[side].map(who)).join(' ');
  const due = mergeResults([base, stored, file], choice, pairing);
  const isContested = preview.conflicts.length > 0;
  const others = isContested ? [stored, file] : preview.leftOut.length > 0 ? [stored] : [];
  const spare = others.flatMap((facts) => [...facts.results].map(([number, result]) => ({ number, result })));
  const results = new Map<number, KnownResult>();
  const found = new Set<KnownResult>();
  for (const match of after.matches.filter(({ matchId }) => matchId !== null)) {
    const isOwn = ({ number }: { number: number }): boolean => number === numberOf(match.id);
    const candidates = [...due.filter(isOwn), ...spare.filter(isOwn), ...due, ...spare].map(({ result }) => result);
    const fitting = candidates.filter((result) => !found.has(result) && asShown(life, people, result, match));
    // Any doubles of that score fits a singles, since a merge may have taken a partner away, so it is the last choice.
    const typed = fitting.find(({ players }) => players.home.length === match.home.players.length) ?? fitting[0];
    const shown = typed && asShown(life, people, typed, match);
    life.judge.holds(shown, 'A hand-over gives each match the result and the fouls that were typed last.', {
      match: [match.id, match.home.name, match.away.name, match.score?.goals, match.fouls],
      typed: candidates[0],
    });
    if (!typed || !shown) continue;
    found.add(typed);
    // If both sides have a result for the match, under whatever number, either's day may count.
    const twins = [stored, file]
      .flatMap((facts) => [...facts.results])
      .flatMap(([number, one]) => (isOwn({ number }) || pairing(one) === pairing(shown) ? one : []));
    const days = [...new Set([shown, ...twins].flatMap((one) => one.days))];
    results.set(numberOf(match.id), { ...shown, days });
  }
  for (const { number, result, from } of due) {
    const isNamed =
      from === 'file' ? preview.leftOut.length > 0 : agreed.some((id) => id !== 'draw' && numberOf(id) === number);
    // After two draws, both sides may have typed one score under two numbers, and only one of them its fouls.
    const withFoulsOf = ({ fouls }: FixtureView): KnownResult => ({
      ...result,
      fouls: result.fouls || fouls.home + fouls.away,
    });
    const isShown = after.matches.some(
      (match) => match.matchId !== null && asShown(life, people, withFoulsOf(match), match),
    );
    // Both typed the same score, but one had replaced a partner, and its line-up counts.
    const ours = from === 'file' ? results.get(number) : undefined;
    const isAgreed = SIDES.every(
      (side) =>
        ours?.goals[side] === result.goals[side] &&
        ours.players[side].some((name) => result.players[side].includes(name)),
    );
    life.judge.holds(
      isShown || isNamed || isContested || isAgreed,
      'A hand-over loses no result without saying so.',
      result,
    );
  }
  return results;
}

/** The model knows an entry by its number. After a conflict, or where the two clubs number their entries differently, it takes the list as shown. */
function mergedPayments(
  stored: Facts,
  { base, file, preview }: Meeting,
  handedIn: Snapshot,
  { before, after }: Outcome,
): Facts['paid'] {
  const rows = after.entries?.rows ?? [];
  const withoutClubs = (name: string): string => name.replace(/ \(.*?\)/g, '');
  const isRenumbered = [handedIn, before]
    .flatMap(({ entries }) => entries?.rows ?? [])
    .some(({ id, name }) => rows.some((row) => (row.id === id) !== (withoutClubs(row.name) === withoutClubs(name))));
  if (preview.conflicts.length === 0 && !isRenumbered) return mergePayments([base, stored, file]);
  return paymentsShown(after);
}

async function noteStrangers(
  { office, deputy, keepsakes, judge }: Life,
  { newPlayers, newlyHidden }: HandoverPreview,
  event: Event,
): Promise<void> {
  const { people } = office.model;
  if (newPlayers.length + newlyHidden.length === 0) return;
  judge.same(
    newPlayers.filter((name) => personNamed(people, name)),
    [],
    'A hand-over brings nobody as new whom the club knows.',
  );
  for (const { id, name, club, guest, categories } of await office.call('players.list')) {
    if (!newPlayers.includes(name)) continue;
    // Someone whom a restore has taken away comes back with whatever details the deputy has for him.
    const isBack = bringBack(people, name, { id, club, isMember: !guest, isJunior: categories.includes('Junior') });
    if (!isBack) addPerson(people, id, name, deputy.model.people.clubName, false);
  }
  for (const name of newlyHidden) {
    const person = personNamed(people, name);
    if (person) {
      person.isLeftOut = true;
      keepsakes.renamed(person);
    } else office.model.leftOut.add(event.key);
  }
}

const eventWithKey = ({ model }: Office, key: number): Event | undefined =>
  [...model.events.values()].find((event) => event.key === key);

/** Makes a file in one club and takes it in at the other, which is the office of `life`. */
async function handOver(life: Life, from: Office, sent: Event): Promise<void> {
  const { office, deputy, judge, random } = life;
  const [handedIn, file] = [await from.look(sent.id), await from.call('handover.export', { id: sent.id })];
  const version = { id: life.serial(), facts: sent.facts, change: null };
  sent.versions.push(version);
  const [event, choice] = [eventWithKey(office, sent.key), oneOf(random, ['stored', 'file'])];
  judge.doing = () =>
    `${handedIn.view.name}, handed to the ${office === deputy ? 'deputy' : 'owner'}, where "${choice}" counts`;
  if (!event) {
    const outcome = await office.call('handover.import', { file });
    if (!outcome.applied) return judge.holds(false, 'A new competition raises no question.');
    const id = outcome.competitionId;
    office.allChanged();
    office.model.events.set(id, {
      ...newEvent(id, sent.key, life.clock.today),
      facts: { ...sent.facts, away: new Map() },
      versions: [version],
    });
    // An open evening makes matches for those who are free in the deputy's hall.
    const outline = ({ view, matches }: Snapshot): unknown =>
      matches
        .filter(({ entered, stage }) => entered || !view.stages[stage]?.evening)
        .map(({ home, away, scoreText, fouls }) => [home.entrantId, away.entrantId, scoreText, fouls]);
    return judge.same(
      outline(await office.look(id)),
      outline(handedIn),
      'A competition that is handed over arrives whole.',
    );
  }
  const preview = await office.call('handover.preview', { file, conflicts: choice });
  for (const { about, stored, file: theirs } of preview.conflicts) {
    const [one, other] = [stored, theirs].map((text) => text && inEnglish(text));
    judge.holds(
      !one || one !== other,
      'The two choices of a conflict read differently.',
      `${inEnglish(about)}: ${one}`,
    );
  }
  // The model knows people by name. Someone whose name or club has changed may come back as another, so that file stays outside.
  const isNamesake = (name: string): boolean => {
    const person = personNamed(office.model.people, name.replace(/ \(.*/, ''));
    return person !== undefined && (name.endsWith(')') || name !== nameOf(person));
  };
  if (office !== deputy && preview.newPlayers.some(isNamesake)) return;
  const seen = await office.look(event.id);
  const base = commonFacts(event, sent) ?? sent.facts;
  const meeting = { people: (office === deputy ? from : office).model.people, base, file: sent.facts, choice, preview };
  const stored = event.facts;
  await makeChange(life, {
    kind: 'handover.import',
    seen,
    handedIn,
    // What a file replaces was shown in its preview.
    aimedAt: seen.matches.map(({ id }) => id),
    send: (sender) => office.call('handover.import', { file, conflicts: choice, ...sender }),
    async note(_, outcome) {
      const { before, after } = outcome;
      const change = after.view.version === before.view.version ? null : (after.view.lastChange?.id ?? null);
      const unknown = sent.versions.filter(({ id }) => !event.versions.some((one) => one.id === id));
      event.versions.push(
        ...unknown.map(({ id }) => ({ id, change, facts: id === version.id ? version.facts : null })),
      );
      if (office !== deputy) await noteStrangers(life, preview, event);
      const fee = mergeFees([base, stored, sent.facts], choice);
      const results = mergedResults(life, stored, meeting, outcome);
      const dates = [before, handedIn, after].map(({ view }) => view.date);
      for (const result of results.values())
        if (result.days.some((day) => dates.includes(day))) result.days = [...result.days, ...dates];
      return {
        away: new Map(),
        results,
        fee: preview.conflicts.length > 0 ? (after.entries?.fee ?? 0) : fee,
        paid: mergedPayments(stored, meeting, handedIn, outcome),
      };
    },
  });
  // A new namesake changes how a player is shown in every competition.
  if (preview.newPlayers.length > 0) office.allChanged();
}

/** The deputy is handed a competition, or makes a few changes and hands it back, or is sent what the owner has done. */
async function visit(life: Life): Promise<boolean> {
  const { office, deputy, random } = life;
  const inHand = (await someInHand(life)).map(({ view }) => office.event(view.id));
  const own = inHand.find(({ versions }) => versions.length > 0) ?? inHand[0];
  if (!own) return false;
  const [held, there] = [eventWithKey(deputy, own.key), { ...life, office: deputy, secondScreens: new Map() }];
  // A restore can take the owner back to before the deputy got it.
  if (held && !commonFacts(own, held)) return false;
  if (!held || happens(random, 0.15)) await handOver(there, office, own);
  else {
    deputy.inHand.clear();
    deputy.inHand.add(held.id);
    for (let steps = random.integer(1, 4); steps > 0; steps--) await takeStep(there, COMMAND_ACTIONS);
    if (happens(random, 0.7)) await handOver(life, deputy, held);
  }
  return true;
}

export const handoverActions = {
  'handover.export': { weight: 30, take: visit },
  'handover.preview': { partOf: 'handover.export' },
  'handover.import': { partOf: 'handover.export' },
} satisfies Partial<Actions>;
