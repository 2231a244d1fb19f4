import type { safetyCalls } from '../../core/api/safety.ts';
import type { Handlers } from './context.ts';

export const safetyHandlers: Handlers<typeof safetyCalls> = {};
