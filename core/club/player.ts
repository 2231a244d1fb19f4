import { Refusal } from '../refusal.ts';
import type { Level } from '../vocabulary.ts';
import type { KitName } from './kit.ts';

export type PlayerId = number;

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  readonly kit: KitName;
  /** Null for a person. */
  readonly computer: Level | null;
  readonly archived: boolean;
}

export const MAX_NAME_LENGTH = 80;

/** A name as it is stored: composed, on one line, without invisible marks or stray spaces. */
export function tidyName(name: string): string {
  return name
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export function nameKey(name: string): string {
  return tidyName(name).normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll(' ', '');
}

/** The tidied name of a player, competition or season; refuses one that is empty or too long. */
export function checkedName(typed: string): string {
  const name = tidyName(typed);
  if (name === '') {
    throw new Refusal('name-empty', { en: 'The name is empty.', de: 'Der Name ist leer.' });
  }
  if (name.length > MAX_NAME_LENGTH) {
    throw new Refusal('name-too-long', {
      en: `The name “${name.slice(0, 20)}…” is longer than ${MAX_NAME_LENGTH} characters.`,
      de: `Der Name „${name.slice(0, 20)}…“ ist länger als ${MAX_NAME_LENGTH} Zeichen.`,
    });
  }
  return name;
}
