import { fork } from 'node:child_process';
import { on } from 'node:events';
import { join } from 'node:path';

export interface Crowd {
  /** Resolves when every onlooker has downloaded the next result. */
  allSeen(): Promise<void>;
  /** One onlooker in twenty loses his connections. */
  cutSome(): void;
}

/** Runs `work` while `size` onlookers follow the live page at `url`. */
export async function withCrowd<Value>(
  url: string,
  size: number,
  work: (crowd: Crowd) => Promise<Value>,
): Promise<Value> {
  const child = fork(join(import.meta.dirname, 'onlookers.ts'), [url, String(size)]);
  const messages = on(child, 'message', { close: ['exit'] });
  const allSeen = async (): Promise<void> => {
    if ((await messages.next()).done) throw new Error('The onlookers’ process has ended.');
  };
  try {
    await allSeen();
    return await work({ allSeen, cutSome: () => child.send('cut') });
  } finally {
    child.kill();
  }
}
