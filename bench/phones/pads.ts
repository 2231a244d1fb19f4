import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../core/random.ts';
import { inEnglish } from '../../core/text/translate.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { ScriptedPad } from './scripted-pad.ts';

/** Runs `work` while each table of a competition has a score pad, whose results count at once. */
export async function withPads<Value>(
  call: ScriptCaller,
  competitionId: number,
  url: string,
  work: (pads: readonly ScriptedPad[]) => Promise<Value>,
): Promise<Value> {
  await call('rights.setPads', { competitionId, pads: 'at-once' });
  const { rights } = await call('rights.list', { competitionId });
  const pads = rights.map(({ secret }) => new ScriptedPad(url, secret));
  return work(pads).finally(() => {
    for (const pad of pads) pad.close();
  });
}

/**
 * Sends results from every pad until `isOver`, and cuts some connections just after sending. No two results have the
 * same home goals, so that number identifies a result. Resolves to the numbers of the confirmed ones.
 */
export async function sendResults(
  pads: readonly ScriptedPad[],
  random: Random,
  isOver: () => boolean,
): Promise<number[]> {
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

/** Counts the confirmed results that are not exactly once among the fixtures and exactly once in the history. */
export async function countLostOrDoubled(
  call: ScriptCaller,
  id: number,
  confirmed: readonly number[],
): Promise<number> {
  const { rounds } = await call('competitions.fixtures', { id, only: 'settled', limit: 10_000 });
  const stored = rounds.flatMap(({ fixtures }) => fixtures).map(({ score }) => score?.goals.home);
  const history = await call('competitions.history', { id, limit: 10_000 });
  const isOnce = (home: number): boolean =>
    stored.filter((goals) => goals === home).length === 1 &&
    history.filter(({ text }) => inEnglish(text).includes(` ${home}:0`)).length === 1;
  return confirmed.filter((home) => !isOnce(home)).length;
}
