import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HTTP_PATHS } from '../../../core/api/http.ts';
import { VIEW_PATH } from '../../../core/api/live-page.ts';
import { LINK_PATHS } from '../../../core/api/phone-link.ts';
import { scriptCallerOf } from '../../../scripts/app/script-caller.ts';
import { startService } from '../../service.ts';
import { scratchFolder } from '../../testing/test-club.ts';
import { rawRequest } from '../web/testing/raw-request.ts';
import { listNetworks } from './networks.ts';
import { connectPhone, eventually } from './testing/served-hall.ts';

const address = '127.0.0.1';

async function hall() {
  const service = await startService(scratchFolder(), { emit: () => {}, log: console.error });
  onTestFinished(service.stop);
  const call = scriptCallerOf(service.dispatch);
  const create = async (name, names) => {
    const entrants = (await call('players.ensure', { people: names })).map(({ id }) => id);
    return (await call('competitions.create', { name, entrants, hall: { tables: ['real'] } })).id;
  };
  const id = await create('Club night', ['Anna', 'Ben', 'Carla']);
  const otherId = await create('Private cup', ['Xaver', 'Yvonne']);
  const serve = async (competitionId = id) => {
    await call('hall.startPhones', { competitionId, address });
    return new URL((await call('hall.phones')).serving.url).origin;
  };
  return { call, id, otherId, serve };
}

const viewAt = async (origin, tab = 'now') => JSON.parse((await rawRequest(`${origin}${VIEW_PATH}?tab=${tab}`)).bytes);

test('the page is off until it is turned on, and gone once it is turned off', async () => {
  const { call, serve } = await hall();
  expect((await call('hall.phones')).serving).toBeNull();
  const news = (await fetch((await serve()) + LINK_PATHS.onlooker)).text();
  await Promise.all([expect(news).rejects.toThrow(), call('hall.stopPhones')]);
  expect((await call('hall.phones')).serving).toBeNull();
});

test('it shows the chosen competition alone', async () => {
  const { serve, otherId } = await hall();
  const origin = await serve();
  const { bytes } = await rawRequest(`${origin}${VIEW_PATH}?competition=${otherId}`, {
    headers: { 'accept-encoding': 'gzip' },
  });
  const text = String(gunzipSync(bytes));
  expect(JSON.parse(text)).toMatchObject({ name: 'Club night', part: { playing: [{ table: 1 }] } });
  expect(text).not.toMatch(/Xaver|Private|rating/);
  expect((await viewAt(await serve(otherId))).name).toBe('Private cup');
});

test('it offers no write, no secret and none of the app’s files', async () => {
  const origin = await (await hall()).serve();
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE']) {
    for (const path of [HTTP_PATHS.proof, `${HTTP_PATHS.calls}/players.add`, VIEW_PATH]) {
      expect((await rawRequest(origin, { method, path, headers: { origin } })).status).toBe(405);
    }
  }
  for (const path of [HTTP_PATHS.proof, '/..%2frenderer/index.html', '/..%2f..%2fpackage.json']) {
    expect((await rawRequest(origin, { path })).status).toBe(404);
  }
  expect((await rawRequest(origin + VIEW_PATH, { headers: { host: 'club.example' } })).status).toBe(403);
});

test('a phone hears of a result', async () => {
  const { call, id, serve } = await hall();
  const origin = await serve();
  const { heard } = await connectPhone(origin, { path: LINK_PATHS.onlooker });
  await eventually(() => expect(heard[0]).toMatchObject({ type: 'news' }));
  const { tables } = await call('competitions.matchDay', { id });
  await call('results.enter', { fixtureId: tables[0].fixture.id, goals: { home: 3, away: 2 } });
  await eventually(() => expect(heard.at(-1)).not.toEqual(heard[0]));
  expect((await viewAt(origin, 'results')).part.sections).toMatchObject([{ rows: [{ score: '3:2' }] }]);
  expect((await viewAt(origin, 'standings')).part.sections[0].rows[0]).toMatchObject({ goals: '3:2', points: '2' });
});

test('a refused start leaves the page as it was', async () => {
  const { call, id, serve } = await hall();
  const origin = await serve();
  await expect(serve(999)).rejects.toMatchObject({ code: 'unknown-competition' });
  await expect(call('hall.startPhones', { competitionId: id, address: '127.0.0.9' })).rejects.toMatchObject({
    code: 'unknown-network',
  });
  expect((await viewAt(origin)).name).toBe('Club night');
});

test('switches pressed at once take their turns', async () => {
  const { call, id, otherId } = await hall();
  const start = (competitionId) => call('hall.startPhones', { competitionId, address });
  await Promise.all([start(id), call('hall.stopPhones'), start(otherId)]);
  expect((await call('hall.phones')).serving.competitionId).toBe(otherId);
});

test.each([
  ['deleting the competition', (call, id) => call('competitions.delete', { id })],
  [
    'restoring a backup',
    async (call) => call('safety.restore', await call('safety.backUp').then(({ bytes }) => ({ bytes }))),
  ],
])('%s takes the page down', async (_, change) => {
  const { call, id, serve } = await hall();
  await serve();
  await change(call, id);
  await vi.waitFor(async () => expect((await call('hall.phones')).serving).toBeNull(), { timeout: 60_000 });
});

test('the hall’s likeliest network is offered first', () => {
  const v4 = (ip, internal = false) => [{ family: 'IPv4', address: ip, internal }];
  const networks = listNetworks({
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    eth0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, ...v4('203.0.113.5')],
    'Wi-Fi': v4('192.168.1.20'),
  });
  expect(networks.map(({ name }) => name)).toEqual(['Wi-Fi', 'eth0', 'docker0', 'lo']);
});
