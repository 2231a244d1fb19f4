import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import { useRead } from '../../api/hooks.ts';

/** The board, the phones and the announcement belong to the main competition of an event, or to one that is in none. */
export function useMainId(id: number): number {
  return useRead('competitions.get', { id }).data?.event?.mainId ?? id;
}

export function useMain(id: number): CompetitionView | undefined {
  return useRead('competitions.get', { id: useMainId(id) }).data;
}
