import type { Backup } from '../../core/api/safety.ts';

const KEPT_OF_EACH_REASON = 10;

/** Older automatic backups thin out: the last of each day, then of each month, named by a prefix of the ISO date. */
const TIERS = [
  { prefix: 'YYYY-MM-DD'.length, kept: 14 },
  { prefix: 'YYYY-MM'.length, kept: 12 },
];

/** All backups together may take this much, or this many times the club, whichever is more. */
const ROOM = { bytes: 1e9, clubs: 5 };

function keptByAge(backups: readonly Backup[]): Backup[] {
  const byReason = Map.groupBy(backups, ({ reason }) => reason);
  const kept = new Set([...byReason.values()].flatMap((ofReason) => ofReason.slice(0, KEPT_OF_EACH_REASON)));
  for (const tier of TIERS) {
    const periods = Map.groupBy(byReason.get('automatic') ?? [], ({ takenAt }) =>
      new Date(takenAt).toISOString().slice(0, tier.prefix),
    );
    for (const [last] of [...periods.values()].slice(0, tier.kept)) if (last) kept.add(last);
  }
  return backups.filter((backup) => kept.has(backup));
}

/**
 * The index of the backup to delete next: the one that leaves the smallest gap for its age. Recent backups then stay
 * dense and old ones sparse. The newest of each reason is deleted last.
 */
function leastMissed(backups: readonly Backup[]): number {
  const ages = backups.map(({ takenAt }) => Math.abs((backups[0]?.takenAt ?? 0) - takenAt) + 1);
  const losses = backups.map(({ reason }, at) => {
    if (at === 0) return Number.POSITIVE_INFINITY;
    const [newer = 0, older = Number.POSITIVE_INFINITY] = [ages[at - 1], ages[at + 1]];
    const gap = 1 - Math.min(newer, older) / Math.max(newer, older);
    return gap + Number(backups.findIndex((other) => other.reason === reason) === at);
  });
  return losses.indexOf(Math.min(...losses));
}

/** Which of the backups, given newest first, are no longer needed. */
export function outdated(backups: readonly Backup[], clubSize: number): Backup[] {
  const kept = keptByAge(backups);
  // After a fresh start the club is tiny, and the earlier club's backups must not all go for that.
  const room = Math.max(ROOM.bytes, ROOM.clubs * Math.max(clubSize, ...kept.map(({ size }) => size)));
  while (kept.reduce((sum, { size }) => sum + size, 0) > room) kept.splice(leastMissed(kept), 1);
  return backups.filter((backup) => !kept.includes(backup));
}
