import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../core/random.ts';
import { startHostProcess } from '../scripts/app/host-process.ts';
import { withScratchFolder } from '../scripts/app/scratch-folder.ts';
import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { fixturesOnTables, numberedNames, saveMs, saveOnTables } from './competitions.ts';
import { atMost, elapsedMs, type Measurement, median, percentile, sum, timesDuring } from './measurement.ts';
import { type Crowd, withCrowd } from './phones/crowd.ts';
import { countLostOrDoubled, sendResults, withPads } from './phones/pads.ts';
import type { ScriptedPad } from './phones/scripted-pad.ts';
import { touchDelay } from './phones/touches.ts';

const PLAYERS = 256;
const TABLES = 64;
const [SMALL_CROWD, LARGE_CROWD] = [250, 1_000];
const TIMED_RESULTS = 20;
const SAVES = 40;
const KILLS = 6;

/** The laptop that runs the championship. */
interface Laptop {
  readonly competitionId: number;
  readonly call: ScriptCaller;
  /** Kills the host and starts it again. */
  crash(): Promise<void>;
}

const random = createRandom(1);

const ms = (times: readonly number[], share = 0.5): string => `${percentile(times, share).toFixed(1)} ms`;

const reach = (result: string, onlookers: number, times: readonly number[]): Measurement =>
  atMost(
    `${result} reaches the last of ${onlookers} onlookers, worst of ${times.length} (ms)`,
    Math.max(...times),
    1_000,
    `median ${ms(times)}; ${PLAYERS} players on ${TABLES} tables, loopback`,
  );

/** Enters results at uneven moments, about as fast as anyone can type them, and times each save. */
async function typeResults({ call, competitionId }: Laptop): Promise<number[]> {
  const times: number[] = [];
  while (times.length < SAVES) {
    await sleep(random.between(200, 600));
    times.push(...(await saveOnTables(call, competitionId, 1)));
  }
  return times;
}

async function resultsFromLaptop({ call, competitionId }: Laptop, crowd: Crowd): Promise<Measurement[]> {
  const [saving, reaching, waiting]: [number[], number[], number[]] = [[], [], []];
  while (saving.length < TIMED_RESULTS) {
    const [fixtureId = 0] = await fixturesOnTables(call, competitionId);
    const seen = elapsedMs(crowd.allSeen);
    saving.push(await saveMs(call, fixtureId));
    waiting.push(Math.max(...(await timesDuring(seen, 10, () => call('settings.get')))));
    reaching.push(await seen);
  }
  return [
    reach('A result from the laptop', SMALL_CROWD, reaching),
    atMost('Saving those results, median (ms)', median(saving), 50),
    atMost('Longest wait for the organiser while their pages update, median (ms)', median(waiting), 100),
  ];
}

async function resultsFromPads(
  laptop: Laptop,
  crowd: Crowd,
  pads: readonly ScriptedPad[],
  alone: readonly number[],
): Promise<Measurement[]> {
  const countGoal = (): void => pads[random.integer(0, pads.length - 1)]?.countGoal({ home: 1, away: Date.now() % 9 });
  const goals = setInterval(countGoal, 250);
  try {
    const reaching: number[] = [];
    while (reaching.length < TIMED_RESULTS) {
      const pad = pads.find(({ match }) => match);
      const match = pad?.match;
      if (!match) throw new Error('No pad has a match.');
      reaching.push(await elapsedMs(() => Promise.all([pad.send(match, { home: 2, away: 1 }), crowd.allSeen()])));
    }
    const meanwhile = await typeResults(laptop);
    return [
      reach("A pad's result", LARGE_CROWD, reaching),
      atMost(
        'Saving at the laptop meanwhile, over saving without phones; medians',
        median(meanwhile) / median(alone),
        3,
        `${ms(meanwhile)} over ${ms(alone)}; 95th percentiles ${ms(meanwhile, 0.95)} and ${ms(alone, 0.95)}`,
      ),
    ];
  } finally {
    clearInterval(goals);
  }
}

async function resultsDuringKills(laptop: Laptop, crowd: Crowd, pads: readonly ScriptedPad[]): Promise<Measurement> {
  let kills = 0;
  const sending = sendResults(pads, random, () => kills === KILLS);
  for (; kills < KILLS; kills++) {
    await sleep(3_000);
    crowd.cutSome();
    await sleep(2_000 * random.next());
    await laptop.crash();
  }
  const confirmed = await sending;
  return atMost(
    `Confirmed results that are not there exactly once, from ${TABLES} pads`,
    await countLostOrDoubled(laptop.call, laptop.competitionId, confirmed),
    0,
    `${confirmed.length} confirmed, ${sum(pads, (pad) => pad.repeats)} sent again, ${KILLS} kills, ${LARGE_CROWD} onlookers`,
  );
}

/** The compressed size of a page and of the files that it links to. */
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

async function championship(folder: string): Promise<Measurement[]> {
  let host = await startHostProcess({ folder });
  try {
    const entrants = numberedNames(PLAYERS, 'Player number');
    const hall = { tables: Array<'real'>(TABLES).fill('real') };
    const { id: competitionId } = await host.call('competitions.create', {
      name: 'Championship',
      preset: 'open',
      entrants,
      hall,
      seed: 1,
    });
    const laptop: Laptop = {
      competitionId,
      get call() {
        return host.call;
      },
      async crash() {
        await host.stop('SIGKILL');
        host = await startHostProcess({ folder });
      },
    };
    // The host is warmed up first, so that saves with and without phones can be compared.
    await saveOnTables(host.call, competitionId, TIMED_RESULTS);
    const alone = await typeResults(laptop);

    await host.call('hall.startPhones', { competitionId, address: '127.0.0.1' });
    const url = (await host.call('hall.phones')).serving?.url ?? '';
    return [
      ...(await withCrowd(url, SMALL_CROWD, (crowd) => resultsFromLaptop(laptop, crowd))),
      ...(await withPads(host.call, competitionId, url, (pads) =>
        withCrowd(url, LARGE_CROWD, async (crowd) => [
          ...(await resultsFromPads(laptop, crowd, pads, alone)),
          await resultsDuringKills(laptop, crowd, pads),
        ]),
      )),
      atMost("The pad's page, compressed (kB)", (await pageBytes(new URL('pad/', url))) / 1_000, 120),
    ];
  } finally {
    await host.stop();
  }
}

export const measure = async (): Promise<Measurement[]> => [
  ...(await withScratchFolder(championship)),
  await touchDelay(),
];
