import type { Caller } from '../../core/api/caller.ts';

export const PLAYERS = 256;
export const TABLES = 64;

export async function createChampionship(call: Caller): Promise<number> {
  const names = Array.from({ length: PLAYERS }, (_, index) => `Player number ${index + 1}`);
  const entrants = (await call('players.ensure', { names })).map(({ id }) => id);
  const hall = { tables: Array<'real'>(TABLES).fill('real') };
  return (await call('competitions.create', { name: 'Championship', preset: 'open', entrants, hall, seed: 1 })).id;
}

/** Resolves to the milliseconds that saving took, and the moment at which it began. */
export async function enterResult(call: Caller, id: number): Promise<{ began: number; took: number }> {
  const { tables } = await call('competitions.matchDay', { id });
  const fixtureId = tables.find(({ fixture }) => fixture)?.fixture?.id ?? 0;
  const began = performance.now();
  await call('results.enter', { fixtureId, goals: { home: 3, away: 2 } });
  return { began, took: performance.now() - began };
}
