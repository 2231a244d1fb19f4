import type { hallCalls } from '../../core/api/hall.ts';
import type { Handlers } from './context.ts';

export const hallHandlers: Handlers<typeof hallCalls> = {};
