import { isPlayed } from '../competition.ts';
import { meetingSize } from '../entrant.ts';
import { type FixtureState, isOpen, matchesOf } from '../state/fixture-state.ts';
import { type ExpectedStage, previewBracket } from '../state/forecast.ts';
import { matchesToCome } from '../state/series.ts';
import type { StageState } from '../state/stage-state.ts';
import type { State } from '../state/state.ts';
import { dayOfRound, firstDayOf } from './due.ts';
import { forecastOf } from './estimate.ts';

/** A round as far as it is known, whether it is drawn or not. */
export interface RoundAhead {
  readonly round: number;
  /** Empty for a Swiss round that is not drawn yet. */
  readonly fixtures: readonly FixtureState[];
  /** With those that its series will probably need. */
  readonly matches: number;
  /** The open matches that are known, with those at a table. */
  readonly open: readonly FixtureState[];
  /** How many more there will be: the games of teams' meetings that are not drawn yet, or a whole Swiss round. */
  readonly unpaired: number;
  /** How many of them can be played at once. */
  readonly wide: number;
  /** The matches that have been called or played. */
  readonly begun: readonly FixtureState[];
  /** The first day on which any of its open matches is due. */
  readonly day: string;
}

export const isPlayedOut = ({ open, unpaired }: RoundAhead): boolean => open.length + unpaired === 0;

export interface StageAhead {
  /** One that is not drawn has the fixtures of its preview. */
  readonly stage: StageState;
  /** How many entrants it has, or will have. */
  readonly size: number;
  readonly rounds: readonly RoundAhead[];
}

function stageAhead(state: State, own: StageState, expected: ExpectedStage): StageAhead {
  const { setup } = state.competition;
  const stage = own.draw ? own : { ...own, fixtures: previewBracket(own.stage, own.index, expected) };
  const size = meetingSize(setup.playedBy);
  const gamesIn = ({ fixture }: FixtureState): number => (fixture.game || fixture.tie ? 1 : size ** 2);
  const sum = (all: readonly FixtureState[], weigh: (match: FixtureState) => number): number =>
    all.reduce((total, match) => total + weigh(match), 0);
  const dayOf = (round: number): string => dayOfRound(setup, own.index, round);
  const played = [...stage.fixtures, ...stage.playOffs].filter(
    ({ status }) => status !== 'bye' && status !== 'unneeded',
  );
  const rounds = [...Map.groupBy(played, ({ fixture }) => fixture.round)]
    .sort(([one], [other]) => one - other)
    .map(([round, fixtures]): RoundAhead => {
      const matches = matchesOf(fixtures);
      const open = matches.filter(isOpen);
      const toCome = Math.round(sum(open, (match) => gamesIn(match) * matchesToCome(match)));
      const days = own.draw ? open.flatMap((match) => firstDayOf(state, match) ?? []) : [];
      return {
        round,
        fixtures,
        matches: sum(matches, gamesIn) - sum(open, gamesIn) + toCome,
        open,
        unpaired: sum(open, gamesIn) - open.length,
        wide: fixtures.filter(isOpen).length * size,
        begun: matches.filter(({ fixture, result }) => fixture.call || isPlayed(result)),
        day: days.reduce((first, day) => (day.localeCompare(first) < 0 ? day : first), days[0] ?? dayOf(round)),
      };
    });
  const pairs = Math.floor((expected.groupSizes[0] ?? 0) / 2);
  const last = own.playedOut || pairs === 0 ? 0 : (own.format.roundByRound?.rounds ?? 0);
  for (let round = (rounds.at(-1)?.round ?? 0) + 1; round <= last; round++) {
    const matches = pairs * size ** 2;
    rounds.push({
      round,
      fixtures: [],
      matches,
      open: [],
      unpaired: matches,
      wide: pairs * size,
      begun: [],
      day: dayOf(round),
    });
  }
  // A round of nothing but walkovers takes no time.
  return {
    stage,
    size: expected.qualifiers.length,
    rounds: rounds.filter((round) => !isPlayedOut(round) || round.begun.length > 0),
  };
}

const known = new WeakMap<State, StageAhead[]>();

export function stagesAhead(state: State): StageAhead[] {
  const stages =
    known.get(state) ??
    forecastOf(state).flatMap((expected, index) => {
      const stage = state.stages[index];
      return stage ? stageAhead(state, stage, expected) : [];
    });
  known.set(state, stages);
  return stages;
}
