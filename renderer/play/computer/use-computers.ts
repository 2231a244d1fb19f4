import { useEffect, useState } from 'react';
import type { Controller } from '../../../core/match/driver.ts';
import { createOpponent } from '../../../core/opponent/opponent.ts';
import type { Plan, PlanRequest } from '../../../core/opponent/plan-types.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import type { Seats } from '../live/live-state.ts';
import { WorkerLine } from './worker-line.ts';

const startPlanner = (): Worker => new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' });

/** The controllers for the sides that computers play. They think in a worker, which ends with the component. */
export function useComputers(seats: Seats, seed: number): readonly Controller[] {
  const [planner] = useState(() => new WorkerLine<PlanRequest, Plan>(startPlanner));
  const [controllers] = useState(() =>
    SIDES.flatMap((side) => {
      const level = seats[side].computer;
      return level ? [createOpponent({ side, level, seed, think: (request) => planner.ask(request) })] : [];
    }),
  );
  useEffect(() => {
    if (controllers.length > 0) planner.open();
    return () => planner.close();
  }, [planner, controllers]);
  return controllers;
}
