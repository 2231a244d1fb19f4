import type { Competition, FixtureId } from '../competition.ts';
import type { Entrant, EntrantId } from '../entrant.ts';
import { formatOf } from '../formats/registry.ts';
import { hasEntryList, isImported } from '../setup.ts';
import { type FixtureState, hasEnteredResult, isOpen, matchesOf } from './fixture-state.ts';
import { resolveFixtures } from './resolve.ts';
import { isFinished, type StageState, stageState } from './stage-state.ts';

/** All that follows from a competition's facts. */
export interface State {
  readonly competition: Competition;
  /** Those who are drawn. */
  readonly entrants: ReadonlyMap<EntrantId, Entrant>;
  /** The same, with those who are only on the entry list. */
  readonly entries: ReadonlyMap<EntrantId, Entrant>;
  /** By id, without the games of teams. The matches of a series follow its first. */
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
  const terms = competition.setup.stages.map((stage, index) => ({
    knockout: formatOf(stage).knockout,
    qualifiers: competition.draws[index]?.qualifiers,
  }));
  const fixtures = resolveFixtures(competition.fixtures, competition.setup.rules.walkoverGoals, terms);
  const stages = competition.setup.stages.map((stage, index) => stageState(competition, stage, index, fixtures));
  const entries = new Map(competition.entrants.map((entrant) => [entrant.id, entrant]));
  const entrants = hasEntryList(competition.setup)
    ? new Map([...entries].filter(([, { undrawn }]) => !undrawn))
    : entries;
  const state = {
    competition,
    entrants,
    entries,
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

/** The fixtures that a draw by hand or a new draw would change: the stage's, or those of its latest round if it is drawn round by round. */
export const openDraw = ({ format, fixtures, lastRound }: StageState): readonly FixtureState[] =>
  format.roundByRound ? fixtures.filter(({ fixture }) => fixture.round === lastRound) : fixtures;

export const canRedraw = ({ competition }: State, stage: StageState): boolean =>
  !isImported(competition.setup) &&
  !stage.format.matchDay &&
  stage.fixtures.length > 0 &&
  !openDraw(stage).some(hasEnteredResult);

/** Its latest draw waits for the organiser's look, so none of it is called. */
export const isOnHold = ({ competition }: State, stage: StageState): boolean =>
  competition.setup.holdDraws && stage.draw?.unreleased === true && openDraw(stage).some(isOpen);

/** Earlier rounds are not part of a held draw, so a match that is reopened there is called as usual. */
export function heldFixtures(state: State): Set<FixtureId> {
  const held = state.stages.filter((stage) => isOnHold(state, stage)).flatMap(openDraw);
  return new Set(held.flatMap((match) => [match, ...match.games]).map(({ fixture }) => fixture.id));
}
