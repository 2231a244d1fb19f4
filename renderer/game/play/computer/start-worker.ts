import { type Remote, wrap } from 'comlink';
import type { ComputerWorker } from './computer.worker.ts';

export type AskWorker = <Answer>(question: (computer: Remote<ComputerWorker>) => Promise<Answer>) => Promise<Answer>;

/** The worker runs until the signal aborts. Comlink would wait for ever on one that has failed or ended; this rejects. */
export function startWorker(signal: AbortSignal): AskWorker {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' });
  const computer = wrap<ComputerWorker>(worker);
  const ended = Promise.withResolvers<never>();
  ended.promise.catch(() => worker.terminate());
  worker.addEventListener('error', ({ message }) => ended.reject(new Error(message ?? 'The worker did not start.')));
  signal.addEventListener('abort', () => ended.reject(signal.reason));
  return (question) => Promise.race([question(computer), ended.promise]);
}
