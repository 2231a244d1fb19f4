import type { CareerSeason } from '../../../core/api/careers.ts';
import type { EarnedMedal, Medal } from '../../../core/medals.ts';
import type { Db } from '../../../db/connection.ts';
import { firstFeats } from '../../../db/feats.ts';

/** A season as it stands, with what only the medals need. */
export interface SeasonRecord {
  readonly record: CareerSeason;
  readonly isSeasonOver: boolean;
  /** The match that won the cup. */
  readonly cupFinal: number | null;
}

/** Each medal that the career has, from the first time that it was earned. `seasons` has the latest first. */
export function medalsOf(db: Db, careerId: number, seasons: readonly SeasonRecord[]): EarnedMedal[] {
  const first = (medal: Medal, earns: (season: SeasonRecord) => boolean): EarnedMedal[] => {
    const found = seasons.findLast(earns);
    return found ? [{ medal, season: found.record.number, matchId: medal === 'cup' ? found.cupFinal : null }] : [];
  };
  return [
    ...firstFeats(db, careerId),
    ...first('promotion', ({ record, isSeasonOver }) => isSeasonOver && record.moves === 'up'),
    ...first('cup', ({ record }) => record.wonCup),
    ...first('title', ({ record, isSeasonOver }) => isSeasonOver && record.division === 1 && record.place === 1),
  ];
}
