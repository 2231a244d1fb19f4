import { z } from 'zod';
import { SIDES, type Side } from '../../vocabulary.ts';
import type { PlayerId } from '../people/player.ts';
import type { Entrant, EntrantId } from './entrant.ts';
import type { Fact } from './fact.ts';
import { scoreSchema } from './score.ts';
import { appointmentSchema, type Setup } from './setup.ts';

/** The facts of a competition. Tables, brackets and places are all derived from them. */

/** Unique in the club and never used twice. */
export type FixtureId = number;

/** A fixture's id is its competition's id times this, plus a running number. */
export const FIXTURE_IDS_PER_COMPETITION = 10_000_000;

const id = z.number();
const count = z.number();
const timestamp = z.number();
const forBothSides = z.object({ home: z.number(), away: z.number() });

/** Where a side of a fixture comes from: an entrant, or an earlier fixture. Null is a bye. */
const slotSchema = z.union([id, z.object({ winnerOf: id }), z.object({ loserOf: id })]).nullable();
export type Slot = Fact<typeof slotSchema>;

export const ABSENCES = ['home', 'away', 'both'] as const;
export type Absence = (typeof ABSENCES)[number];

/** A result counts only while the two entrants in `between` are the fixture's sides. */
const anyResult = z.object({ between: forBothSides, at: timestamp });

const playedSchema = anyResult.extend({
  matchId: id,
  score: scoreSchema,
  fouls: forBothSides,
  /** How often it was entered again. That shows a hand-over which side has changed its fouls. */
  corrections: count.optional(),
});
export type Played = Fact<typeof playedSchema>;

const walkoverSchema = anyResult.extend({
  absent: z.enum(ABSENCES),
  cause: z.enum(['no-show', 'withdrawal', 'missing-player']),
  /** What an imported file gave for it, which counts in place of the rules' goals. */
  goals: z.object({ home: count, away: count }).optional(),
});
export type Walkover = Fact<typeof walkoverSchema>;

export type Result = Played | Walkover;

export const isPlayed = (result: Result | null | undefined): result is Played => !!result && 'matchId' in result;

export const isAbsent = ({ absent }: Walkover, side: Side): boolean => absent === side || absent === 'both';

/** One person of an entrant, by position among its players. */
const memberSchema = z.object({ entrant: id, position: count });
export type Member = Fact<typeof memberSchema>;

/** Tables count from 1. A call is kept after its match, to spread refereeing and to learn how long matches take. */
const callSchema = z.object({ table: count, referee: memberSchema.nullable(), at: timestamp });
export type TableCall = Fact<typeof callSchema>;

export const fixtureSchema = z.object({
  id,
  stage: count,
  group: count,
  section: z.enum(['main', 'placement', 'losers', 'final', 'second-final', 'play-off']),
  /** From 1. */
  round: count,
  home: slotSchema,
  away: slotSchema,
  /** In a knockout: the best place that the winner and the loser can still reach. */
  stakes: z.object({ winner: count, loser: count }).optional(),
  /** Marks one game of a meeting between teams. A decider is played only if the teams end level. */
  game: z.object({ of: id, round: count, positions: forBothSides.or(z.literal('decider')) }).optional(),
  /**
   * Marks a later match of a series, or a replay. It has the sides and stakes of the first match, which it is the sequel
   * `of`, and a `number` from 2. It exists only once the match before it is over and has not decided the series.
   */
  sequel: z.object({ of: id, number: count }).optional(),
  /** Who plays a game in place of the usual line-up, for as long as their team holds that side. Position -1 is nobody. */
  picks: z.object({ home: memberSchema.optional(), away: memberSchema.optional() }).optional(),
  /** In an open evening of doubles, the entrant who plays beside each side's own. */
  partners: forBothSides.optional(),
  /** A latecomer waiting for an opponent in a Swiss round: unlike a bye, it earns nothing. */
  waiting: z.literal(true).optional(),
  /** A bye that is `waiting` because its holder left before the round began. */
  givenUp: z.literal(true).optional(),
  /** A Swiss pairing that repeats an earlier one, because no round without one exists. */
  rematch: z.literal(true).optional(),
  /** The number of settled matches when it was taken off its table. It is not called again until that number changes. */
  postponedAt: count.optional(),
  /** The tie that a play-off settles, by `tieKey`. */
  tie: z.string().optional(),
  /** As YYYY-MM-DD. A fixture without a date takes the date, time and venue of its round. */
  date: z.string().optional(),
  /** As HH:MM. */
  time: z.string().optional(),
  venue: z.string().optional(),
  /** The date that it had when it was postponed, or null if it had none. Without a `date` it waits for a new one. */
  postponedFrom: z.string().nullable().optional(),
  result: playedSchema.or(walkoverSchema).optional(),
  /** When and where its result was played. An import's result has its fixture's own date instead, or none. */
  playedOn: appointmentSchema.optional(),
  /** The sides that did not come to it, and have not come back since. */
  awaited: z.array(z.enum(SIDES)).optional(),
  call: callSchema.optional(),
});
export type Fixture = Fact<typeof fixtureSchema>;
export type FixtureSection = Fixture['section'];

/** An entrant as a stage receives them, with their group and place in the stage that feeds it. */
const qualifierSchema = z.object({ entrant: id, group: count, place: count });
export type Qualifier = Fact<typeof qualifierSchema>;

export const drawSchema = z.object({
  /** The same seed and qualifiers give the same draw. */
  seed: z.number(),
  /** In seeding order. The stage is drawn again if a correction changes them. */
  qualifiers: z.array(qualifierSchema),
  /** Those who had left when it was made, and whose places went to others. */
  passedOver: z.array(id),
  groups: z.array(z.array(id)),
  /** The organiser has swapped entrants in it. */
  adjusted: z.boolean(),
  /** The organiser chose to keep this draw, although a correction has changed who qualifies. */
  kept: z.boolean(),
  /** The draw is kept while a result of the stage before is cleared, since the same result may be entered again. */
  held: z.literal(true).optional(),
  /** The organiser has yet to look at it, or at its latest round, and until then none of it is called. */
  unreleased: z.literal(true).optional(),
  /** Only in an open evening. */
  evening: z
    .object({
      closed: z.boolean(),
      /** A place needs enough matches. An evening that was closed before that rule lacks this, and keeps its order. */
      needsMatches: z.literal(true).optional(),
      sittingOut: z.array(id),
      /** How often each of those who take part was free and got no match. */
      waits: z.record(z.string(), count),
    })
    .optional(),
});
export type Draw = Fact<typeof drawSchema>;

export const TIE_METHODS = ['lots', 'play-off', 'by-hand'] as const;
export type TieMethod = (typeof TIE_METHODS)[number];

/** Applies for as long as exactly these entrants are tied. They are listed best first, except for a play-off. */
export const decisionSchema = z.object({ stage: count, method: z.enum(TIE_METHODS), entrants: z.array(id) });
export type Decision = Fact<typeof decisionSchema>;

/** The order of the entries and their ticks. Entries that `order` lacks come after it, by id. */
export const entryListSchema = z.object({
  order: z.array(id),
  paid: z.array(id),
  present: z.array(id),
  /** By entry, what it has paid. One that is `paid` without an amount has paid the fee as it stands. */
  amounts: z.record(z.string(), z.number()).optional(),
});
export type EntryList = Fact<typeof entryListSchema>;

export interface Competition {
  readonly id: number;
  readonly setup: Setup;
  /** By id, whether they are drawn or not. */
  readonly entrants: readonly Entrant[];
  readonly entryList: EntryList;
  /** By stage; null until the stage's entrants are known. */
  readonly draws: readonly (Draw | null)[];
  readonly decisions: readonly Decision[];
  /** Sorted by id, so a fixture comes after those whose winners or losers play in it. */
  readonly fixtures: readonly Fixture[];
  readonly nextFixtureId: FixtureId;
}

export const withFixtures = (competition: Competition, change: (fixture: Fixture) => Fixture): Competition => ({
  ...competition,
  fixtures: competition.fixtures.map(change),
});

export const reopened = ({
  result: _result,
  playedOn: _playedOn,
  awaited: _awaited,
  call: _call,
  ...fixture
}: Fixture): Fixture => fixture;

/** A further match between the two of `first`. */
export const sequelTo = (
  { id: of, stage, group, section, round, home, away, stakes }: Fixture,
  number: number,
): Omit<Fixture, 'id'> => ({
  ...{ stage, group, section, round, home, away, stakes },
  sequel: { of, number },
});

export const uncalled = ({ call: _call, ...fixture }: Fixture): Fixture => fixture;

const isKnockoutTie = ({ stakes, section }: Fixture): boolean => stakes !== undefined || section === 'play-off';

/** Whether somebody must come out of it as the winner. In a meeting of teams that goes only for the deciding game. */
export const isDecisive = (fixture: Fixture): boolean =>
  fixture.game ? fixture.game.positions === 'decider' : isKnockoutTie(fixture);

/** The players at the table for this side: none for a gap in a line-up. In a deciding game a team's first player plays. */
export function playersAt(entrant: Entrant, fixture: Fixture, side: Side): PlayerId[] {
  const { kind, players } = entrant;
  const position = positionAt(entrant, fixture, side);
  const present = (position === null ? players : [players[position] ?? null]).filter((player) => player !== null);
  return kind === 'team' ? present.slice(0, 1) : present;
}

/** The position in the team of whoever plays this game, or null if none is set for it. */
export function positionAt({ id: entrant }: Entrant, { game, picks }: Fixture, side: Side): number | null {
  if (picks?.[side]?.entrant === entrant) return picks[side].position;
  return game && game.positions !== 'decider' ? game.positions[side] : null;
}

export const withEntrant = (competition: Competition, changed: Entrant): Competition => ({
  ...competition,
  entrants: competition.entrants.map((entrant) => (entrant.id === changed.id ? changed : entrant)),
});

/** Whether the fixture is a walkover that this entrant gave for this cause. */
export const isForfeitedBy = ({ result }: Fixture, entrant: EntrantId, cause: Walkover['cause']): boolean =>
  !!result &&
  !isPlayed(result) &&
  result.cause === cause &&
  SIDES.some((side) => result.between[side] === entrant && isAbsent(result, side));

export const withDraw = (competition: Competition, index: number, draw: Draw): Competition => ({
  ...competition,
  draws: competition.setup.stages.map((_, at) => (at === index ? draw : (competition.draws[at] ?? null))),
});
