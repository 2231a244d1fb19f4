import { expect, test, vi } from 'vitest';
import { StoppageSaver } from './stoppage-saver.ts';

test('while one save is under way only the newest waits', async () => {
  const sent = [];
  const slow = Promise.withResolvers();
  const saver = new StoppageSaver((saved) => sent.push(saved) && slow.promise, vi.fn());
  saver.save('first');
  await vi.waitFor(() => expect(sent).toEqual(['first']));
  saver.save('second');
  saver.save('third');
  slow.resolve();
  expect(await saver.settled()).toBe(true);
  expect(sent).toEqual(['first', 'third']);
});

test('a run of failures is reported once, and saving goes on', async () => {
  const onTrouble = vi.fn();
  const saver = new StoppageSaver(
    (works) => (works === 'works' ? Promise.resolve() : Promise.reject(works)),
    onTrouble,
  );
  const outcomes = [];
  for (const attempt of ['full', 'still full', 'works', 'locked']) {
    saver.save(attempt);
    outcomes.push(await saver.settled());
  }
  expect(outcomes).toEqual([false, false, true, false]);
  expect(onTrouble.mock.calls).toEqual([['full'], ['locked']]);
});
