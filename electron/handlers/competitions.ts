import type { competitionCalls } from '../../core/api/competitions.ts';
import type { Handlers } from './context.ts';

export const competitionHandlers: Handlers<typeof competitionCalls> = {};
