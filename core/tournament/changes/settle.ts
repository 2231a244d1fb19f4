import { SIDES } from '../../vocabulary.ts';
import {
  type Competition,
  type FixtureId,
  playerAt,
  type Qualifier,
  reopened,
  type Walkover,
  withFixtures,
} from '../competition.ts';
import { drawStage, undrawStage, withDraw } from '../draw/draw-stage.ts';
import { dealGroups } from '../draw/round-robin.ts';
import { drawSwissRound, withoutRoundsFrom } from '../draw/swiss-round.ts';
import { type FixtureState, isEntrant } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { type State, stateOf } from '../state/state.ts';
import { sameEntrants } from '../state/tie-settler.ts';

/** Gives the competition one step nearer to consistency, or nothing if there is none of its kind to take. */
type Step = (state: State, now: number) => Competition | undefined;

const dropStaleResults: Step = ({ competition, matches }) => {
  const stored = competition.fixtures.reduce((count, { result }) => count + Number(result !== undefined), 0);
  if (stored === matches.reduce((count, { result }) => count + Number(result !== null), 0)) return undefined;
  const standing = new Set(matches.filter(({ result }) => result).map(({ fixture }) => fixture));
  return withFixtures(competition, (fixture) =>
    fixture.result && !standing.has(fixture) ? reopened(fixture) : fixture,
  );
};

function forfeitOf({ entrants }: State, { fixture, home, away }: FixtureState, at: number): Walkover | undefined {
  if (!isEntrant(home) || !isEntrant(away)) return undefined;
  const sides = { home: entrants.get(home), away: entrants.get(away) };
  const [absent, alsoAbsent] = SIDES.filter((side) => {
    const entrant = sides[side];
    return !entrant || entrant.withdrawn || playerAt(entrant, fixture, side) === null;
  });
  const cause = sides.home?.withdrawn || sides.away?.withdrawn ? 'withdrawal' : 'missing-player';
  return absent && { between: { home, away }, at, absent: alsoAbsent ? 'both' : absent, cause };
}

const forfeit: Step = (state, now) => {
  if (!state.competition.entrants.some(({ withdrawn, players }) => withdrawn || players.includes(null)))
    return undefined;
  const walkovers = new Map<FixtureId, Walkover>();
  for (const match of state.matches) {
    const walkover = match.status === 'ready' ? forfeitOf(state, match, now) : undefined;
    if (walkover) walkovers.set(match.fixture.id, walkover);
  }
  if (walkovers.size === 0) return undefined;
  return withFixtures(state.competition, (fixture) => {
    const result = walkovers.get(fixture.id);
    return result ? { ...reopened(fixture), result } : fixture;
  });
};

const dropSpentDecisions: Step = ({ competition, stages }) => {
  const decisions = competition.decisions.filter((decision) => stages[decision.stage]?.settler.applied.has(decision));
  if (decisions.length === competition.decisions.length) return undefined;
  const fixtures = competition.fixtures.filter(({ tie, stage }) => !tie || stages[stage]?.settler.playOffKeys.has(tie));
  return { ...competition, decisions, fixtures };
};

const keepSwissRounds: Step = ({ competition, stages }) => {
  for (const state of stages) {
    const { stage, index, lastRound } = state;
    if (stage.kind === 'swiss' && lastRound > stage.rounds)
      return withoutRoundsFrom(competition, index, stage.rounds + 1);
    if (state.needsSwissRound) return drawSwissRound(competition, state);
  }
  return undefined;
};

/** A table stage with the same members in each group needs no new draw, however they were seeded. */
function keepsItsGroups({ stage, draw }: StageState, qualifiers: readonly Qualifier[]): boolean {
  if (!draw || (stage.kind !== 'swiss' && stage.kind !== 'round-robin')) return false;
  const members = qualifiers.map(({ entrant }) => entrant);
  if (!sameEntrants(members, draw.groups.flat())) return false;
  if (stage.kind === 'swiss' || stage.draw === 'lot' || draw.adjusted) return true;
  return dealGroups(qualifiers, stage.groups).every((group, at) => sameEntrants(group, draw.groups[at] ?? []));
}

function followFeeder(competition: Competition, state: StageState, feeder: StageState): Competition | undefined {
  const { index, draw } = state;
  if (draw?.kept) return undefined;
  if (!feeder.onwardIsFinal) return draw ? undrawStage(competition, index) : undefined;
  const qualifiers = feeder.onward.get(index) ?? [];
  if (JSON.stringify(qualifiers) === JSON.stringify(draw?.qualifiers)) return undefined;
  if (draw && keepsItsGroups(state, qualifiers)) return withDraw(competition, index, { ...draw, qualifiers });
  return drawStage(competition, index, {
    seed: draw?.seed ?? competition.setup.seed,
    qualifiers,
    passedOver: feeder.passedOver,
  });
}

const followFeeders: Step = ({ competition, stages }) => {
  for (const state of stages) {
    const feeder = state.stage.feed && stages[state.stage.feed.from];
    const changed = feeder && followFeeder(competition, state, feeder);
    if (changed) return changed;
  }
  return undefined;
};

const STEPS: readonly Step[] = [dropStaleResults, forfeit, keepSwissRounds, dropSpentDecisions, followFeeders];

/** Draws every consequence of a change: results that no longer stand, walkovers, Swiss rounds and later stages. */
export function settle(competition: Competition, now: number): Competition {
  const state = stateOf(competition);
  for (const step of STEPS) {
    const next = step(state, now);
    if (next) return settle(next, now);
  }
  return competition;
}
