import type { fileCalls } from '../../core/api/files.ts';
import type { Handlers } from './context.ts';

export const fileHandlers: Handlers<typeof fileCalls> = {};
