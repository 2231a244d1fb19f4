import type { desktopCalls } from '../../core/api/desktop.ts';
import type { Handlers } from './context.ts';

export const desktopHandlers: Handlers<typeof desktopCalls> = {};
