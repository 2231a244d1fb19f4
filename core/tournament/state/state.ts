import { type Competition, type Entrant, type EntrantId, type FixtureId, isPlayed } from '../competition.ts';
import { type FixtureState, matchesOf, resolveFixtures } from './fixture-state.ts';
import { isFinished, type StageState, stageState } from './stage-state.ts';

/** All that follows from a competition's facts. */
export interface State {
  readonly competition: Competition;
  readonly entrants: ReadonlyMap<EntrantId, Entrant>;
  /** By id, without the games of teams. */
  readonly fixtures: readonly FixtureState[];
  /** What is played at one table: between teams, the games. */
  readonly matches: readonly FixtureState[];
  readonly stages: readonly StageState[];
  readonly finished: boolean;
}

const known = new WeakMap<Competition, State>();

/** A competition is never changed in place, so its state is worked out once. */
export function stateOf(competition: Competition): State {
  const before = known.get(competition);
  if (before) return before;
  const fixtures = resolveFixtures(competition.fixtures, competition.setup.rules.walkoverGoals);
  const stages = competition.setup.stages.map((stage, index) => stageState(competition, stage, index, fixtures));
  const entrants = new Map(competition.entrants.map((entrant) => [entrant.id, entrant]));
  const state = {
    competition,
    entrants,
    fixtures,
    matches: matchesOf(fixtures),
    stages,
    finished: stages.every(isFinished),
  };
  known.set(competition, state);
  return state;
}

export function findFixture({ fixtures, matches }: State, id: FixtureId): FixtureState | undefined {
  const hasId = ({ fixture }: FixtureState): boolean => fixture.id === id;
  return fixtures.find(hasId) ?? matches.find(hasId);
}

/** Entered by someone, unlike the walkovers that follow from a withdrawal or a gap in a line-up. */
export const hasEnteredResult = ({ result, games }: FixtureState): boolean =>
  result ? isPlayed(result) || result.cause === 'no-show' : games.some(hasEnteredResult);

/** The fixtures that a draw by hand or a new draw would change: the stage's, or those of its latest Swiss round. */
export const openDraw = ({ stage, fixtures, lastRound }: StageState): readonly FixtureState[] =>
  stage.kind === 'swiss' ? fixtures.filter(({ fixture }) => fixture.round === lastRound) : fixtures;

export const canRedraw = ({ competition }: State, stage: StageState): boolean =>
  !competition.setup.imported && stage.fixtures.length > 0 && !openDraw(stage).some(hasEnteredResult);
