import { use } from 'react';
import { type EventEntry, partToMark } from '../../../../core/club/competitions/event/entry-list.ts';
import { useCompetition } from '../competition-context.ts';
import { SeenContext } from '../seen.tsx';
import { useChange } from '../use-change.tsx';

type Marks = Partial<Record<'paid' | 'present', boolean>>;

/** Ticks a row of the event's list. The command goes to one of its entries, and reaches the others from there. */
export function useMark(): (row: EventEntry, marks: Marks) => Promise<void> {
  const [{ event }, seen, change] = [useCompetition(), use(SeenContext), useChange('competitions.change')];
  return (row, marks) => {
    const { competitionId: id, id: entrantId } = partToMark(row);
    const saw = id === seen.id ? seen.version() : (event?.competitions.find((one) => one.id === id)?.version ?? null);
    return change.mutateAsync({ id, saw, command: { kind: 'entries.mark', entrantIds: [entrantId], ...marks } });
  };
}
