import type { safety as english } from '../en/safety.ts';
import type { Translation } from '../translation.ts';

export const safety: Translation<typeof english> = {};
