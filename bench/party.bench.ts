import type { Measurement } from './measurement.ts';
import { measureGames } from './party/games.ts';

export const measure = async (): Promise<Measurement[]> => [...(await measureGames())];
