import { plan } from '../../../core/opponent/planner.ts';
import { loadPhysics } from '../../../core/table/world.ts';
import { answerWith } from './worker-line.ts';

answerWith(loadPhysics(), plan);
