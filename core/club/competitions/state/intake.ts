import type { Draw, Qualifier } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { feedFrom, feedsOf } from '../formats/feeds.ts';
import { LIMITS } from '../limits.ts';
import type { StageState } from './stage-state.ts';
import type { State } from './state.ts';

/** Who enters a later stage as things stand. */
export interface Intake extends Pick<Draw, 'qualifiers' | 'passedOver'> {
  /** No result is missing that could change it. */
  readonly isFinal: boolean;
}

/** Joins several seeding lists into one. Each stage's groups get their own numbers, and entrants from a single table count as having no group. */
function inOneList(lists: readonly (readonly Qualifier[])[]): Qualifier[] {
  const seen = new Set<EntrantId>();
  return lists.flatMap((list, at) => {
    const isGrouped = list.some(({ group }) => group > 0);
    return list
      .filter(({ entrant }) => seen.size < seen.add(entrant).size)
      .map(({ entrant, group, place }) => ({
        entrant,
        group: isGrouped ? at * LIMITS.groups + group + 1 : -entrant,
        place: at * LIMITS.entrants + place,
      }));
  });
}

/** With several feeds, those who got furthest are the top seeds. */
export function intakeOf({ stages, entrants }: State, { stage, index, draw }: StageState): Intake {
  const feeders = feedsOf(stage)
    .flatMap(({ from }) => stages[from] ?? [])
    .sort((a, b) => b.index - a.index);
  const isFinal = feeders.every(({ onwardIsFinal }) => onwardIsFinal);
  const [only, second] = feeders;
  if (!second) return { isFinal, qualifiers: only?.onward.get(index) ?? [], passedOver: only?.passedOver ?? [] };
  // Some went out a whole stage ago, and may since have gone home or been moved up into another stage.
  const passedOver = (draw?.passedOver ?? [...entrants.keys()]).filter((id) => entrants.get(id)?.withdrawn);
  const lists = feeders.map((feeder) => {
    const others = stages.slice(0, index).filter((other) => feedFrom(other.stage, feeder.index));
    const gone = new Set([...passedOver, ...others.flatMap((other) => other.draw?.groups.flat() ?? [])]);
    return feeder.onward.get(index)?.filter(({ entrant }) => !gone.has(entrant)) ?? [];
  });
  return { isFinal, qualifiers: inOneList(lists), passedOver };
}
