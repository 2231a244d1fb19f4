import i18next from 'i18next';
import { type Language, languageOf } from '../core/language.ts';
import type { Phrase } from '../core/text/phrase.ts';
import { inWords } from '../core/text/translate.ts';

/** Each phone reads its own language. */
export const language: Language = languageOf(navigator.language);

export const t = i18next.getFixedT(language, 'phones');

export const padText = i18next.getFixedT(language, 'pads');
export const controllerText = i18next.getFixedT(language, 'controller');
export const foulName = i18next.getFixedT(language, 'report', 'foulNames');

export const say = (text: Phrase): string => inWords(text, language);
