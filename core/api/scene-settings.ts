import { z } from 'zod';

export const sceneSettings = z.object({});
