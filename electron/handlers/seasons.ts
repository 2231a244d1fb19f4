import type { seasonCalls } from '../../core/api/seasons.ts';
import type { Handlers } from './context.ts';

export const seasonHandlers: Handlers<typeof seasonCalls> = {};
