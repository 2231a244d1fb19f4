import type { ListedResult } from '../../../core/club/competitions/listed-league.ts';
import type { Rules } from '../../../core/club/competitions/rules.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { countedGoals } from '../../counted-goals.ts';

/** A row of a file, or a fixture of a league. Equal players have equal names. */
export type Pairing = ListedResult;

/** A stored fixture as a file would list it. */
export function pairingOf(fixture: FixtureView, rules: Rules): Pairing {
  const { home, away, round, date, time, venue, score, status, absent, start } = fixture;
  const decider = score?.decider === 'regular-time' ? undefined : score?.decider;
  return {
    home: home.name ?? '',
    away: away.name ?? '',
    round,
    date: date ?? undefined,
    time: time ?? undefined,
    venue: venue ?? undefined,
    goals: absent === 'both' ? { home: 0, away: 0 } : countedGoals(fixture, rules),
    decidedBy: status === 'walkover' ? 'walkover' : decider,
    shootOut: score?.shootOut ?? undefined,
    start: start ?? undefined,
  };
}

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
