import { readFile } from 'node:fs/promises';
import { BACKUP_EXTENSION, type safetyCalls } from '../../core/api/safety.ts';
import { calendarDay } from '../../core/notation.ts';
import type { Handlers, TaskContext } from './context.ts';

/** After the database itself was swapped, every window reads everything again. */
function announce(call: keyof typeof safetyCalls, { club, host }: TaskContext): null {
  host.emit({ type: 'changed', call });
  if (club.trouble) throw club.trouble;
  return null;
}

export const safetyHandlers: Handlers<typeof safetyCalls> = {
  'safety.status': (_, { club }) => ({
    folder: club.folder,
    trouble: club.trouble?.toData() ?? null,
    backupTrouble: club.backupTrouble?.toData() ?? null,
    backups: club.backups.list(),
  }),
  'safety.backUp': async (_, { club }) => {
    const file = await club.backUp('by-hand');
    const name = `tipp-club-${calendarDay(Date.now())}.${BACKUP_EXTENSION}`;
    return { name, bytes: new Uint8Array(await readFile(file)) };
  },
  'safety.restore': async (backup, context) => {
    const { club, progress } = context;
    await club.restore('bytes' in backup ? backup.bytes : await readFile(club.backups.fileOf(backup.name)), progress);
    return announce('safety.restore', context);
  },
  'safety.retry': async (_, context) => {
    if (context.club.trouble) await context.club.reopen();
    return announce('safety.retry', context);
  },
  'safety.startAfresh': async (_, context) => {
    await context.club.startAfresh();
    return announce('safety.startAfresh', context);
  },
};
