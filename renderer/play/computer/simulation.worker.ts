import { simulateMatch } from '../../../core/opponent/simulate.ts';
import { loadPhysics } from '../../../core/table/world.ts';
import type { SimulationOrder } from './resolve-fixture.ts';
import { answerWith } from './worker-line.ts';

answerWith(loadPhysics(), (order: SimulationOrder, onProgress) => simulateMatch({ ...order, onProgress }));
