import { parentPort, workerData } from 'node:worker_threads';
import { loadPhysics } from '../core/game/table/world.ts';

const { module, job }: { module: string; job: string } = workerData;
const exported: Partial<Record<string, (order: unknown) => unknown>> = await import(module);
const run = exported[job];
if (!run) throw new Error(`${module} exports no job called "${job}".`);

await loadPhysics();
parentPort?.on('message', (order: unknown) => parentPort?.postMessage(run(order)));
