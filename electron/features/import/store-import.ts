import { refusal } from '../../../core/refusal.ts';
import { dropBuffer } from '../../../db/import-buffer.ts';
import { recordImport, saveColumns } from '../../../db/imports.ts';
import { ensurePlayers } from '../../../db/players.ts';
import type { Reading } from '../../../files/import/read/read-file.ts';
import type { Context, FileContext } from '../../context.ts';
import { ensurePeople } from '../players/ensure.ts';
import type { ImportPlan } from './import-plan.ts';
import { storeIntoDrawn } from './into-drawn.ts';
import { areIdsFree, type PreparedLeague, prepareLeague, storeLeague } from './store-league.ts';

const MOST_ATTEMPTS = 5;

function write(
  { db, now }: Context,
  plan: ImportPlan,
  reading: Reading,
  prepared: PreparedLeague | null,
): number | null {
  const { league, drawn, names, preview } = plan;
  for (const [layout, choice] of reading.choices) saveColumns(db, layout, choice);
  if (drawn) storeIntoDrawn({ db, now }, drawn);
  if (preview.league?.isDrawn) return preview.league.existingId;
  if (!league) {
    ensurePeople(db, preview.players, { addCategories: true });
    return null;
  }
  if (prepared) {
    storeLeague(db, prepared, now);
    const listed = new Set(preview.players.map(({ name }) => name));
    const unlisted = league.club.filter(({ archived, onlyInCareer, erased }) => (archived || onlyInCareer) && !erased);
    ensurePlayers(
      db,
      unlisted.map(({ name }) => name).filter((name) => listed.has(name)),
    );
  }
  const id = (prepared?.after ?? league.before)?.id ?? null;
  if (id !== null) recordImport(db, id, league.file, names);
  return id;
}

/** Stores what was planned in one transaction. Returns the league's id, or null for a list of players. */
export function storeImport(context: FileContext, plan: ImportPlan, reading: Reading): number | null {
  const { league, hasChanges } = plan;
  reading.findings.insistOnNoProblem();
  try {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const prepared = league && hasChanges ? context.read(({ db, now }) => prepareLeague(db, league, now)) : null;
      const id = context.write((inner) =>
        prepared && !areIdsFree(inner.db, prepared) ? 'ids-taken' : write(inner, plan, reading, prepared),
      );
      if (id !== 'ids-taken') return id;
    }
  } finally {
    context.read(({ db }) => dropBuffer(db));
  }
  throw refusal('changed-meanwhile');
}
