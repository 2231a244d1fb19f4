import { withStart } from '../../game/rules/handicap.ts';
import { KIT_NAMES } from '../../kit.ts';
import { refusal } from '../../refusal.ts';
import { momentIn } from '../../time-zone.ts';
import { type BySide, bySide, type Decider, leaderOf, otherSide } from '../../vocabulary.ts';
import { NO_DETAILS, type Player, type PlayerId } from '../people/player.ts';
import { emptyCompetition } from './changes/setup.ts';
import { type Competition, type Fixture, type FixtureId, isPlayed, type Result, withDraw } from './competition.ts';
import { type Entrant, type EntrantId, entryOf } from './entrant.ts';
import type { AdjustmentsBySide } from './listed-adjustments.ts';
import { adjustmentsBySide, type ListedAdjustment, withAdjustments } from './listed-adjustments.ts';
import { DEFAULT_RULES, type Rules, withRules } from './rules.ts';
import { checkScore, type Score, withHandicaps } from './score.ts';
import { type Setup, setupSchema } from './setup.ts';
import { stateOf } from './state/state.ts';
import type { CompetitionData } from './views/competition-data.ts';

/** A league whose fixtures come from a list, not from a draw: any pairings, any number of times. */

export interface ListedScore {
  /** Null for a fixture that is not played yet. */
  readonly goals: BySide<number> | null;
  /** In regular time, if it is not given. */
  readonly decidedBy?: Decider | 'walkover';
  readonly shootOut?: BySide<number>;
  /** The goals of start that `goals` includes. */
  readonly start?: BySide<number>;
  /** Several scores follow it in brackets, so it may count the matches that each side has won. */
  readonly hasParts?: true;
}

export interface ListedResult extends Readonly<BySide<string>>, ListedScore {
  readonly round?: number;
  /** As YYYY-MM-DD. */
  readonly date?: string;
  /** As HH:MM. It and the venue come only with a date. */
  readonly time?: string;
  readonly venue?: string;
}

/** In doubles, from a side's name to those of its two players. */
export type Pairs = ReadonlyMap<string, readonly string[]>;

/** What a store does for the rows: it knows the players, and keeps each result as a match. */
export interface Registrar {
  playersOf(side: string): readonly PlayerId[];
  /** The moment at which a result of that day counts. */
  timeOf(date: string): number;
  /** Returns the match's id. It corrects the one that the fixture has, if any. */
  addMatch(fixture: Fixture, players: BySide<readonly PlayerId[]>, score: Score, at: number): number;
}

const NO_FOULS = { home: 0, away: 0 };

/** Each day is worked out once, since a long list repeats its days many times. */
export function noonIn(zone: string): Registrar['timeOf'] {
  const noons = new Map<string, number>();
  return (date) => noons.get(date) ?? noons.set(date, momentIn(zone, date)).get(date) ?? 0;
}

export const listedSetup = (name: string, date: string, rules?: Partial<Rules>): Setup =>
  setupSchema.parse({
    name,
    date,
    seed: 0,
    seeding: 'listed',
    playedBy: { kind: 'person' },
    origin: { kind: 'imported' },
    ruleSet: 'amateur',
    onePrizeEach: false,
    rules: withRules(DEFAULT_RULES, rules),
    stages: [{ kind: 'round-robin', groups: 1, legs: 1, draw: 'seeded' }],
    hall: {},
  });

/** Finds the entrant for a side's name, in a league that has it. */
function entrantFinder({ entrants }: Competition, registrar: Registrar): (side: string) => EntrantId {
  const ids = new Map(entrants.map(({ id, players }) => [players.join(), id]));
  return (side) => ids.get(registrar.playersOf(side).join()) ?? 0;
}

/** Adds the sides that are not entrants yet. No side may be given twice. */
function enrol(competition: Competition, sides: readonly (readonly PlayerId[])[]): Competition {
  const known = new Set(competition.entrants.map(({ players }) => players.join()));
  const lastId = competition.entrants.reduce((last, { id }) => Math.max(last, id), 0);
  const added = sides
    .filter((players) => !known.has(players.join()))
    .map(
      (players, at): Entrant => ({
        id: lastId + at + 1,
        ...entryOf(competition.setup.playedBy.kind, players),
        seed: competition.entrants.length + at + 1,
        rating: null,
        late: false,
        withdrawn: false,
      }),
    );
  if (added.length === 0) return competition;
  const draw = competition.draws[0] ?? {
    seed: 0,
    qualifiers: [],
    passedOver: [],
    groups: [],
    adjusted: false,
    kept: false,
  };
  const groups = [[...draw.groups.flat(), ...added.map(({ id }) => id)]];
  return withDraw({ ...competition, entrants: [...competition.entrants, ...added] }, 0, { ...draw, groups });
}

/** The result that a row gives its fixture. A walkover is stored without a match, so it changes no rating. */
function resultOf(
  row: ListedResult,
  fixture: Fixture,
  between: BySide<EntrantId>,
  registrar: Registrar,
  now: number,
): Result | undefined {
  const { goals, decidedBy = 'regular-time', shootOut = null, start = null, date } = row;
  if (!goals) return undefined;
  const { timeOf } = registrar;
  const old = fixture.result;
  const at =
    date && !(old && date === fixture.date) ? timeOf(date) : (old?.at ?? (fixture.date ? timeOf(fixture.date) : now));
  if (decidedBy === 'walkover') {
    const winner = leaderOf(goals);
    return { between, at, absent: winner ? otherSide(winner) : 'both', cause: 'no-show', goals };
  }
  const score = withHandicaps({ goals, decider: decidedBy, shootOut }, withStart(start));
  checkScore(score);
  const matchId = registrar.addMatch(
    fixture,
    bySide((side) => registrar.playersOf(row[side])),
    score,
    at,
  );
  return { between, at, matchId, score, fouls: isPlayed(old) ? old.fouls : NO_FOULS };
}

/**
 * Makes a fixture of each row that it is given, or rewrites a stored one, in a league that has the rows' players.
 * A new row without a round takes the first after both players' last.
 */
function fixtureLister(
  league: Competition,
  registrar: Registrar,
  now: number,
): (row: ListedResult, stored?: Fixture) => Fixture {
  const entrantOf = entrantFinder(league, registrar);
  const lastRound = new Map<Fixture['home'], number>();
  const note = ({ home, away, round }: Fixture): void => {
    for (const slot of [home, away]) lastRound.set(slot, Math.max(round, lastRound.get(slot) ?? 0));
  };
  for (const fixture of league.fixtures) note(fixture);
  let nextId = league.nextFixtureId;
  return (row, stored) => {
    const between = bySide((side) => entrantOf(row[side]));
    if (between.home === between.away) throw refusal('same-player/match', { name: row.home });
    const round =
      row.round ?? stored?.round ?? Math.max(lastRound.get(between.home) ?? 0, lastRound.get(between.away) ?? 0) + 1;
    const before: Fixture = stored ?? { id: nextId++, stage: 0, group: 0, section: 'main', round, ...between };
    const fixture = {
      ...before,
      ...between,
      round,
      date: row.date ?? before.date,
      time: row.time ?? before.time,
      venue: row.venue ?? before.venue,
      playedOn: row.goals && !row.date && row.decidedBy !== 'walkover' ? before.playedOn : undefined,
      awaited: undefined,
      result: resultOf(row, before, between, registrar, now),
    };
    note(fixture);
    return fixture;
  };
}

/** The league with these fixtures added or replaced, and dated by its last result. An entrant who is left without fixtures is removed. */
function withListed(league: Competition, listed: readonly Fixture[]): Competition {
  const replaced = new Map(
    listed.flatMap((fixture) => (fixture.id < league.nextFixtureId ? [[fixture.id, fixture] as const] : [])),
  );
  const added = listed.filter(({ id }) => !replaced.has(id));
  const fixtures = [...league.fixtures.map((fixture) => replaced.get(fixture.id) ?? fixture), ...added];
  const gone = new Set(league.fixtures.flatMap(({ id, home, away }) => (replaced.has(id) ? [home, away] : [])));
  for (const { home, away } of gone.size > 0 ? fixtures : []) for (const slot of [home, away]) gone.delete(slot);
  const lastPlayed = fixtures.reduce((last, { date = '', result }) => (result && date > last ? date : last), '');
  const setup =
    lastPlayed === '' || lastPlayed === league.setup.date ? league.setup : { ...league.setup, date: lastPlayed };
  const whole = { ...league, setup, fixtures, nextFixtureId: league.nextFixtureId + added.length };
  const [draw] = league.draws;
  if (gone.size === 0 || !draw) return whole;
  const groups = draw.groups.map((group) => group.filter((id) => !gone.has(id)));
  return withDraw({ ...whole, entrants: league.entrants.filter(({ id }) => !gone.has(id)) }, 0, { ...draw, groups });
}

/** What a list does to a league. */
export interface Listing {
  readonly added: readonly ListedResult[];
  /** Stored fixtures, each with the row that replaces it. */
  readonly rewritten: readonly { readonly fixtureId: FixtureId; readonly row: ListedResult }[];
  readonly adjusted?: AdjustmentsBySide;
}

export const sidesIn = (rows: readonly BySide<string>[]): string[] => [
  ...new Set(rows.flatMap(({ home, away }) => [home, away])),
];

/** Gives the league after the list, and the fixtures that the list has made or rewritten. */
export function applyListing(
  start: Competition,
  { added, rewritten, adjusted = new Map() }: Listing,
  registrar: Registrar,
  now: number,
): [Competition, Fixture[]] {
  const league = enrol(start, sidesIn([...rewritten.map(({ row }) => row), ...added]).map(registrar.playersOf));
  const list = fixtureLister(league, registrar, now);
  const stored = new Map(rewritten.length > 0 ? league.fixtures.map((fixture) => [fixture.id, fixture]) : []);
  const listed = [
    ...rewritten.map(({ fixtureId, row }) => list(row, stored.get(fixtureId))),
    ...added.map((row) => list(row)),
  ];
  return [withAdjustments(withListed(league, listed), adjusted, entrantFinder(league, registrar)), listed];
}

/** The rows as a league that no database holds. Each distinct spelling is one player, even that of a pair. */
export function listedLeague(
  name: string,
  rows: readonly ListedResult[],
  rules?: Partial<Rules>,
  adjustments: readonly ListedAdjustment[] = [],
): CompetitionData {
  const players = new Map<string, Player>();
  const playerNamed = (typed: string): PlayerId => {
    const player = players.get(typed) ?? {
      id: players.size + 1,
      name: typed,
      kit: KIT_NAMES[0],
      computer: null,
      archived: false,
      ownName: typed,
      ...NO_DETAILS,
    };
    players.set(typed, player);
    return player.id;
  };
  const registrar: Registrar = {
    playersOf: (side) => [playerNamed(side)],
    timeOf: noonIn('UTC'),
    addMatch: ({ id }) => id,
  };
  const spellings = sidesIn(rows).map((side) => [side, side] as const);
  const listing = { added: rows, rewritten: [], adjusted: adjustmentsBySide(adjustments, spellings) };
  const [competition] = applyListing(emptyCompetition(0, listedSetup(name, '', rules)), listing, registrar, 0);
  return {
    state: stateOf(competition),
    playersById: new Map([...players.values()].map((one) => [one.id, one])),
    zone: 'UTC',
    matchPlayers: new Map(),
  };
}
