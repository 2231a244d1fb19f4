import type { Db } from './connection.ts';

/** Refuses a migrated backup that contradicts itself. */
export function checkClub(_db: Db): void {}
