import type { Backup } from '../../core/api/safety.ts';

const KEPT_OF_EACH_REASON = 10;

/** Older automatic backups thin out: the last of each day, then of each month, named by a prefix of the ISO date. */
const TIERS = [
  { prefix: 'YYYY-MM-DD'.length, kept: 14 },
  { prefix: 'YYYY-MM'.length, kept: 12 },
];

/** Which of the backups, given newest first, are no longer needed. */
export function outdated(backups: readonly Backup[]): Backup[] {
  const byReason = Map.groupBy(backups, ({ reason }) => reason);
  const kept = new Set([...byReason.values()].flatMap((ofReason) => ofReason.slice(0, KEPT_OF_EACH_REASON)));
  for (const tier of TIERS) {
    const periods = Map.groupBy(byReason.get('automatic') ?? [], ({ takenAt }) =>
      new Date(takenAt).toISOString().slice(0, tier.prefix),
    );
    for (const [last] of [...periods.values()].slice(0, tier.kept)) if (last) kept.add(last);
  }
  return backups.filter((backup) => !kept.has(backup));
}
