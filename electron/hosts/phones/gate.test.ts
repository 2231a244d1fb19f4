import { expect, test } from 'vitest';
import { connectPhone, servedHall } from './testing/served-hall.ts';

test.each([
  ['a page of another site', { origin: 'http://club.example' }],
  [
    'a name that another site points at the laptop',
    { origin: 'http://club.example', headers: { host: 'club.example' } },
  ],
])('%s gets no connection', async (_, options) => {
  await expect(connectPhone((await servedHall()).url, options)).rejects.toThrow('403');
});

test.each([
  ['text that is no JSON', ['{']],
  ['a general call', [JSON.stringify({ type: 'players.add', name: 'Mallory' })]],
  [
    'an impossible number',
    [JSON.stringify({ type: 'score', ticket: '', score: { goals: { home: -1, away: 0 }, fouls: [] } })],
  ],
  ['too long a message', [JSON.stringify({ type: 'ping', padding: 'x'.repeat(9_000) })]],
  ['too many messages', Array(4_000).fill('{"type":"ping"}')],
])('a phone that sends %s is cut off, and the others are not', async (_, messages) => {
  const { pad, call } = await servedHall();
  const [rude, other] = [await pad(1), await pad(2)];
  for (const message of messages) rude.socket.send(message);
  await rude.closed;
  expect(await other.result(other.view().match.ticket, 1, 0)).toBe('counted');
  expect(await call('players.list')).toHaveLength(6);
});

test('a connection that says nothing is dropped', async () => {
  const { url } = await servedHall();
  const silent = await connectPhone(url);
  await silent.closed;
  expect(silent.heard).toEqual([]);
});
