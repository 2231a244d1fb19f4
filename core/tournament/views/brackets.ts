import type { Translated } from '../../language.ts';
import type { Fixture } from '../competition.ts';
import { hasTable, type Stage } from '../format.ts';
import { forecastOf } from '../match-day/estimate.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { type Forecast, previewBracket } from '../state/forecast.ts';
import { seedsByGroupOrder } from '../state/qualification.ts';
import type { StageState } from '../state/stage-state.ts';
import { say } from '../wording.ts';
import { viewFixture } from './fixture-view.ts';
import { DOUBLE_KNOCKOUT_SIDES, fieldSize, placeLabel, placesName, roundName, stageName } from './labels.ts';
import type { Sheet } from './sheet.ts';
import type { BracketSection, BracketView, FixtureView } from './types.ts';

function sectionName(stage: Stage, first: Fixture): Translated {
  if (stage.kind === 'double-knockout') return DOUBLE_KNOCKOUT_SIDES[first.section] ?? roundName(stage, first);
  return first.section === 'main'
    ? say('Main draw', 'Hauptfeld')
    : placesName(first.stakes?.winner ?? 0, fieldSize(first));
}

function sectionsOf(
  stage: Stage,
  fixtures: readonly FixtureState[],
  view: (state: FixtureState) => FixtureView,
): BracketSection[] {
  const shown = fixtures.filter(({ status }) => status !== 'unneeded');
  const byPlace = shown.sort((a, b) => (a.fixture.stakes?.winner ?? 0) - (b.fixture.stakes?.winner ?? 0));
  const parts = Map.groupBy(
    byPlace,
    ({ fixture }) => `${fixture.section.replace('second-', '')} ${fixture.stakes?.winner}`,
  );
  return [...parts.values()].flatMap((part) => {
    const first = part[0]?.fixture;
    if (!first || part.every(({ status }) => status === 'bye')) return [];
    const rounds = [...Map.groupBy(part, ({ fixture }) => fixture.round).values()].map((round) => ({
      name: roundName(stage, round[0]?.fixture ?? first),
      fixtures: round.map(view),
    }));
    return { section: first.section, name: sectionName(stage, first), rounds };
  });
}

/** A place can be named only where the table alone fixes its line. */
function standInLabel({ state }: Sheet, { stage }: StageState, { qualifiers }: Forecast, seed: number): Translated {
  if (stage.draw === 'lot') return say('To be drawn', 'Wird gelost');
  const source = stage.feed && state.stages[stage.feed.from];
  const qualifier = qualifiers[seed - 1];
  const inGroups = source?.stage.kind === 'round-robin' && source.stage.groups > 1;
  const isFixed =
    source && hasTable(source.stage) && stage.feed && (!inGroups || seedsByGroupOrder(stage.feed, qualifiers.length));
  return isFixed && qualifier ? placeLabel(qualifier, inGroups) : say(`Seed ${seed}`, `Setzplatz ${seed}`);
}

function previewSections(sheet: Sheet, state: StageState): BracketSection[] {
  const expected = forecastOf(sheet.state)[state.index];
  if (!expected) return [];
  const stage = { ...state, fixtures: previewBracket(state.stage, state.index, expected) };
  const standIn = (seed: number): Translated => standInLabel(sheet, state, expected, seed);
  return sectionsOf(stage.stage, stage.fixtures, (fixture) => viewFixture(sheet, fixture, { stage, standIn }));
}

export function bracketViews(sheet: Sheet): BracketView[] {
  return sheet.state.stages
    .filter(({ stage }) => !hasTable(stage))
    .map((state) => ({
      stage: state.index,
      name: stageName(sheet.state.competition.setup.stages, state.index),
      drawn: state.draw !== null,
      sections: state.draw
        ? sectionsOf(state.stage, state.fixtures, (one) => viewFixture(sheet, one))
        : previewSections(sheet, state),
    }));
}
