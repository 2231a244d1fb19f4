import { parse } from 'node:path';
import { MAX_NAME_LENGTH, tidyName } from '../../../core/club/people/player.ts';

/** "Liga_2024.xlsx" suggests "Liga 2024". */
export const nameFromFile = (fileName: string): string =>
  tidyName(parse(fileName).name.replaceAll('_', ' ')).slice(0, MAX_NAME_LENGTH);
