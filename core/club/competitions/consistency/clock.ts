import { z } from 'zod';

/** This is not in `hall-clock.ts`, because the phones load that file and should not load zod. */
export const hallClockSchema = z.object({
  halfSeconds: z.number().positive(),
  elapsedMs: z.number().min(0),
  runningSince: z.number().nullable(),
});
