import { type Phrase, phrase } from '../../text/phrase.ts';
import type { EntrantId } from './entrant.ts';
import { earnedPlaces, orderOf } from './state/places.ts';
import { type CompetitionData, detailsIn, named, peopleOf } from './views/competition-data.ts';
import { stageName } from './views/labels.ts';
import type { Named } from './views/types.ts';

/** Places up to this one win a prize. */
const PODIUM = 3;

interface PrizeWinner {
  readonly entrant: Named;
  readonly club: string | null;
  /** In the whole competition. */
  readonly place: number;
}

export interface Prize {
  readonly kind: 'place' | 'side-event' | 'category';
  /** "1st place", the side event's name, or the category's. */
  readonly name: Phrase;
  /** Several where they share a place. */
  readonly winners: readonly PrizeWinner[];
}

/** Who could win a prize, best first; each set is level. */
type Contest = Pick<Prize, 'kind' | 'name'> & { readonly order: readonly (readonly EntrantId[])[] };

/**
 * The podium, then each side event, then each category, in which a team needs all its players. It is empty until the end.
 * A category that has its own competition has its winners there.
 * With one prize a person, a later prize passes over those who have an earlier one.
 */
export function prizesOf(data: CompetitionData): Prize[] {
  const { state } = data;
  if (!state.finished) return [];
  const { stages, onePrizeEach } = state.competition.setup;
  const places = earnedPlaces(state);
  const byPlace = Map.groupBy(places.keys(), (id) => places.get(id) ?? 0);
  const categories = new Set([...places.keys()].flatMap((id) => detailsIn(data, id).categories));
  for (const category of data.ownCompetitions ?? []) categories.delete(category);
  const contests: Contest[] = [
    ...[...byPlace]
      .filter(([place]) => place <= PODIUM)
      .map(
        ([place, ids]): Contest => ({
          kind: 'place',
          name: phrase('tournament:prizePlace', { place }),
          order: [ids],
        }),
      ),
    ...state.stages
      .filter(({ stage }) => stage.feed?.take === 'rest')
      .map(
        (side): Contest => ({ kind: 'side-event', name: stageName(stages, side.index), order: orderOf(state, side) }),
      ),
    ...[...categories].sort(new Intl.Collator('de', { numeric: true }).compare).map((category): Contest => {
      const belongs = (id: EntrantId): boolean => detailsIn(data, id).categories.includes(category);
      return {
        kind: 'category',
        name: category,
        order: [...byPlace.values()].map((ids) => ids.filter(belongs)),
      };
    }),
  ];

  const rewarded = new Set<EntrantId>();
  const mayWin = (id: EntrantId): boolean =>
    places.has(id) && peopleOf(data, id).length > 0 && !(onePrizeEach && rewarded.has(id));
  const winner = (id: EntrantId): PrizeWinner => {
    rewarded.add(id);
    return { entrant: named(data, id), club: detailsIn(data, id).club, place: places.get(id) ?? 0 };
  };
  return contests.flatMap(({ kind, name, order }) => {
    const best = order.map((ids) => ids.filter(mayWin)).find((ids) => ids.length > 0);
    return best ? { kind, name, winners: best.map(winner) } : [];
  });
}
