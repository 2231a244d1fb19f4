import { fork } from 'node:child_process';
import { on } from 'node:events';
import { join } from 'node:path';
import type { Caller } from '../core/api/caller.ts';
import { withScratchHost } from '../scripts/app/host-process.ts';
import { atMost, type Measurement, percentile } from './measurement.ts';
import { createChampionship, enterResult, PLAYERS, TABLES } from './phones/championship.ts';

const PAGES = 250;
const RESULTS = 20;

/** Asks as the organiser's window does, one call after another, until `done`. Resolves to the longest wait. */
async function longestWait(call: Caller, done: Promise<unknown>): Promise<number> {
  let isDone = false;
  const finished = done.finally(() => {
    isDone = true;
  });
  let longest = 0;
  while (!isDone) {
    const began = performance.now();
    await call('settings.get');
    longest = Math.max(longest, performance.now() - began);
    await Promise.race([finished, new Promise((resolve) => setTimeout(resolve, 10))]);
  }
  return longest;
}

async function measureHall(call: Caller): Promise<Measurement[]> {
  const id = await createChampionship(call);
  // Warms the host up, so that the two medians compare.
  for (let result = 0; result < RESULTS; result++) await enterResult(call, id);
  const alone: number[] = [];
  for (let result = 0; result < RESULTS; result++) alone.push((await enterResult(call, id)).took);

  await call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  const url = (await call('hall.phones')).serving?.url ?? '';
  const crowd = fork(join(import.meta.dirname, 'phones', 'onlookers.ts'), [url, String(PAGES)]);
  const allSeen = on(crowd, 'message', { close: ['exit'] });
  const [saving, seeing, waiting]: [number[], number[], number[]] = [[], [], []];
  try {
    await allSeen.next();
    for (let result = 0; result < RESULTS; result++) {
      const { began, took } = await enterResult(call, id);
      const seen = allSeen.next().then(({ done }) => {
        if (done) throw new Error('A page lost its connection.');
        seeing.push(performance.now() - began);
      });
      saving.push(took);
      waiting.push(await longestWait(call, seen));
    }
  } finally {
    crowd.kill();
  }

  const median = (times: number[]): number => Math.round(percentile(times, 0.5));
  const setting = `${RESULTS} results, ${PLAYERS} players on ${TABLES} tables, loopback`;
  return [
    atMost(
      `A result reaches the last of ${PAGES} live pages, worst case (ms)`,
      Math.max(...seeing),
      1000,
      `median ${median(seeing)} ms; ${setting}`,
    ),
    atMost(
      `Saving a result with ${PAGES} live pages open, median (ms)`,
      median(saving),
      50,
      `${median(alone)} ms with none`,
    ),
    atMost(`Longest wait for the organiser while ${PAGES} pages update, median (ms)`, median(waiting), 100),
  ];
}

export const measure = (): Promise<Measurement[]> => withScratchHost(({ call }) => measureHall(call));
