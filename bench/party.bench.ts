import type { Measurement } from './measurement.ts';
import { measureGames } from './party/games.ts';
import { measureHandicaps } from './party/handicaps.ts';
import { measurePuzzles } from './party/puzzles.ts';
import { measureWeaknesses } from './party/weaknesses.ts';

export const measure = async (): Promise<Measurement[]> => [
  ...(await measureHandicaps()),
  ...(await measureGames()),
  ...(await measurePuzzles()),
  ...(await measureWeaknesses()),
];
