import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import type { PuzzleStanding } from '../../../../core/game/puzzles/tries.ts';
import { dayIn, machineZone } from '../../../../core/time-zone.ts';
import { useRead } from '../../../api/hooks.ts';
import { Loading } from '../../../ui/progress.tsx';
import { SeatLearner, useLearner } from '../../learn/learner.tsx';
import { PuzzleTable } from './puzzle-table.tsx';

/** The puzzle of the day, the same once it is over, or the next one for the rating. */
type Which = 'today' | 'again' | 'next';

function Opened({ which, zone }: { which: Which; zone: string }): ReactNode {
  // The puzzle stays that of the day on which it was opened.
  const [day] = useState(() => dayIn(zone, Date.now()));
  const playerId = useLearner()?.id ?? null;
  const { data: record, isFetching, isError } = useRead('practice.puzzles', { playerId, day });
  const [first, setFirst] = useState<PuzzleStanding>();
  if (!first && record && !isFetching) setFirst(which === 'next' ? record.next : record.daily);
  if (first ? which === 'today' && first.end !== null : isError) return <Redirect replace to="/puzzles" />;
  if (!first || !record) return <Loading />;
  return <PuzzleTable first={first} day={which === 'next' ? null : day} record={record} />;
}

export function PuzzleScreen({ which }: { which: Which }): ReactNode {
  // Just after a reload the club may not have told its zone yet, and this machine's day may be another.
  const { data: zone = machineZone(), isPending } = useRead('club.zone', {});
  return <SeatLearner>{isPending ? <Loading /> : <Opened which={which} zone={zone} />}</SeatLearner>;
}
