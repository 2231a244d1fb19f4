import type { Db } from './connection.ts';

/** Its tables in the schema `laptop`, made at every opening unless they are there. */
export const wishTables = '';

/** Applies the wishes that this laptop knows to a backup that is about to become the club. */
export function keepWishes(_restored: Db): void {}
