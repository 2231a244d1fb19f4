import { type ChildProcess, fork } from 'node:child_process';
import { on } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../core/api/caller.ts';
import { createRandom } from '../core/random.ts';
import { inEnglish } from '../core/text/translate.ts';
import { type HostProcess, startHostProcess } from '../scripts/app/host-process.ts';
import { atMost, type Measurement, percentile } from './measurement.ts';
import { createChampionship, enterResult, PLAYERS, TABLES } from './phones/championship.ts';
import { ScriptedPad } from './phones/scripted-pad.ts';
import { touchDelay } from './phones/touches.ts';

const ONLOOKERS = 1_000;
const TIMED_RESULTS = 20;
const SAVES = 40;
const KILLS = 6;

const random = createRandom(1);

/** At uneven moments, a little slower than anyone can type scores. */
async function saveTimes(call: Caller, id: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < SAVES) {
    await sleep(200 + 400 * random.next());
    times.push((await enterResult(call, id)).took);
  }
  return times;
}

/** From a pad's Send until the last onlooker has downloaded the new view. */
async function reachTimes(pads: readonly ScriptedPad[], allSeen: AsyncIterator<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < TIMED_RESULTS) {
    const pad = pads.find(({ match }) => match);
    const began = performance.now();
    if (pad?.match) await Promise.all([pad.send(pad.match, { home: 2, away: 1 }), allSeen.next()]);
    times.push(performance.now() - began);
  }
  return times;
}

/** Every result has a score of its own, by which it is found again. Resolves to the home goals of those confirmed. */
async function playOn(pads: readonly ScriptedPad[], isOver: () => boolean): Promise<number[]> {
  const confirmed: number[] = [];
  let home = 10;
  const play = async (pad: ScriptedPad): Promise<void> => {
    while (!isOver()) {
      await sleep(8_000 * random.next());
      if (!pad.match) continue;
      const goals = { home: ++home, away: 0 };
      const receipt = pad.send(pad.match, goals);
      if (random.next() < 0.3) await sleep(10 * random.next()).then(() => pad.cut());
      if ((await receipt) !== 'refused') confirmed.push(goals.home);
    }
  };
  await Promise.all(pads.map(play));
  return confirmed;
}

async function countOnce(call: Caller, id: number, confirmed: readonly number[]): Promise<number> {
  const { rounds } = await call('competitions.fixtures', { id, only: 'settled', limit: 10_000 });
  const stored = rounds.flatMap(({ fixtures }) => fixtures).map(({ score }) => score?.goals.home);
  const history = await call('competitions.history', { id, limit: 10_000 });
  const isOnce = (home: number): boolean =>
    stored.filter((goals) => goals === home).length === 1 &&
    history.filter(({ text }) => inEnglish(text).includes(` ${home}:0`)).length === 1;
  return confirmed.filter(isOnce).length;
}

/** The page and all that it names, as they cross the network. */
async function pageBytes(page: URL): Promise<number> {
  const files = [...(await (await fetch(page)).text()).matchAll(/(?:src|href)="([^"]+)"/g)];
  const sizes = [page, ...files.map(([, path = '']) => new URL(path, page))].map(
    (url) =>
      new Promise<Buffer>((done) =>
        get(url, { headers: { 'accept-encoding': 'gzip' } }, (response) => done(buffer(response))),
      ),
  );
  return Buffer.concat(await Promise.all(sizes)).length;
}

async function fullHall(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-'));
  let host: HostProcess = await startHostProcess({ folder });
  let pads: ScriptedPad[] = [];
  let crowd: ChildProcess | undefined;
  try {
    const id = await createChampionship(host.call);
    for (let warm = 0; warm < TIMED_RESULTS; warm++) await enterResult(host.call, id);
    const alone = await saveTimes(host.call, id);

    await host.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
    await host.call('rights.setPads', { competitionId: id, pads: 'at-once' });
    const url = (await host.call('hall.phones')).serving?.url ?? '';
    pads = (await host.call('rights.list', { competitionId: id })).rights.map(
      ({ secret }) => new ScriptedPad(url, secret),
    );
    crowd = fork(join(import.meta.dirname, 'phones', 'onlookers.ts'), [url, String(ONLOOKERS)]);
    const allSeen = on(crowd, 'message');
    await allSeen.next();
    const goals = setInterval(
      () => pads[Math.floor(random.next() * pads.length)]?.countGoal({ home: 1, away: Date.now() % 9 }),
      250,
    );
    const reach = await reachTimes(pads, allSeen);
    const meanwhile = await saveTimes(host.call, id);
    clearInterval(goals);

    let isOver = false;
    const playing = playOn(pads, () => isOver);
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(3_000);
      crowd.send('cut');
      await sleep(2_000 * random.next());
      await host.stop('SIGKILL');
      host = await startHostProcess({ folder });
    }
    isOver = true;
    const confirmed = await playing;
    const repeats = pads.reduce((sum, pad) => sum + pad.repeats, 0);

    const ms = (times: number[], share: number): string => `${percentile(times, share).toFixed(1)} ms`;
    return [
      atMost(
        `Confirmed results that are not there exactly once, from ${TABLES} pads`,
        confirmed.length - (await countOnce(host.call, id, confirmed)),
        0,
        `${confirmed.length} confirmed, ${repeats} sent again, ${KILLS} kills, ${ONLOOKERS} onlookers`,
      ),
      atMost(
        `A pad's result reaches the last of ${ONLOOKERS} onlookers, worst of ${TIMED_RESULTS} (ms)`,
        Math.max(...reach),
        1_000,
        `median ${ms(reach, 0.5)}; an open of ${PLAYERS}`,
      ),
      atMost(
        'Saving at the laptop meanwhile, over saving without phones; medians',
        percentile(meanwhile, 0.5) / percentile(alone, 0.5),
        3,
        `${ms(meanwhile, 0.5)} over ${ms(alone, 0.5)}; 95th percentiles ${ms(meanwhile, 0.95)} and ${ms(alone, 0.95)}`,
      ),
      atMost("The pad's page, compressed (kB)", (await pageBytes(new URL('pad/', url))) / 1_000, 120),
    ];
  } finally {
    crowd?.kill();
    for (const pad of pads) pad.close();
    await host.stop();
    rmSync(folder, { recursive: true });
  }
}

export const measure = async (): Promise<Measurement[]> => [...(await fullHall()), await touchDelay()];
