import { z } from 'zod';

/** It is apart from `hall-clock.ts`, which the phones load, so that they need no zod. */
export const hallClockSchema = z.object({
  halfSeconds: z.number().positive(),
  elapsedMs: z.number().min(0),
  runningSince: z.number().nullable(),
});
