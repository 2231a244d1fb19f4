import type { learn as english } from '../en/learn.ts';
import type { Translation } from '../translation.ts';

export const learn: Translation<typeof english> = {};
