import { type Refusal, refusal } from '../refusal.ts';

const MEGABYTE = 1024 * 1024;
/** In bytes: a backup, which is a whole database. */
export const LARGEST_FILE = 1024 * MEGABYTE;

/** The largest input that a call takes over HTTP, in bytes. */
export const inputLimit = (call: string): number => (call === 'safety.restore' ? LARGEST_FILE : 32 * MEGABYTE);

export const tooLarge = (limit: number): Refusal => refusal('too-large', { megabytes: limit / MEGABYTE });
