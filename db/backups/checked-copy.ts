import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.ts';
import { connect, type Db, inspect } from '../connection.ts';
import { migrate } from '../migrations/migrate.ts';
import { explained } from '../trouble.ts';

const notABackup = (): Refusal =>
  new Refusal('backup-unreadable', {
    en: 'That file is damaged or is no Tipp Club backup, so nothing was restored.',
    de: 'Diese Datei ist beschädigt oder keine Tipp-Club-Sicherung, daher wurde nichts wiederhergestellt.',
  });

function check(file: string, newestFormat: number): void {
  try {
    if (inspect(file, newestFormat, 'integrity_check') === 0) throw notABackup();
  } catch (error) {
    const cause = explained(error, file);
    const code = cause instanceof Refusal ? cause.code : '';
    if (code === 'database-damaged' || code === 'database-foreign') throw notABackup();
    if (code !== 'database-newer') throw cause;
    throw new Refusal('backup-newer', {
      en: 'That backup was made by a newer Tipp Club; update Tipp Club to restore it.',
      de: 'Diese Sicherung stammt aus einem neueren Tipp Club; aktualisiere Tipp Club, um sie wiederherzustellen.',
    });
  }
}

/** Opens a backup as a checked, up-to-date scratch copy, so that a bad one is refused before the club is touched. */
export async function withCheckedCopy(
  bytes: Uint8Array,
  migrations: readonly string[],
  use: (db: Db) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-restore-'));
  const file = join(folder, 'backup.sqlite');
  let db: Db | undefined;
  try {
    writeFileSync(file, bytes);
    check(file, migrations.length);
    db = connect(file);
    migrate(db, migrations);
    await use(db);
  } finally {
    db?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
