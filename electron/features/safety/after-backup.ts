import type { Context, TaskContext } from '../../context.ts';

/** For a deletion that only a restore can take back. */
export async function afterBackup({ club, write }: TaskContext, remove: (context: Context) => void): Promise<void> {
  await club.backUp('before-removal');
  write(remove);
}
