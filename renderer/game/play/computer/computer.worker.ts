import { expose } from 'comlink';
import { type Review, type ReviewRequest, reviewMatch } from '../../../../core/game/coach/review.ts';
import type { MatchReport } from '../../../../core/game/match/report.ts';
import type { Plan, PlanRequest } from '../../../../core/game/opponent/plan-types.ts';
import { plan } from '../../../../core/game/opponent/planner.ts';
import { type Simulation, simulateMatch } from '../../../../core/game/opponent/simulate.ts';
import { loadPhysics } from '../../../../core/game/table/world.ts';

const physics = loadPhysics();

const computer = {
  plan: (request: PlanRequest): Promise<Plan> => physics.then(() => plan(request)),
  simulate: (order: Simulation, onProgress: (share: number) => void): Promise<MatchReport> =>
    physics.then(() => simulateMatch({ ...order, onProgress })),
  review: (request: ReviewRequest, onProgress: (share: number) => void): Promise<Review> =>
    physics.then(() => reviewMatch(request, onProgress)),
};
export type ComputerWorker = typeof computer;

expose(computer);
