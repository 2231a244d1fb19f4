import { type Phrase, phrase } from '../../../text/phrase.ts';
import { feedFrom, feedsOf, hasSeveralFeeds } from '../formats/feeds.ts';
import { formatOf, hasTable, isInGroups } from '../formats/registry.ts';
import type { Feed, Stage } from '../stage.ts';
import { stageName } from './labels.ts';

function whoEnters(stages: readonly Stage[], stage: Stage, feed: Feed): Phrase[] {
  const feeder = stages[feed.from];
  if (!feeder) return [];
  const source = stageName(stages, feed.from);
  if (feed.take === 'rest')
    return [phrase(`tournament:stage.${hasTable(feeder) ? 'forRest' : 'forLosers'}`, { source })];
  const { perGroup, bestNext } = feed;
  const isLater = stages.find((other) => feedFrom(other, feed.from)) !== stage;
  const best = phrase(`tournament:stage.${isLater ? 'next' : 'best'}`);
  if (!isInGroups(feeder))
    return [phrase('tournament:stage.fromTable', { best, number: perGroup + Math.min(1, bestNext), source })];
  const each = phrase(`tournament:stage.${hasSeveralFeeds(stage) ? 'fromGroupsOf' : 'fromGroups'}`, {
    best,
    number: perGroup,
    source,
  });
  return bestNext > 0 ? [each, phrase('tournament:stage.bestNext', { number: bestNext })] : [each];
}

/** Who enters a stage, how it is played and how it is drawn, a sentence each. */
export function describeStage(stages: readonly Stage[], stage: Stage, entrants: number): Phrase[] {
  const format = formatOf(stage);
  const seeding = format.describeSeeding(feedsOf(stage).some(({ from }) => isInGroups(stages[from])));
  const { draw, seeds = entrants } = stage;
  const few = seeds < entrants ? [phrase('series:rules.seeds', { count: seeds })] : [];
  const drawn = seeding.length === 0 ? [] : draw === 'lot' ? [phrase('tournament:stage.byLot')] : [...few, ...seeding];
  const played = [format.describe(entrants), ...drawn, ...(format.describeRounds?.(entrants) ?? [])];
  return [...feedsOf(stage).flatMap((feed) => whoEnters(stages, stage, feed)), ...played];
}
