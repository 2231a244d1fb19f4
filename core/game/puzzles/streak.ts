import { daysAfter } from '../../time-zone.ts';

/**
 * The days in a row among these, now and at most. A streak lives until the end of the day after its last one. Days that lie
 * ahead count too, so a clock that is set back loses nothing.
 */
export function streaksOf(solved: readonly string[], today: string): { streak: number; longestStreak: number } {
  const runs: { last: string; days: number }[] = [];
  for (const day of [...new Set(solved)].sort()) {
    const run = runs.at(-1);
    if (run && daysAfter(run.last, 1) === day) Object.assign(run, { last: day, days: run.days + 1 });
    else runs.push({ last: day, days: 1 });
  }
  return {
    streak: runs.find(({ last }) => last >= daysAfter(today, -1))?.days ?? 0,
    longestStreak: Math.max(0, ...runs.map(({ days }) => days)),
  };
}
