import { z } from 'zod';
import type { RefusalData } from '../refusal.ts';
import { nothing, task } from './call.ts';

export const BACKUP_EXTENSION = 'tippclub';

export const BACKUP_REASONS = [
  'automatic',
  'by-hand',
  'before-migration',
  'before-restore',
  'before-removal',
  'rescued',
] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  /** Its file's name in the club's `backups` folder. */
  readonly name: string;
  readonly reason: BackupReason;
  readonly takenAt: number;
  readonly size: number;
}

export interface SecondCopyStatus {
  /** Null while there is no second copy. */
  readonly folder: string | null;
  /** The organiser has said that he wants none. */
  readonly isDeclined: boolean;
  /** The latest copy in that folder, while it can be reached. */
  readonly file: string | null;
  readonly writtenAt: number | null;
  /** Why the copy has stopped, while it has. */
  readonly trouble: RefusalData | null;
}

export interface SafetyStatus {
  readonly folder: string;
  /** Why the database cannot be used, while it cannot. */
  readonly trouble: RefusalData | null;
  /** Why the last automatic backup failed, if it did. */
  readonly backupTrouble: RefusalData | null;
  /** Newest first. */
  readonly backups: readonly Backup[];
  /** Null outside the running app. */
  readonly secondCopy: SecondCopyStatus | null;
  /** The sample's results do not count as results here. */
  readonly holds: 'nothing' | 'names' | 'results';
}

/** Restores in spite of `backup-partly-damaged`. The damaged competitions are restored too, and marked as damaged. */
const withDamaged = z.boolean().optional();

/** These are tasks because they must answer while the database is closed. */
export const safetyCalls = {
  'safety.status': task(nothing).returns<SafetyStatus>(),
  /** The whole club as one file. */
  'safety.backUp': task(nothing).returns<{ name: string; bytes: Uint8Array }>(),
  'safety.restore': task(
    z.union([
      z.object({ name: z.string(), withDamaged }),
      z.object({ secondCopy: z.literal(true), withDamaged }),
      z.object({ bytes: z.instanceof<new () => Uint8Array>(Uint8Array), withDamaged }),
    ]),
  ).returns<void>(),
  /** Sticks and synchronised folders to offer for the second copy. */
  'safety.likelyFolders': task(nothing).returns<string[]>(),
  /** A null folder means that the organiser wants no second copy. */
  'safety.chooseCopy': task(z.object({ folder: z.string().trim().max(4_096).nullable() })).returns<void>(),
  'safety.retry': task(nothing).returns<void>(),
  /** Moves a database that cannot be opened aside, and starts an empty club. */
  'safety.startAfresh': task(nothing).returns<void>(),
};
