import { inflateRawSync } from 'node:zlib';
import type { z } from 'zod';
import { refusal } from '../../core/refusal.ts';

/** More than the longest replay takes. */
const MOST_INFLATED = 2 ** 21;

/** Reads JSON that is stored as text, or deflated. */
export const storedJson = (stored: unknown): unknown =>
  JSON.parse(
    String(stored instanceof Uint8Array ? inflateRawSync(stored, { maxOutputLength: MOST_INFLATED }) : stored),
  );

/** The schema also fills in the fields that an earlier release did not store. */
export function parseStored<Schema extends z.ZodType>(schema: Schema, stored: string | Uint8Array): z.output<Schema> {
  try {
    return schema.parse(storedJson(stored));
  } catch {
    throw refusal('damaged-match');
  }
}
