import { type Simulation, simulateMatch } from '../../../core/opponent/simulate.ts';
import { loadPhysics } from '../../../core/table/world.ts';
import { answerWith } from './worker-line.ts';

answerWith(loadPhysics(), (order: Simulation, onProgress) => simulateMatch({ ...order, onProgress }));
