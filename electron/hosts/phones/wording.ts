import type { HonoRequest } from 'hono';
import { type Language, languageOf } from '../../../core/language.ts';
import { isPhraseObject } from '../../../core/text/phrase.ts';
import { inWords } from '../../../core/text/translate.ts';

/** A phone names its language in the address. */
export const languageAsked = (request: HonoRequest): Language => languageOf(request.query('language') ?? '');

/** JSON in which every phrase has become a string, because the whole catalogue is too large for a phone's page. */
export const wordedJson = (value: unknown, language: Language): string =>
  JSON.stringify(value, (_, part: unknown) => (isPhraseObject(part) ? inWords(part, language) : part));
