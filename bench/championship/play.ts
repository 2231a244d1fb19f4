import { setImmediate } from 'node:timers/promises';
import { callerOf } from '../../core/api/caller.ts';
import type { FixtureView } from '../../core/club/competitions/views/types.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { Club } from '../../db/club.ts';
import { createDispatch, type Dispatch, taskContext } from '../../electron/dispatch.ts';
import { PhonesPage } from '../../electron/hosts/phones/phones-page.ts';
import { CALL_EVERY_MS } from '../../electron/service.ts';
import { withScratchFolder } from '../../scripts/app/scratch-folder.ts';
import { type ScriptCaller, scriptCallerOf } from '../../scripts/app/script-caller.ts';
import { elapsedMs } from '../measurement.ts';
import { type FollowingPhone, followAsPhone } from './phone.ts';
import { DAYS, type Planned, setUp } from './programme.ts';
import { HallWitness } from './witness.ts';

const MINUTE_MS = 60_000;
/** A phone's traffic is counted after so many results, and after each that ends a round of the main competition. */
const RESULTS_A_PHONE = 150;

export interface ChampionshipRun {
  readonly witness: HallWitness;
  readonly saves: number[];
  readonly answerBytes: number[];
  readonly phoneBytes: number[];
  /** The time of each result, with what the match day foresaw just after it. */
  readonly outlooks: { at: number; dayEndsAt: number | null; finishAt: number | null }[];
}

/** The organiser has planned 13 minutes. Matches take a fifth more or less than a usual time of their own, and one in 30 half as long again. */
function lengthsIn(random: Random): () => number {
  const usual = random.between(11, 15);
  return () => usual * MINUTE_MS * Math.exp(random.normal(0.2)) * (random.next() < 1 / 30 ? 1.5 : 1);
}

/** Nobody plays before the start or during lunch. */
function endOf(calledAt: number, length: number): number {
  const day = DAYS.findLast(({ start }) => start <= calledAt) ?? DAYS[0];
  const [start, { from = 0, to = 0 } = {}] = [Math.max(calledAt, day?.start ?? 0), day?.lunch];
  return start >= to || start + length <= from ? start + length : start + length + to - Math.max(start, from);
}

async function settleTies(call: ScriptCaller, id: number): Promise<void> {
  for (const { stage, entrants, required } of (await call('competitions.get', { id })).ties)
    if (required) {
      await call('ties.decide', { id, stage, entrantIds: entrants.map((one) => one.id), method: 'lots' });
      return settleTies(call, id);
    }
}

interface Hall {
  readonly call: ScriptCaller;
  readonly time: { now: number; writes: number };
  readonly planned: readonly Planned[];
  readonly phones: readonly FollowingPhone[];
}

async function playOut({ call, time, planned, phones }: Hall, random: Random): Promise<ChampionshipRun> {
  const [witness, length, mainId] = [new HallWitness(call, planned), lengthsIn(random), planned[0]?.id ?? 0];
  const played: ChampionshipRun = { witness, saves: [], answerBytes: [], phoneBytes: [], outlooks: [] };
  const ends = new Map<number, number>();
  const look = async (): Promise<void> => {
    await witness.look(time.now);
    for (const { id } of witness.called) if (!ends.has(id)) ends.set(id, Math.round(endOf(time.now, length())));
  };
  const finish = async ({ id: fixtureId, competitionId, needsWinner }: FixtureView): Promise<void> => {
    const goals = { home: random.integer(0, 6), away: random.integer(0, 6) };
    if (needsWinner && goals.home === goals.away) goals.home++;
    const save = async (): Promise<unknown> =>
      played.saves.push(await elapsedMs(() => call('results.enter', { fixtureId, goals })));
    const isLast = witness.called.filter((one) => one.competitionId === competitionId).length === 1;
    const isCounted = (isLast && competitionId === mainId) || played.saves.length % RESULTS_A_PHONE === 0;
    const phone = isCounted && phones[played.phoneBytes.length % phones.length];
    if (phone) played.phoneBytes.push(await phone.bytesAfter(save));
    else await save();
    if (isLast) await settleTies(call, competitionId);
    const day = await call('competitions.matchDay', { id: mainId });
    played.answerBytes.push(Buffer.byteLength(JSON.stringify(day)));
    played.outlooks.push({ at: time.now, dayEndsAt: day.dayEndsAt, finishAt: day.finishAt });
  };

  await look();
  let tick = time.now;
  while (played.outlooks.at(-1)?.finishAt !== null) {
    const endOfMatch = ({ id }: FixtureView): number => ends.get(id) ?? 0;
    const [next] = witness.called.toSorted((a, b) => endOfMatch(a) - endOfMatch(b));
    const writes = time.writes;
    time.now = Math.min(tick, next ? endOfMatch(next) : tick);
    if (time.now > (DAYS.at(-1)?.end ?? 0) + 600 * MINUTE_MS) throw new Error('The championship does not end.');
    witness.wait(time.now);
    if (next && time.now < tick) await finish(next);
    else {
      tick += CALL_EVERY_MS;
      await call('matchDay.callDue');
    }
    if (time.writes !== writes) await look();
    // SQLite's spent statements are only freed between tasks.
    await setImmediate();
  }
  return played;
}

/** Plays both days through the app's calls, on a clock of its own and with the service's timer. */
export const playChampionship = (
  seed: number,
  { reserves = false, withPhones = false } = {},
): Promise<ChampionshipRun> =>
  withScratchFolder(async (folder) => {
    const [club, random] = [await Club.open(folder), createRandom(seed)];
    const time = { now: (DAYS[0]?.start ?? 0) - 30 * MINUTE_MS - random.integer(0, CALL_EVERY_MS), writes: 0 };
    const emit = (): void => {
      time.writes++;
      page.refresh();
    };
    const [host, clock] = [{ emit, log: console.error }, () => time.now];
    const page: PhonesPage = new PhonesPage(
      callerOf((name, input) => dispatch(name, input)),
      taskContext(club, host, 'hall.phones', clock),
    );
    const dispatch: Dispatch = createDispatch(club, { ...host, phones: page }, clock);
    const call = scriptCallerOf(dispatch);
    const phones: FollowingPhone[] = [];
    try {
      const planned = await setUp(call, random, reserves);
      if (withPhones) {
        await page.start(planned[0]?.id ?? 0, '127.0.0.1');
        for (const tab of ['now', 'results', 'standings'] as const)
          phones.push(await followAsPhone(page.url ?? '', { tab, me: 'Player 100' }));
      }
      return await playOut({ call, time, planned, phones }, random);
    } finally {
      for (const phone of phones) phone.close();
      await page.quit();
      club.close();
    }
  });
