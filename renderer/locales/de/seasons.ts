import type { seasons as english } from '../en/seasons.ts';
import type { Translation } from '../translation.ts';

export const seasons: Translation<typeof english> = {};
