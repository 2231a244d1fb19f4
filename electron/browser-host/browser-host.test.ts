import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { fromWire, HTTP_PATHS, SECRET_HEADER, toWire } from '../../core/api/http.ts';
import { inputLimit } from '../../core/api/input-limit.ts';
import { connectTo } from '../../scripts/app/host-process.ts';
import { scratchFolder, testClub } from '../testing/test-club.ts';
import { rawRequest } from '../web/testing/raw-request.ts';
import { startBrowserHost } from './browser-host.ts';

async function start() {
  const folder = scratchFolder();
  const pages = join(folder, 'pages');
  mkdirSync(pages);
  mkdirSync(`${pages}-private`);
  writeFileSync(join(pages, 'index.html'), '<title>Tipp Club</title>');
  writeFileSync(join(`${pages}-private`, 'notes.txt'), 'private');
  const { url, stop } = await startBrowserHost({ folder, pages, port: 0 });
  onTestFinished(stop);
  const { origin, port } = new URL(url);
  const askSecret = (headers) => rawRequest(origin + HTTP_PATHS.secret, { method: 'POST', headers });
  const secret = String((await askSecret({ origin })).bytes);
  const addAnna = async (changes = {}, body = toWire({ name: 'Anna' })) => {
    const headers = Object.fromEntries(
      Object.entries({ origin, [SECRET_HEADER]: secret, ...changes }).filter(([, value]) => value !== null),
    );
    const { status, bytes } = await rawRequest(`${origin}${HTTP_PATHS.calls}/players.add`, {
      method: 'POST',
      headers,
      body,
    });
    return [status, fromWire(bytes).refusal?.code];
  };
  const listen = (from = origin) => new WebSocket(`ws://127.0.0.1:${port}${HTTP_PATHS.events}`, { origin: from });
  return { folder, url, port, secret, askSecret, addAnna, listen, call: await connectTo(url) };
}

test('a write from the app’s own page is stored, and every tab hears of it', async () => {
  const { addAnna, listen, call } = await start();
  const tabs = Array.from({ length: 10 }, () => listen());
  await Promise.all(tabs.map((tab) => once(tab, 'open')));
  const heard = Promise.all(tabs.map(async (tab) => JSON.parse((await once(tab, 'message'))[0])));
  expect(await addAnna()).toEqual([200, undefined]);
  expect(await heard).toEqual(tabs.map(() => ({ type: 'changed', call: 'players.add' })));
  expect(await call('players.list')).toMatchObject([{ name: 'Anna' }]);
});

test('tabs hear of a write by another program', async () => {
  const { folder, listen } = await start();
  const tab = listen();
  await once(tab, 'open');
  const heard = once(tab, 'message');
  await (await testClub({ folder })).call('players.add', { name: 'Anna' });
  expect(JSON.parse((await heard)[0])).toEqual({ type: 'changed' });
});

test('a write without this run’s secret is refused', async () => {
  const [{ addAnna, call }, otherRun] = [await start(), await start()];
  for (const secret of [null, '', 'guess', otherRun.secret]) {
    expect(await addAnna({ [SECRET_HEADER]: secret })).toEqual([401, 'wrong-secret']);
  }
  expect(await call('players.list')).toEqual([]);
});

test('a foreign Origin or Host gets no write, no secret and no events', async () => {
  const { addAnna, askSecret, listen, call, port, url } = await start();
  const rebound = `club.example:${port}`;
  const foreign = [
    { origin: 'https://club.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { host: rebound, origin: `http://${rebound}` },
    { host: `localhost.example:${port}`, origin: `http://localhost.example:${port}` },
  ];
  for (const headers of foreign) {
    expect(await addAnna(headers)).toEqual([403, 'foreign-page']);
    expect((await askSecret(headers)).status).toBe(403);
    expect(String((await once(listen(headers.origin), 'error'))[0])).toContain('403');
  }
  expect(await addAnna({ origin: null })).toEqual([403, 'foreign-page']);
  expect((await rawRequest(url, { headers: { host: rebound } })).status).toBe(403);
  expect(await call('players.list')).toEqual([]);
});

test('an oversized or unreadable body is refused, and the host goes on', async () => {
  const { addAnna } = await start();
  const size = inputLimit('players.add') + 1;
  expect(await addAnna({ 'content-length': String(size) }, new Uint8Array(1))).toEqual([413, 'too-large']);
  expect(await addAnna({ 'transfer-encoding': 'chunked' }, new Uint8Array(size))).toEqual([413, 'too-large']);
  expect(await addAnna({}, '{"name": "Anna"}')).toEqual([400, 'unreadable-request']);
  expect(await addAnna()).toEqual([200, undefined]);
});

test('no path leads outside the app’s files', async () => {
  const { url, folder } = await start();
  const outside = [
    '/../club.sqlite',
    '/..%2fclub.sqlite',
    '/%2e%2e/club.sqlite',
    '/..%5cclub.sqlite',
    '/..%2fpages-private/notes.txt',
  ];
  for (const path of [...outside, `/${encodeURIComponent(join(folder, 'club.sqlite'))}`, '/index.html%00', '/%']) {
    // The HTTP adapter turns some of them away before they reach the files.
    expect((await rawRequest(url, { path })).status, path).toBeOneOf([400, 404]);
  }
  const { status, headers } = await rawRequest(url);
  expect([status, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test('bytes cross both ways: a backup of one club restores another', async () => {
  const [from, to] = [await start(), await start()];
  await from.addAnna();
  await to.call('safety.restore', { bytes: (await from.call('safety.backUp')).bytes });
  expect(await to.call('players.list')).toMatchObject([{ name: 'Anna' }]);
});

test('a port that is taken is named', async () => {
  const { port } = await start();
  await expect(startBrowserHost({ folder: scratchFolder(), port: Number(port) })).rejects.toThrow(
    `Port ${port} is already in use by another program.`,
  );
});
