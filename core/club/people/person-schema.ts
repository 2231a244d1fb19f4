import { z } from 'zod';
import { MOST_CATEGORIES } from './player.ts';

export const details = {
  club: z.string().nullable().optional(),
  categories: z.array(z.string()).max(MOST_CATEGORIES).readonly().optional(),
  // Any number or text passes here, so that the handler can name one that is no ranking.
  ranking: z.union([z.number(), z.string()]).nullable().optional(),
  guest: z.boolean().optional(),
  passNumber: z.string().nullable().optional(),
  birthYear: z.union([z.number(), z.string()]).nullable().optional(),
};

export const personSchema = z.object({ name: z.string(), ...details });
