import type { hall as english } from '../en/hall.ts';
import type { Translation } from '../translation.ts';

export const hall: Translation<typeof english> = {};
