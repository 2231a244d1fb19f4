import { useEffect, useRef, useState } from 'react';
import type { Controller } from '../../../../core/game/match/driver.ts';
import { createOpponent } from '../../../../core/game/opponent/opponent.ts';
import type { Plan, PlanRequest } from '../../../../core/game/opponent/plan-types.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import type { Seats } from '../live/live-state.ts';
import { type AskWorker, startWorker } from './start-worker.ts';

/** The controllers for the sides that computers play. They think in a worker, which ends with the component. */
export function useComputers(seats: Seats, seed: number): readonly Controller[] {
  const worker = useRef<AskWorker>(null);
  const think = async (request: PlanRequest): Promise<Plan> => {
    if (!worker.current) throw new Error('The worker has not started.');
    return worker.current((computer) => computer.plan(request));
  };
  const [controllers] = useState(() =>
    SIDES.flatMap((side) => {
      const level = seats[side].computer;
      return level ? [createOpponent({ side, level, seed, think })] : [];
    }),
  );
  useEffect(() => {
    const mounted = new AbortController();
    if (controllers.length > 0) worker.current = startWorker(mounted.signal);
    return () => mounted.abort();
  }, [controllers]);
  return controllers;
}
