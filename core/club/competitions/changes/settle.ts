import { dequal } from 'dequal';
import { SIDES } from '../../../vocabulary.ts';
import type { Fixture } from '../competition.ts';
import {
  type Competition,
  type FixtureId,
  playersAt,
  type Qualifier,
  reopened,
  sequelTo,
  type Walkover,
  withDraw,
  withFixtures,
} from '../competition.ts';
import { clubsOf, contenders } from '../draw/clubs.ts';
import { drawnOrder, drawStage, undrawStage, withHold, withoutRoundsFrom } from '../draw/draw-stage.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { dealGroups } from '../draw/groups.ts';
import { fieldSize } from '../entry-list.ts';
import { isOut } from '../presence.ts';
import { presetFormat } from '../presets.ts';
import { isForTeams } from '../setup.ts';
import { type FixtureState, hasEnteredResult, isEntrant } from '../state/fixture-state.ts';
import { intakeOf } from '../state/intake.ts';
import { lacksSequel } from '../state/series.ts';
import type { StageState } from '../state/stage-state.ts';
import { openDraw, type State, stateOf } from '../state/state.ts';
import { sameEntrants } from '../state/tie-settler.ts';

/** Carries out one kind of consequence of a change. It returns undefined when there is nothing to do. */
type Step = (state: State, now: number) => Competition | undefined;

/** A result is removed once its fixture has other entrants than those who played it. */
const dropStaleResults: Step = ({ competition, matches }) => {
  const standing = new Set(matches.filter(({ result }) => result).map(({ fixture }) => fixture));
  const isStale = (fixture: Fixture): boolean => fixture.result !== undefined && !standing.has(fixture);
  if (!competition.fixtures.some(isStale)) return undefined;
  return withFixtures(competition, (fixture) => (isStale(fixture) ? reopened(fixture) : fixture));
};

/** A match goes when its series no longer needs it. */
const dropSequels: Step = ({ competition, fixtures }) => {
  const needed = new Set(fixtures.filter(({ series }) => series).map(({ fixture }) => fixture));
  const isSpare = (fixture: Fixture): boolean => fixture.sequel !== undefined && !needed.has(fixture);
  if (!competition.fixtures.some(isSpare)) return undefined;
  return { ...competition, fixtures: competition.fixtures.filter((fixture) => !isSpare(fixture)) };
};

/** A series that is not decided gets its next match, with the date that the one before it had of its own. */
const addSequels: Step = ({ competition, fixtures }) => {
  const list = FixtureList.after(competition);
  for (const { fixture } of fixtures.filter(lacksSequel)) {
    const { id, sequel, date, time, venue } = fixture;
    const next = sequelTo({ ...fixture, id: sequel?.of ?? id }, (sequel?.number ?? 1) + 1);
    list.add({ ...next, ...(date && { date }), ...(time && { time }), ...(venue && { venue }) });
  }
  return list.fixtures.length > 0 ? list.addTo(competition) : undefined;
};

/** The walkover that follows by itself, because a side has withdrawn or has a gap in its line-up. */
export function forfeitOf(
  { entrants }: State,
  { fixture, home, away }: FixtureState,
  at: number,
): Walkover | undefined {
  if (!isEntrant(home) || !isEntrant(away)) return undefined;
  const sides = { home: entrants.get(home), away: entrants.get(away) };
  const [absent, alsoAbsent] = SIDES.filter((side) => {
    const entrant = sides[side];
    return !entrant || isOut(entrant) || playersAt(entrant, fixture, side).length === 0;
  });
  const cause = sides.home?.withdrawn || sides.away?.withdrawn ? 'withdrawal' : 'missing-player';
  return absent && { between: { home, away }, at, absent: alsoAbsent ? 'both' : absent, cause };
}

const forfeit: Step = (state, now) => {
  const { entrants, setup } = state.competition;
  if (!isForTeams(setup) && !entrants.some(({ withdrawn, players }) => withdrawn || players.includes(null)))
    return undefined;
  const walkovers = new Map<FixtureId, Walkover>();
  for (const match of state.matches) {
    const isMadeOnTheDay = match.fixture.section === 'main' && state.stages[match.fixture.stage]?.format.matchDay;
    const walkover = match.status === 'ready' && !isMadeOnTheDay ? forfeitOf(state, match, now) : undefined;
    if (walkover) walkovers.set(match.fixture.id, walkover);
  }
  if (walkovers.size === 0) return undefined;
  return withFixtures(state.competition, (fixture) => {
    const result = walkovers.get(fixture.id);
    return result ? { ...reopened(fixture), result } : fixture;
  });
};

const dropMatchesOfTheDay: Step = ({ competition, stages }) => {
  const gone = new Set(
    stages.flatMap((stage) => stage.format.matchDay?.dropped(stage) ?? []).map(({ fixture }) => fixture),
  );
  return gone.size > 0 ? { ...competition, fixtures: competition.fixtures.filter((one) => !gone.has(one)) } : undefined;
};

const dropSpentDecisions: Step = ({ competition, stages }) => {
  // While a stage is open again, decisions by lot or by hand are kept, since the same tie may come back.
  const decisions = competition.decisions.filter((decision) => {
    const stage = stages[decision.stage];
    return stage?.playedOut ? stage.settler.applied.has(decision) : decision.method !== 'play-off';
  });
  if (decisions.length === competition.decisions.length) return undefined;
  const fixtures = competition.fixtures.filter(({ tie, stage }) => !tie || stages[stage]?.settler.playOffKeys.has(tie));
  return { ...competition, decisions, fixtures };
};

const drawNextRounds: Step = ({ competition, stages }) => {
  for (const state of stages) {
    const { roundByRound } = state.format;
    if (!roundByRound) continue;
    if (state.lastRound > roundByRound.rounds)
      return withoutRoundsFrom(competition, state.index, roundByRound.rounds + 1);
    if (!state.needsNextRound) continue;
    const list = FixtureList.after(competition);
    for (const fixture of roundByRound.next(state, clubsOf(competition))) list.add(fixture);
    return withHold(list.addTo(competition), state.index, competition.setup.holdDraws);
  }
  return undefined;
};

/** A table stage with the same members in each group needs no new draw, however they were seeded. */
function keepsItsGroups(
  competition: Competition,
  { stage, index, format, draw }: StageState,
  qualifiers: readonly Qualifier[],
): boolean {
  if (!draw || !format.hasTable) return false;
  const members = qualifiers.map(({ entrant }) => entrant);
  if (!sameEntrants(members, draw.groups.flat())) return false;
  if (stage.draw === 'lot' || draw.adjusted) return true;
  const order = contenders(competition, drawnOrder(stage, index, draw.seed, qualifiers));
  return dealGroups(order, format.groups).every((group, at) => sameEntrants(group, draw.groups[at] ?? []));
}

function followFeeder(all: State, state: StageState): Competition | undefined {
  const [{ competition }, { index, draw }] = [all, state];
  if (draw?.kept) return undefined;
  const { isFinal, qualifiers, passedOver } = intakeOf(all, state);
  if (!isFinal) return draw && !draw.held ? undrawStage(competition, index) : undefined;
  if (draw?.held) {
    const { held: _held, ...released } = draw;
    return withDraw(competition, index, released);
  }
  if (dequal(qualifiers, draw?.qualifiers)) return undefined;
  if (draw && keepsItsGroups(competition, state, qualifiers))
    return withDraw(competition, index, { ...draw, qualifiers });
  return drawStage(competition, index, {
    seed: draw?.seed ?? competition.setup.seed,
    qualifiers,
    passedOver,
  });
}

const followFeeders: Step = (state) => {
  for (const stage of state.stages.slice(1)) {
    const changed = followFeeder(state, stage);
    if (changed) return changed;
  }
  return undefined;
};

const followPreset: Step = ({ competition }) => {
  const { setup } = competition;
  const stages = setup.preset && presetFormat(setup.preset, fieldSize(competition)).stages;
  return stages && !dequal(stages, setup.stages) ? { ...competition, setup: { ...setup, stages } } : undefined;
};

/** A draw is released once it has a result, or when the organiser stops holding draws. */
const releaseDraws: Step = ({ competition, stages }) => {
  const stage = stages.find(
    (one) => one.draw?.unreleased && (!competition.setup.holdDraws || openDraw(one).some(hasEnteredResult)),
  );
  return stage && withHold(competition, stage.index, false);
};

const STEPS: readonly Step[] = [
  followPreset,
  dropStaleResults,
  dropSequels,
  addSequels,
  dropMatchesOfTheDay,
  forfeit,
  drawNextRounds,
  dropSpentDecisions,
  followFeeders,
  releaseDraws,
];

/** Draws every consequence of a change: results that no longer stand, series, walkovers, Swiss rounds and later stages. */
export function settle(competition: Competition, now: number): Competition {
  const state = stateOf(competition);
  for (const step of STEPS) {
    const next = step(state, now);
    if (next) return settle(next, now);
  }
  return competition;
}
