import type { Qualifier } from '../competition.ts';
import { layOut } from '../draw/draw-stage.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { groupCount } from '../draw/groups.ts';
import { feedsOf } from '../formats/feeds.ts';
import { formatOf, hasTable } from '../formats/registry.ts';
import type { Feed, Stage } from '../stage.ts';
import type { FixtureState } from './fixture-state.ts';
import { resolveFixtures } from './resolve.ts';

/** A stage that is not drawn yet, as it will probably be. */
export interface ExpectedStage {
  /** Stand-ins, numbered from 1. The group of a best third is not known, and is negative. */
  readonly qualifiers: readonly Qualifier[];
  readonly groupSizes: readonly number[];
}

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

function groupSizesOf(stage: Stage, entrants: number): number[] {
  const groups = groupCount(formatOf(stage).groups, entrants);
  return range(groups).map((group) => Math.ceil((entrants - group) / groups));
}

type Place = Omit<Qualifier, 'entrant'>;

const placesIn = (sizes: readonly number[]): Place[][] =>
  sizes.map((size, group) => range(size).map((at) => ({ group, place: at + 1 })));

/** Takes a stage's entrants out of the places that are left in the stage that feeds it. */
function take(feed: Feed, left: Place[][]): Place[] {
  if (feed.take !== 'best') return left.flatMap((pool) => pool.splice(0));
  const best = left.flatMap((pool) => pool.splice(0, feed.perGroup));
  const next = left
    .filter((pool) => pool.length > 0)
    .slice(0, feed.bestNext)
    .flatMap((pool) => pool.splice(0, 1));
  return [...best, ...next.map(({ place, group }) => ({ place, group: left.length > 1 ? -1 - group : group }))];
}

/** `known` holds the group sizes of the stages that are drawn. */
export function forecast(
  stages: readonly Stage[],
  entrants: number,
  known: readonly (readonly number[] | undefined)[] = [],
): ExpectedStage[] {
  const left: Place[][][] = [];
  return stages.map((stage, index) => {
    const places = stage.feed
      ? feedsOf(stage).flatMap((feed) => take(feed, left[feed.from] ?? []))
      : placesIn([entrants]).flat();
    const qualifiers = places.sort((a, b) => a.place - b.place).map((place, at) => ({ ...place, entrant: at + 1 }));
    const groupSizes = known[index] ?? groupSizesOf(stage, qualifiers.length);
    left[index] = placesIn(hasTable(stage) ? groupSizes : [Math.floor((groupSizes[0] ?? 0) / 2)]);
    return { qualifiers, groupSizes };
  });
}

/** Fixtures in a preview have negative ids, and each stage has its own range of this size. */
const PREVIEW_IDS_A_STAGE = 100_000;

export function previewBracket(stage: Stage, index: number, { qualifiers }: ExpectedStage): FixtureState[] {
  const list = new FixtureList(-(index + 1) * PREVIEW_IDS_A_STAGE, null);
  layOut(list, stage, index, qualifiers);
  return resolveFixtures(
    list.fixtures,
    0,
    range(index + 1).map(() => ({ knockout: formatOf(stage).knockout, qualifiers })),
  );
}
