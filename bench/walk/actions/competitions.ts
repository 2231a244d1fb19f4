import type { InputOf } from '../../../core/api/contract.ts';
import { CLOCK_ACTIONS } from '../../../core/club/competitions/hall-clock.ts';
import { SEEDINGS } from '../../../core/club/competitions/setup.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { checkDays, checkTables } from '../checks/calls.ts';
import { checkClubsApart } from '../checks/draws.ts';
import { someHall, someStages, someStartRule } from '../formats.ts';
import { type Life, noteEntries, noteEvent, noteEventChanged } from '../life.ts';
import { noteLines, pasted, someLines } from '../lists.ts';
import { listedEvents } from '../model/model.ts';
import { living } from '../model/people.ts';
import { addDays } from '../model/zone.ts';
import type { Actions } from './calls.ts';

type Request = InputOf<'competitions.create'>;

/** The club keeps no more competitions than these, so that a day's look at its website stays quick. */
const MOST_KEPT = 8;

const somePlayers = ({ random, office }: Life): number[] =>
  random.shuffled(living(office.model.people).map(({ id }) => id));

/** One time in six teams of three, and as often pairs. */
function someField(life: Life, isEvening: boolean): Pick<Request, 'playedBy' | 'entrants'> {
  const [{ random }, players] = [life, somePlayers(life)];
  const kind = isEvening ? 'person' : oneOf(random, ['team', 'pair', 'person', 'person', 'person', 'person']);
  if (kind === 'person') return { entrants: players.slice(0, random.integer(3, 8)) };
  const pair = (): { pair: [number, number] } => ({ pair: [players.pop() ?? 0, players.pop() ?? 0] });
  if (kind === 'pair') return { playedBy: { kind }, entrants: Array.from({ length: random.integer(2, 5) }, pair) };
  const team = (_: unknown, at: number): Request['entrants'][number] => ({
    name: `Squad ${at + 1}`,
    players: players.splice(0, oneOf(random, [2, 3, 3, 4])),
  });
  return { playedBy: { kind, size: 3 }, entrants: Array.from({ length: random.integer(2, 3) }, team) };
}

async function open(life: Life, request: Request): Promise<number> {
  const { office, judge } = life;
  judge.doing = () => `competitions.create ${JSON.stringify(request)}`;
  const { id } = await office.call('competitions.create', request);
  noteEvent(life, id, request.entryTerms?.fee);
  return id;
}

/** Any format, for this evening or one that is typed in afterwards. */
async function openNight(life: Life): Promise<void> {
  const { random, office, clock, judge } = life;
  const stages = someStages(random);
  const field = someField(life, stages[0]?.kind === 'open-evening');
  const lines = !field.playedBy && happens(random, 0.4) ? someLines(life, field.entrants.length) : undefined;
  const date = happens(random, 0.1) ? addDays(clock.evening, -random.integer(1, 40)) : undefined;
  const id = await open(life, {
    ...field,
    ...(lines && { entrants: pasted(lines) }),
    name: `Night ${life.serial()}`,
    date,
    stages,
    rules: { goalsOfStart: happens(random, 0.25) ? someStartRule(random) : null },
    hall: someHall(random),
    partOf: !date && happens(random, 0.5) ? pick(random, [...office.hall]) : undefined,
    seeding: oneOf(random, SEEDINGS),
    holdDraws: happens(random, 0.2),
    entryTerms: happens(random, 0.3) ? { places: oneOf(random, [4, 6, null]), fee: 5 } : null,
    seed: random.integer(0, 999),
  });
  if (lines) await noteLines(life, lines);
  if (!date) office.hall.add(id);
  noteEventChanged(life, (await office.look(id)).view);
  checkClubsApart(life, await office.look(id));
  checkTables(judge, await office.lookAt(office.hall));
}

/** A league by itself, or two divisions. */
async function openLeague(life: Life): Promise<void> {
  const [{ random, office }, players] = [life, somePlayers(life)];
  const division = (): Promise<number> =>
    open(life, {
      name: `League ${life.serial()} of ${life.clock.today.slice(0, 4)}`,
      entrants: players.splice(0, random.integer(3, 4)),
      stages: [{ kind: 'round-robin' }],
      hall: happens(random, 0.3) ? someHall(random) : undefined,
    });
  const above = await division();
  if (happens(random, 0.3)) return;
  await office.call('divisions.place', { id: await division(), division: { above, up: 1, down: 1 } });
}

async function create(life: Life): Promise<boolean> {
  const { office, random } = life;
  const running = (await office.lookAt(office.inHand)).filter(({ view }) => view.status !== 'finished');
  if (running.length > 3 || (running.length > 1 && happens(random, 0.92))) return false;
  await (happens(random, 0.2) ? openLeague(life) : openNight(life));
  return true;
}

/** Its successors must be whole, and hold everyone once whom the divisions' screen has sent on. */
async function nextSeason(life: Life): Promise<boolean> {
  const { office, judge, random } = life;
  const lower = (await office.lookAt(office.inHand)).find(
    ({ view }) => view.setup.division && view.status === 'finished',
  );
  const divisions = lower ? await office.call('divisions.list', { id: lower.view.id }) : [];
  if (!lower || divisions.length === 0 || !divisions.every(({ isFinished }) => isFinished)) return false;
  const moves = divisions.flatMap(({ id: competitionId, entrants }) =>
    entrants.flatMap(({ id, isTied, next }) => (isTied ? { competitionId, entrantId: id, next } : [])),
  );
  const names = divisions.map(() => `League ${life.serial()}`);
  if (happens(random, 0.7)) for (const { id } of divisions) office.putAway(id);
  const ids = await office.call('divisions.nextSeason', { id: lower.view.id, names, moves });
  for (const id of ids) noteEvent(life, id);
  const everyone = divisions.flatMap(({ entrants }) => entrants);
  for (const [level, { view }] of (await office.lookAt(ids)).entries())
    judge.same(
      view.entrants.map(({ name }) => name).sort(),
      everyone.flatMap(({ name, next }) => (next === level ? name : [])).sort(),
      'Next season has those whom the divisions sent on.',
    );
  return true;
}

async function remove(life: Life): Promise<boolean> {
  const { office, random } = life;
  const listed = listedEvents(office.model);
  const event = pick(random, listed.length > MOST_KEPT ? listed.filter(({ id }) => !office.inHand.has(id)) : listed);
  if (!event || (listed.length <= MOST_KEPT && happens(random, 0.98))) return false;
  const { view } = await office.look(event.id);
  await office.call('competitions.delete', { id: event.id });
  noteEventChanged(life, view);
  event.isDeleted = true;
  office.putAway(event.id);
  office.allChanged();
  return true;
}

const someDeleted = ({ office, random }: Life): number | undefined =>
  pick(
    random,
    [...office.model.events.values()].filter(({ isDeleted }) => isDeleted),
  )?.id;

export const competitionActions = {
  'competitions.create': { weight: 120, take: create },
  'divisions.nextSeason': { weight: 15, take: nextSeason },
  'competitions.delete': { weight: 50, take: remove },
  'competitions.bringBack': {
    weight: 2,
    async take(life) {
      const [{ office }, id] = [life, someDeleted(life)];
      if (!id) return false;
      await office.call('competitions.bringBack', { id });
      office.event(id).isDeleted = false;
      office.allChanged();
      await noteEntries(life, [id]);
      noteEventChanged(life, (await office.look(id)).view);
      return true;
    },
  },
  'competitions.deleteForGood': {
    weight: 1,
    async take(life) {
      const [{ office }, id] = [life, someDeleted(life)];
      if (!id) return false;
      await office.call('competitions.deleteForGood', { id });
      office.model.events.delete(id);
      life.keepsakes.corrected(id);
      for (const events of office.model.seasons.values()) events.delete(id);
      return true;
    },
  },
  'competitions.archive': {
    weight: 2,
    async take({ office, random }) {
      const event = pick(random, listedEvents(office.model));
      if (!event) return false;
      await office.call('competitions.archive', { id: event.id, archived: happens(random, 0.6) });
      office.putAway(event.id);
      office.allChanged();
      return true;
    },
  },
  'matchDay.callDue': {
    weight: 10,
    async take({ office, judge, clock }) {
      const before = await office.lookAt(office.inHand);
      await office.call('matchDay.callDue');
      office.called();
      for (const was of before) checkDays(judge, clock.today, was, await office.look(was.view.id));
      checkTables(judge, await office.lookAt(office.inHand));
      return true;
    },
  },
  'matchDay.clock': {
    weight: 2,
    async take({ office, random }) {
      const id = pick(random, [...office.hall]);
      if (id) await office.call('matchDay.clock', { id, action: oneOf(random, CLOCK_ACTIONS) });
      return id !== undefined;
    },
  },
} satisfies Partial<Actions>;
