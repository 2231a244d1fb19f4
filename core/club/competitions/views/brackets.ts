import { joined, type Phrase, phrase } from '../../../text/phrase.ts';
import type { Fixture } from '../competition.ts';
import { hasSeveralFeeds } from '../formats/feeds.ts';
import { hasTable, isInGroups } from '../formats/registry.ts';
import { forecastOf } from '../match-day/estimate.ts';
import { isSeeded } from '../stage.ts';
import { type FixtureState, latestMatches } from '../state/fixture-state.ts';
import { type ExpectedStage, previewBracket } from '../state/forecast.ts';
import { seedsByGroupOrder } from '../state/qualification.ts';
import type { StageState } from '../state/stage-state.ts';
import type { CompetitionData } from './competition-data.ts';
import { viewFixture } from './fixture-view.ts';
import { placeLabel, roundName, stageName } from './labels.ts';
import type { BracketFixture, BracketSection, BracketView, FixtureView } from './types.ts';

/** "Final", or "Final · Best of 3". */
function heading(stage: StageState, fixture: Fixture): Phrase {
  const [name, bestOf = 1] = [roundName(stage, fixture), stage.format.knockout?.seriesOf(fixture).bestOf];
  return bestOf > 1 ? joined([name, phrase('series:bestOf', { bestOf })], ' · ') : name;
}

function sectionsOf(stage: StageState, view: (state: FixtureState) => FixtureView): BracketSection[] {
  const series = Map.groupBy(stage.fixtures, ({ fixture }) => fixture.sequel?.of ?? fixture.id);
  const withEarlier = (latest: FixtureState): BracketFixture => {
    const earlier = series.get(latest.fixture.sequel?.of ?? 0)?.slice(0, -1);
    return { ...view(latest), ...(earlier && { earlier: earlier.map(view) }) };
  };
  const shown = latestMatches(stage.fixtures).filter(({ status }) => status !== 'unneeded');
  const byPlace = shown.sort((a, b) => (a.fixture.stakes?.winner ?? 0) - (b.fixture.stakes?.winner ?? 0));
  const parts = Map.groupBy(
    byPlace,
    ({ fixture }) => `${fixture.section.replace('second-', '')} ${fixture.stakes?.winner}`,
  );
  return [...parts.values()].flatMap((part) => {
    // Leading rounds in which nobody plays would only show byes meeting byes.
    const columns = [...Map.groupBy(part, ({ fixture }) => fixture.round).values()];
    const start = columns.findIndex((round) => round.some(({ status }) => status !== 'bye'));
    const first = columns[start]?.[0]?.fixture;
    if (!first) return [];
    const rounds = columns.slice(start).map((round) => ({
      name: heading(stage, round[0]?.fixture ?? first),
      fixtures: round.map(withEarlier),
      ...(round[0]?.ranks && { isReseeded: true }),
    }));
    return {
      section: first.section,
      name: stage.format.sectionName?.(first, stage) ?? roundName(stage, first),
      rounds,
    };
  });
}

/** Labels a line of a bracket that is not drawn yet. It says "2nd in group B" only where the table alone decides who gets it. */
function standInLabel(
  { state }: CompetitionData,
  { stage }: StageState,
  { qualifiers }: ExpectedStage,
  seed: number,
): Phrase {
  if (!isSeeded(stage, seed)) return phrase('tournament:side.byLot');
  const source = stage.feed && !hasSeveralFeeds(stage) ? state.stages[stage.feed.from] : undefined;
  const qualifier = qualifiers[seed - 1];
  const inGroups = isInGroups(source?.stage);
  const isFixed =
    source && hasTable(source.stage) && stage.feed && (!inGroups || seedsByGroupOrder(stage.feed, qualifiers.length));
  return isFixed && qualifier ? placeLabel(qualifier, inGroups) : phrase('tournament:side.seed', { seed });
}

function previewSections(data: CompetitionData, state: StageState): BracketSection[] {
  const expected = forecastOf(data.state)[state.index];
  if (!expected) return [];
  const stage = { ...state, fixtures: previewBracket(state.stage, state.index, expected) };
  const standIn = (seed: number): Phrase => standInLabel(data, state, expected, seed);
  return sectionsOf(stage, (fixture) => viewFixture(data, fixture, { stage, standIn }));
}

export function bracketViews(data: CompetitionData): BracketView[] {
  return data.state.stages
    .filter(({ stage }) => !hasTable(stage))
    .map((state) => ({
      stage: state.index,
      name: stageName(data.state.competition.setup.stages, state.index),
      drawn: state.draw !== null,
      sections: state.draw ? sectionsOf(state, (one) => viewFixture(data, one)) : previewSections(data, state),
    }));
}
