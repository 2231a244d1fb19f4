import { z } from 'zod';

export const playSettings = z.object({});
