import { nameKey } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { bySide } from '../../../core/vocabulary.ts';
import type { Db } from '../../../db/connection.ts';
import { countedMatchesOf, namesKnownTo } from '../../../db/imports.ts';
import type { LeaguePlan } from '../../../files/import/plan/league-plan.ts';
import { sameResultsAs } from '../../../files/import/plan/same-results.ts';
import { withMisreadings } from '../../../files/import/read/decode.ts';
import type { Reading } from '../../../files/import/read/read-file.ts';
import { competitionSummary } from '../competitions/views.ts';

/**
 * Reports a problem if another competition has the same results, which would count twice in the ratings. `stored` maps
 * each name in the file to the name in the club.
 */
export function askIfStored(
  db: Db,
  { findings }: Reading,
  { changes, preview }: LeaguePlan,
  stored: ReadonlyMap<string, string>,
): void {
  if (findings.problems.listed.some(({ code }) => code === 'already-imported')) return;
  const rows = changes.added.flatMap(({ goals, date, decidedBy, ...sides }) =>
    goals && decidedBy !== 'walkover'
      ? { ...bySide((side) => changes.pairs?.get(sides[side]) ?? [sides[side]]), goals, date }
      : [],
  );
  if (rows.length === 0) return;
  const byKey = new Map(
    [...stored].flatMap(([inFile, name]) =>
      [name, ...withMisreadings(inFile)].map((one) => [nameKey(one), name] as const),
    ),
  );
  const byCompetition = Map.groupBy(countedMatchesOf(db, [...byKey.keys()]), ({ competitionId }) => competitionId);
  byCompetition.delete(preview.existingId ?? 0);
  if (byCompetition.size === 0) return;
  const isSame = sameResultsAs(rows);
  for (const [id, matches] of byCompetition) {
    // Its players may have been renamed or merged since it was imported.
    const renamed = new Map(
      [...namesKnownTo(db, id, [...stored.keys()])]
        .map(([key, today]) => [today, byKey.get(key)] as const)
        .filter(([, name]) => name),
    );
    const theirs = matches.map((match) => ({
      ...match,
      ...bySide((side) => match[side].map((name) => renamed.get(name) ?? name)),
    }));
    const { name, played } = competitionSummary(db, id);
    if (!isSame(theirs, played)) continue;
    findings.refused(refusal('already-imported/results', { name }));
    return;
  }
}
