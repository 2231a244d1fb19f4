import { useListDoubts } from '../../players/use-list-doubts.ts';
import { useTexts } from '../texts.ts';
import { faultOf, NAMES_IN, type TypedEntrants } from './roster.ts';

/** False while the list has a fault or an open question. */
export function useIsEnterable(roster: TypedEntrants): boolean {
  const { t } = useTexts();
  const { count } = useListDoubts(roster.text, NAMES_IN[roster.playedBy.kind], roster.formColumns);
  return count === 0 && faultOf(roster, t) === undefined;
}
