import type { FixtureFilter } from '../../api/competitions.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { viewFixture } from './fixture-view.ts';
import { roundName, roundNumber, stageName } from './labels.ts';
import { named, type Sheet } from './sheet.ts';
import type { FixturePage, Named, RoundView } from './types.ts';

function matchesFilter(state: FixtureState, { group, round, entrantId, only }: FixtureFilter): boolean {
  const { fixture, status, home, away } = state;
  // A knockout's byes show in its bracket; a Swiss bye earns points, and is listed.
  if (status === 'unneeded' || (status === 'bye' && (fixture.stakes || only))) return false;
  if ((group ?? fixture.group) !== fixture.group || (round ?? fixture.round) !== fixture.round) return false;
  if (entrantId !== undefined && home !== entrantId && away !== entrantId) return false;
  return !only || (only === 'open' ? status === 'ready' : state.outcome !== null);
}

function restingIn(sheet: Sheet, { stage, draw, fixtures }: StageState, round: number, filter: FixtureFilter): Named[] {
  if (stage.kind !== 'round-robin' || sheet.state.competition.setup.imported || filter.entrantId || filter.only)
    return [];
  const own = fixtures.filter(({ fixture }) => fixture.round === round);
  const groups = new Set(own.map(({ fixture }) => fixture.group).filter((group) => (filter.group ?? group) === group));
  const playing = new Set(own.flatMap(({ home, away }) => [home, away]));
  const members = [...groups].flatMap((group) => draw?.groups[group] ?? []);
  return members
    .filter((id) => !playing.has(id) && !sheet.state.entrants.get(id)?.withdrawn)
    .map((id) => named(sheet, id));
}

function roundViews(
  sheet: Sheet,
  stage: StageState,
  fixtures: readonly FixtureState[],
  filter: FixtureFilter,
): RoundView[] {
  return [...Map.groupBy(fixtures, ({ fixture }) => fixture.round)].map(([round, own]) => {
    const isNamed = stage.stage.kind === 'knockout' || round > stage.lastRound;
    const leading = (own.find(({ fixture }) => fixture.section === 'main') ?? own[0])?.fixture;
    return {
      stage: stage.index,
      stageName: stageName(sheet.state.competition.setup.stages, stage.index),
      round,
      name: isNamed && leading ? roundName(stage.stage, leading) : roundNumber(round),
      fixtures: own.map((state) => viewFixture(sheet, state)),
      resting: restingIn(sheet, stage, round, filter),
    };
  });
}

/** Fixtures by stage and round. Without a limit, all of them. */
export function fixturePage(sheet: Sheet, filter: FixtureFilter = {}): FixturePage {
  const { offset = 0, limit = Number.POSITIVE_INFINITY } = filter;
  const rounds: RoundView[][] = [];
  let total = 0;
  for (const stage of sheet.state.stages.filter(({ index }) => (filter.stage ?? index) === index)) {
    const found = [...stage.fixtures, ...stage.playOffs]
      .filter((state) => matchesFilter(state, filter))
      .sort((a, b) => a.fixture.round - b.fixture.round);
    const shown = found.slice(Math.max(0, offset - total), Math.max(0, offset + limit - total));
    rounds.push(roundViews(sheet, stage, shown, filter));
    total += found.length;
  }
  return { rounds: rounds.flat(), total };
}
