import { type BySide, SIDES, type Side } from '../../../vocabulary.ts';
import { type Fixture, type FixtureId, isDecisive, isPlayed, type Result, type Slot } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';

/** Who holds a side. `bye` is an empty line of the draw, and `out` is the missing winner of a match that neither side came to. */
export type Holder = EntrantId | 'unknown' | 'bye' | 'out';
export type FixtureOutcome = Side | 'draw' | 'nobody';

/** Where a series stands with one of its matches. A single match that would be replayed is a series of one. */
export interface SeriesStanding {
  readonly bestOf: number;
  /** A level match is played again. */
  readonly replays: boolean;
  /** From 1. A replay has the number of the match that ended level. */
  readonly match: number;
  readonly isReplay: boolean;
  /** With this match, if it is played. */
  readonly wins: BySide<number>;
  /** Its outcome is that of the whole series. */
  readonly decides: boolean;
  /** No later match follows it yet. */
  readonly isLatest: boolean;
  /** The table of the match before it. */
  readonly table: number | null;
}

/** A fixture with its sides and its outcome worked out. */
export interface FixtureState extends Readonly<BySide<Holder>> {
  readonly fixture: Fixture;
  /** `unneeded` is a second final or a deciding game that is not called for, or not yet. */
  readonly status: 'waiting' | 'ready' | 'played' | 'walkover' | 'bye' | 'unneeded';
  readonly outcome: FixtureOutcome | null;
  /** The stored result, if it is between these two. */
  readonly result: Result | null;
  /** The goals that count in a table, so a walkover has some too. */
  readonly goals: BySide<number>;
  readonly fouls: BySide<number>;
  readonly gamePoints: BySide<number> | null;
  readonly games: readonly FixtureState[];
  readonly series?: SeriesStanding;
  /** In a round that is seeded afresh, each side's rank among those who are left, from 1. */
  readonly ranks?: BySide<number>;
}

export const isEntrant = (holder: Holder | Slot): holder is EntrantId => typeof holder === 'number';
export const isOpen = ({ status }: FixtureState): boolean => status === 'ready' || status === 'waiting';
export const isAtTable = ({ status, fixture }: FixtureState): boolean =>
  status === 'ready' && fixture.call !== undefined;
/** A meeting of teams is under way from its first call or played game until it is settled. */
export const isUnderWay = ({ outcome, games }: FixtureState): boolean =>
  !outcome && games.some(({ fixture, status }) => fixture.call !== undefined || status === 'played');

export const winningSide = ({ outcome }: FixtureState): Side | null =>
  outcome === 'home' || outcome === 'away' ? outcome : null;

/** A match may end level where it would be replayed. One that went beyond its time before that was chosen stays as it is. */
export const needsWinner = ({ fixture, series, result }: FixtureState): boolean =>
  series?.replays ? isPlayed(result) && result.score.decider !== 'regular-time' : isDecisive(fixture);

/** One fixture for each pairing of a bracket: of a series the latest match, which is open or else has decided it. */
export const latestMatches = (states: readonly FixtureState[]): FixtureState[] =>
  states.filter(({ series }) => series?.isLatest !== false);

/** Entered by someone, unlike the walkovers that follow from a withdrawal or a gap in a line-up. */
export const hasEnteredResult = ({ result, games }: FixtureState): boolean =>
  result ? isPlayed(result) || result.cause === 'no-show' : games.some(hasEnteredResult);

export interface Source {
  readonly fixtureId: FixtureId;
  readonly takes: 'winner' | 'loser';
}

/** The fixture that feeds a side, if it is not given by the draw or by seeding afresh. */
export function sourceOf({ fixture, ranks }: FixtureState, side: Side): Source | null {
  const slot = fixture[side];
  if (ranks || slot === null || isEntrant(slot)) return null;
  return 'winnerOf' in slot
    ? { fixtureId: slot.winnerOf, takes: 'winner' }
    : { fixtureId: slot.loserOf, takes: 'loser' };
}

/** What is played at one table: each fixture itself, or between teams its games. */
export const matchesOf = (states: readonly FixtureState[]): readonly FixtureState[] =>
  states.some(({ games }) => games.length > 0)
    ? states.flatMap((state) => (state.games.length > 0 ? state.games : state))
    : states;

/** The fixtures whose winner or loser leads, in any number of steps, to one that passes the test. */
export function leadingTo(fixtures: readonly FixtureState[], test: (state: FixtureState) => boolean): Set<FixtureId> {
  const found = new Set<FixtureId>();
  // A round that is seeded afresh depends on every match before it.
  let seededAfresh = 0;
  for (const state of fixtures.toReversed()) {
    const { id, section, round } = state.fixture;
    if (section === 'main' && round < seededAfresh) found.add(id);
    if (!test(state) && !found.has(id)) continue;
    if (state.ranks) seededAfresh = Math.max(seededAfresh, round);
    for (const side of SIDES) found.add(sourceOf(state, side)?.fixtureId ?? 0);
  }
  return found;
}

/** A side's entrant and, in an open evening of doubles, their partner. */
export const entrantsOn = (state: FixtureState, side: Side): EntrantId[] =>
  [state[side], state.fixture.partners?.[side] ?? null].filter(isEntrant);

export const entrantsIn = (state: FixtureState): EntrantId[] => [
  ...entrantsOn(state, 'home'),
  ...entrantsOn(state, 'away'),
];
