import type { players as english } from '../en/players.ts';
import type { Translation } from '../translation.ts';

export const players: Translation<typeof english> = {};
