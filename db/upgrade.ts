import { unlessDamaged } from './competitions/damage.ts';
import { loadCompetition, writeDerived } from './competitions/store.ts';
import type { Db } from './connection.ts';
import { rewriteFeats } from './feats.ts';
import { type Migration, migrate } from './migrations/migrate.ts';

/** A newer release may work out places, progress and feats differently, so their stored copies are written again. */
export function upgrade(db: Db, migrations: readonly Migration[]): void {
  db.transaction(() => {
    migrate(db, migrations);
    for (const id of db.prepare<[], number>('SELECT id FROM competitions').pluck().all())
      unlessDamaged(() => writeDerived(db, loadCompetition(db, id)));
    rewriteFeats(db);
  }).immediate();
}
