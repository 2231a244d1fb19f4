import type { MatchRules } from '../../game/rules/settings.ts';
import { LEVELS, type Level, SIDES } from '../../vocabulary.ts';
import type { FixtureView, RoundView } from '../competitions/views/types.ts';
import type { PlayerId } from '../people/player.ts';

export const DIVISIONS = 3;

/** The opponents of a first season, the highest division and the strongest first. */
export const FIRST_DIVISIONS: readonly (readonly Level[])[] = Array.from({ length: DIVISIONS }, (_, at) =>
  LEVELS.toReversed().slice((at * LEVELS.length) / DIVISIONS, ((at + 1) * LEVELS.length) / DIVISIONS),
);

/** With halves of this length, a season in the lowest division takes about half an hour. */
const HALF_SECONDS = { regular: 60, extra: 30 } as const;

/** The rules of a new career: those of quick matches, but no longer than that. */
export const firstRules = (quick: MatchRules): MatchRules => ({
  ...quick,
  halfSeconds: Math.min(quick.halfSeconds, HALF_SECONDS.regular),
  extraHalfSeconds: Math.min(quick.extraHalfSeconds, HALF_SECONDS.extra),
});

export interface SeasonCompetition {
  readonly isCup: boolean;
  readonly rounds: readonly RoundView[];
}

export interface SeasonOrder {
  /** The player's own fixtures, played or not, in the order of the season. */
  readonly own: readonly FixtureView[];
  /** The first of them that is open. In the cup its other side may not be known yet. */
  readonly next: FixtureView | null;
  /** The fixtures between computers that come before it and can be played now. */
  readonly due: readonly FixtureView[];
}

/** Each competition's rounds are spread evenly over the season. A cup round follows a league round of the same moment. */
export function seasonOrder(competitions: readonly SeasonCompetition[], player: PlayerId): SeasonOrder {
  const timed = competitions
    .flatMap(({ isCup, rounds }) =>
      rounds.flatMap(({ fixtures }, at) =>
        fixtures.map((fixture) => ({ fixture, moment: (at + (isCup ? 1.001 : 1)) / rounds.length })),
      ),
    )
    .sort((a, b) => a.moment - b.moment);
  const isOwn = ({ fixture }: (typeof timed)[number]): boolean =>
    SIDES.some((side) => fixture[side].players[0]?.id === player);
  const own = timed.filter(isOwn);
  const next = own.find(({ fixture }) => fixture.status === 'ready' || fixture.status === 'waiting');
  const due = timed.filter(({ fixture, moment }) => fixture.status === 'ready' && moment < (next?.moment ?? Infinity));
  return {
    own: own.map(({ fixture }) => fixture),
    next: next?.fixture ?? null,
    due: due.map(({ fixture }) => fixture),
  };
}
