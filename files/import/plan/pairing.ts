import type { ListedResult } from '../../../core/club/competitions/listed-league.ts';
import type { BySide } from '../../../core/vocabulary.ts';

/** A row of a file, or a fixture of a league. Equal players have equal names. */
export type Pairing = ListedResult;

const swapped = ({ home, away }: BySide<number>): BySide<number> => ({ home: away, away: home });

/** The same match with its sides the other way round. */
export const turned = ({ home, away, goals, shootOut, start, ...rest }: Pairing): Pairing => ({
  ...rest,
  home: away,
  away: home,
  goals: goals && swapped(goals),
  shootOut: shootOut && swapped(shootOut),
  start: start && swapped(start),
});

export const goalsKey = ({ goals }: Pairing): string => `${goals?.home}:${goals?.away}`;
