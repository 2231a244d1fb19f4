import { expect, onTestFinished, test, vi } from 'vitest';
import { LINK_HEADER, LINK_PATHS, MISSED_PINGS, PING_MS } from '../../../core/api/phone-link.ts';
import { listen } from '../web/listener.ts';
import { rawRequest } from '../web/testing/raw-request.ts';
import { Gate } from './gate.ts';
import { connectPhone, eventually, servedHall } from './testing/served-hall.ts';

const posted = (...messages) => JSON.stringify({ from: 0, messages });

/** A gate that lets everyone in. Its pings wait for the test's clock. */
async function openGate() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const phones = new Set();
  const attend = (phone) => {
    phones.add(phone);
    return { hear: () => {}, leave: () => phones.delete(phone) };
  };
  const gate = new Gate((_, phone) => attend(phone), attend);
  const listener = await listen(gate.routes, { address: '127.0.0.1', ports: [0] });
  onTestFinished(async () => {
    await gate.close();
    vi.useRealTimers();
    await listener.close();
  });
  return { url: `http://127.0.0.1:${listener.port}`, phones };
}

test.each([
  ['a page of another site', { origin: 'http://club.example' }],
  ['a name that another site points at the laptop', { origin: 'http://club.example', host: 'club.example' }],
])('%s gets no connection', async (_, headers) => {
  await expect(connectPhone((await servedHall()).url, { headers })).rejects.toThrow('403');
});

test.each([
  ['text that is no JSON', '{'],
  ['a general call', posted({ type: 'players.add', name: 'Mallory' })],
  ['an impossible number', posted({ type: 'score', ticket: '', score: { goals: { home: -1, away: 0 }, fouls: [] } })],
  ['too long a request', posted({ type: 'pong', padding: 'x'.repeat(9_000) })],
  ['messages with a gap before them', JSON.stringify({ from: 9_999, messages: [] })],
])('a phone that sends %s is cut off, and the others are not', async (_, body) => {
  const { pad, call } = await servedHall();
  const [rude, other] = [await pad(1), await pad(2)];
  await rude.post(body);
  await rude.closed;
  expect(await other.result(other.view().match.ticket, 1, 0)).toBe('counted');
  expect(await call('players.list')).toHaveLength(6);
});

test.each([
  ['nonsense', '{'],
  ['too many messages', posted(...Array(60).fill({ type: 'find', text: '' }))],
])('a phone that was cut off for %s gains nothing by connecting again', async (_, body) => {
  const { url, phones } = await openGate();
  const hello = (secret) => posted({ type: 'hello', secret });
  const [rude, again, other] = [await connectPhone(url), await connectPhone(url), await connectPhone(url)];
  await rude.post(hello('one'));
  await rude.post(body);
  await again.post(hello('one'));
  expect(phones.size).toBe(0);
  await other.post(hello('two'));
  expect(phones.size).toBe(1);
});

test.each([
  ['de', /^Dieser Code/],
  ['xx', /^This code/],
])('a phone that asks for the language %s is answered in sentences', async (language, text) => {
  const phone = await connectPhone((await servedHall()).url, { path: `${LINK_PATHS.sender}?language=${language}` });
  expect((await phone.ask({ type: 'hello', secret: '' })).refusal.text).toMatch(text);
});

test('a post needs the id of an open stream, and an onlooker’s is none', async () => {
  const { url, phones } = await openGate();
  const body = posted({ type: 'hello', secret: '' });
  const onlooker = await connectPhone(url, { path: LINK_PATHS.onlooker });
  const guessed = await rawRequest(url + LINK_PATHS.sender, { method: 'POST', headers: { [LINK_HEADER]: 'a' }, body });
  expect([guessed.status, await onlooker.post(body), phones.size]).toEqual([404, 404, 1]);
});

test('a sender that falls silent is dropped, and an onlooker is not', async () => {
  const { url, phones } = await openGate();
  const [stranger, sender] = [await connectPhone(url), await connectPhone(url)];
  await connectPhone(url, { path: LINK_PATHS.onlooker });
  await sender.post(posted({ type: 'hello', secret: '' }));
  vi.advanceTimersByTime(MISSED_PINGS * PING_MS);
  expect(phones.size).toBe(2);
  vi.advanceTimersByTime(PING_MS);
  expect(phones.size).toBe(1);
  await Promise.all([stranger.closed, sender.closed]);
});

test('one address gets a hundred connections that show no right, and another when one has ended', async () => {
  const { url } = await openGate();
  const [first] = await Promise.all(Array.from({ length: 100 }, () => connectPhone(url)));
  await expect(connectPhone(url)).rejects.toThrow('503');
  first.cut();
  await eventually(() => connectPhone(url));
});

test('a phone is dropped when a megabyte waits for it', async () => {
  const { url, phones } = await openGate();
  const { closed } = await connectPhone(url, { path: LINK_PATHS.onlooker });
  const [phone] = phones;
  for (let sent = 0; sent < 11; sent++) phone.send({ type: 'news', version: 'x'.repeat(100_000) });
  expect(phones.size).toBe(0);
  await closed;
});
