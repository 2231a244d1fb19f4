import type { z } from 'zod';
import { refusal } from '../../core/refusal.ts';

/** The schema also fills in the fields that an earlier release did not store. */
export function parseStored<Schema extends z.ZodType>(schema: Schema, json: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw refusal('damaged-match');
  }
}
