import { causeOf, Refusal, refusal } from '../../core/refusal.ts';
import { checkClub, checkSchema } from '../check-club.ts';
import { removeDatabase } from '../club-files.ts';
import { connect, type Db, inspect } from '../connection.ts';
import { type Migration, migrate } from '../migrations/migrate.ts';
import { explained } from '../trouble.ts';
import { expand } from './backup-file.ts';

function check(file: string, newestFormat: number): void {
  try {
    if (inspect(file, newestFormat, 'integrity_check') === 0) throw refusal('backup-unreadable');
  } catch (error) {
    const cause = explained(error, file);
    const code = cause instanceof Refusal ? cause.code : '';
    if (code === 'database-damaged' || code === 'database-foreign') throw refusal('backup-unreadable');
    if (code !== 'database-newer') throw cause;
    throw refusal('backup-newer');
  }
}

function bringUpToDate(db: Db, migrations: readonly Migration[]): void {
  try {
    migrate(db, migrations);
  } catch (error) {
    const cause = explained(error, db.name);
    throw cause instanceof Refusal ? cause : refusal('backup-unreadable/migration', { detail: causeOf(cause) });
  }
}

/** Opens a backup as a checked, up-to-date copy at `file`, so that a bad one is refused before the club is touched. */
export async function withCheckedCopy(
  file: string,
  bytes: Uint8Array,
  { migrations, withDamaged }: { migrations: readonly Migration[]; withDamaged: boolean },
  use: (db: Db) => Promise<void>,
): Promise<void> {
  let db: Db | undefined;
  try {
    removeDatabase(file);
    await expand(bytes, file);
    check(file, migrations.length);
    db = connect(file);
    checkSchema(db, migrations);
    bringUpToDate(db, migrations);
    db.transaction(checkClub)(db, withDamaged);
    await use(db);
  } finally {
    db?.close();
    removeDatabase(file);
  }
}
