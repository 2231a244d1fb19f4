import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { type Language, languageOf } from '../../core/language.ts';
import { causeOf, Refusal } from '../../core/refusal.ts';
import type { Phrase } from '../../core/text/phrase.ts';
import { inWords } from '../../core/text/translate.ts';

export const systemLanguage = (): Language => languageOf(navigator.language);

export function useLanguage(): Language {
  return languageOf(useTranslation().i18n.language);
}

export interface Say {
  (text: Phrase): string;
  (text: Phrase | null | undefined): string | undefined;
}

/** Returns a function that puts a phrase into the user's language. */
export function useSay(): Say {
  const language = useLanguage();
  return ((text) => inWords(text, language)) as Say;
}

/** Ends a write whose question the user has declined. */
export class CalledOff extends Error {}

/** The sentence to show for anything that was thrown. It is empty for a write that was called off. */
export function errorText(error: unknown): string {
  if (error instanceof CalledOff) return '';
  if (error instanceof Refusal) return inWords(error.text, languageOf(i18next.language));
  return i18next.t('fault', { cause: causeOf(error) });
}
