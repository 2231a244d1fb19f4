import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { elapsedMs } from './measurement.ts';

export const numberedNames = (count: number, prefix = 'Player'): string[] =>
  Array.from({ length: count }, (_, at) => `${prefix} ${at + 1}`);

/** Enters a result, and resolves to the time that saving it took. */
export const saveMs = (call: ScriptCaller, fixtureId: number, goals = { home: 2, away: 1 }): Promise<number> =>
  elapsedMs(() => call('results.enter', { fixtureId, goals }));

export async function fixturesOnTables(call: ScriptCaller, id: number): Promise<number[]> {
  const { tables } = await call('competitions.matchDay', { id });
  return tables.flatMap(({ fixture }) => fixture?.id ?? []);
}

/** Enters the results on the first `tables` tables, and resolves to the time of each save. */
export async function saveOnTables(call: ScriptCaller, id: number, tables: number): Promise<number[]> {
  const times: number[] = [];
  for (const fixtureId of (await fixturesOnTables(call, id)).slice(0, tables))
    times.push(await saveMs(call, fixtureId));
  if (times.length < tables) throw new Error(`Only ${times.length} tables have a match.`);
  return times;
}
