import { KIT_NAMES } from '../club/kit.ts';
import type { Player, PlayerId } from '../club/player.ts';
import { type BySide, bySide } from '../vocabulary.ts';
import { refusal } from './changes/change.ts';
import { emptyCompetition } from './changes/setup.ts';
import {
  type Competition,
  type Entrant,
  type EntrantId,
  type Fixture,
  hallSchema,
  type Played,
  type Setup,
} from './competition.ts';
import { withDraw } from './draw/draw-stage.ts';
import { DEFAULT_RULES, type Rules, withRules } from './rules.ts';
import { checkScore, type Score } from './score.ts';
import { stateOf } from './state/state.ts';
import type { Sheet } from './views/sheet.ts';

/** A league whose fixtures come from a list, not from a draw: any pairings, any number of times. */

export interface ListedResult extends Readonly<BySide<string>> {
  /** Null for a fixture that is not played yet. */
  readonly goals: BySide<number> | null;
  readonly round?: number;
  /** As YYYY-MM-DD. */
  readonly date?: string;
}

/** What a store does for the rows: it knows the players, and keeps each result as a match. */
export interface Registrar {
  playerNamed(name: string): PlayerId;
  /** Returns the match's id. */
  addMatch(fixtureId: number, players: BySide<PlayerId>, score: Score, at: number): number;
}

const NO_FOULS = { home: 0, away: 0 };

/** Noon, so that the day is the same in every time zone that plays. */
export const timeOf = (date: string): number => Date.parse(`${date}T12:00:00Z`);

export function regularScore(goals: BySide<number>): Score {
  const score: Score = { goals: { home: goals.home, away: goals.away }, decider: 'regular-time', shootOut: null };
  checkScore(score);
  return score;
}

export const listedSetup = (name: string, date: string, rules?: Partial<Rules>): Setup => ({
  name,
  date,
  seed: 0,
  seeding: 'listed',
  teamSize: null,
  imported: true,
  rules: withRules(DEFAULT_RULES, rules),
  stages: [{ kind: 'round-robin', groups: 1, legs: 1, draw: 'seeded' }],
  hall: hallSchema.parse({}),
});

function enrol(competition: Competition, players: Iterable<PlayerId>): Competition {
  const known = new Set(competition.entrants.map((entrant) => entrant.players[0]));
  const lastId = competition.entrants.reduce((last, { id }) => Math.max(last, id), 0);
  const added = [...new Set(players)]
    .filter((player) => !known.has(player))
    .map(
      (player, at): Entrant => ({
        id: lastId + at + 1,
        teamName: null,
        players: [player],
        seed: known.size + at + 1,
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

/** Appends the rows to a one-table league. A row without a round takes the first after both players' last. */
export function withListed(
  before: Competition,
  rows: readonly ListedResult[],
  registrar: Registrar,
  now: number,
): Competition {
  const sides = rows.map((row) => ({ row, players: bySide((side) => registrar.playerNamed(row[side])) }));
  const competition = enrol(
    before,
    sides.flatMap(({ players }) => [players.home, players.away]),
  );
  const entrantOf = new Map(competition.entrants.map(({ id, players }) => [players[0], id]));
  const lastRound = new Map<Fixture['home'], number>();
  const note = ({ home, away, round }: Fixture): void => {
    for (const slot of [home, away]) lastRound.set(slot, Math.max(round, lastRound.get(slot) ?? 0));
  };
  for (const fixture of competition.fixtures) note(fixture);
  const added = sides.map(({ row, players }, at) => {
    const between = bySide((side): EntrantId => entrantOf.get(players[side]) ?? 0);
    if (between.home === between.away)
      throw refusal(
        'same-player',
        `“${row.home}” cannot play against themselves.`,
        `„${row.home}“ kann nicht gegen sich selbst spielen.`,
      );
    const id = competition.nextFixtureId + at;
    const round = row.round ?? Math.max(lastRound.get(between.home) ?? 0, lastRound.get(between.away) ?? 0) + 1;
    const played = (score: Score): Played => {
      const time = row.date ? timeOf(row.date) : now;
      return { between, at: time, matchId: registrar.addMatch(id, players, score, time), score, fouls: NO_FOULS };
    };
    const result = row.goals ? played(regularScore(row.goals)) : undefined;
    const fixture: Fixture = {
      id,
      stage: 0,
      group: 0,
      section: 'main',
      round,
      home: between.home,
      away: between.away,
      date: row.date,
      result,
    };
    note(fixture);
    return fixture;
  });
  return {
    ...competition,
    fixtures: [...competition.fixtures, ...added],
    nextFixtureId: competition.nextFixtureId + added.length,
  };
}

/** The rows as a league that no database holds. Each distinct spelling is one player. */
export function listedSheet(name: string, rows: readonly ListedResult[], rules?: Partial<Rules>): Sheet {
  const players = new Map<string, Player>();
  const playerNamed = (typed: string): PlayerId => {
    const player = players.get(typed) ?? {
      id: players.size + 1,
      name: typed,
      kit: KIT_NAMES[0],
      computer: null,
      archived: false,
    };
    players.set(typed, player);
    return player.id;
  };
  const competition = withListed(
    emptyCompetition(0, listedSetup(name, '', rules)),
    rows,
    { playerNamed, addMatch: (id) => id },
    0,
  );
  return {
    state: stateOf(competition),
    roster: new Map([...players.values()].map((one) => [one.id, one])),
    elsewhere: new Map(),
    matchPlayers: new Map(),
  };
}
