import type { matchCalls } from '../../core/api/matches.ts';
import type { Handlers } from './context.ts';

export const matchHandlers: Handlers<typeof matchCalls> = {};
