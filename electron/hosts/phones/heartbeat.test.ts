import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { servedHall } from './testing/served-hall.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

const jump = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);
const isServed = async ({ call }) => (await call('hall.phones')).serving !== null;

test('just after a stop the phones are back by themselves, however long the event has run', async () => {
  const hall = await servedHall();
  await vi.advanceTimersByTimeAsync(7 * MINUTE);
  jump(2 * MINUTE);
  await hall.restart();
  expect(await hall.call('hall.phones')).toMatchObject({ serving: { url: hall.url }, interrupted: null });
});

test.each([
  ['next morning', 10 * HOUR],
  ['after ten minutes', 10 * MINUTE],
  ['with a clock that was set back', -HOUR],
])('started %s, the app only offers them, and one call brings back the same codes', async (_, pause) => {
  const hall = await servedHall();
  const { competitionId, url, call } = hall;
  jump(pause);
  await hall.restart();
  expect(await call('hall.phones')).toMatchObject({ serving: null, interrupted: { competitionId, url } });
  await call('hall.resumePhones');
  expect((await hall.pad(1)).view()).toMatchObject({ kind: 'pad', table: 1 });
});

test('a laptop that wakes next morning lets nobody in, and does not take that for a stop just now', async () => {
  const hall = await servedHall();
  jump(10 * HOUR);
  await expect(fetch(hall.url)).rejects.toThrow();
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(await hall.call('hall.phones')).toMatchObject({ serving: null, interrupted: { url: hall.url } });
  await hall.restart();
  expect(await isServed(hall)).toBe(false);
});

test('an offer that was declined does not come again', async () => {
  const hall = await servedHall();
  jump(HOUR);
  await hall.restart();
  await hall.call('hall.stopPhones');
  await hall.restart();
  expect(await hall.call('hall.phones')).toMatchObject({ serving: null, interrupted: null });
});
