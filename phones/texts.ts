import i18next, { type Resource } from 'i18next';
import { type Language, languageOf } from '../core/language.ts';

/** Each phone reads its own language. The host words its messages, so a phone needs only these parts of the catalogue. */
export const language: Language = languageOf(navigator.language);

const parts = import.meta.glob<Resource[string]>('../core/text/*/{phones,pads,controller,report}.ts', { eager: true });
const ownParts = Object.entries(parts).flatMap(([path, part]) => (path.includes(`/${language}/`) ? part : []));
const resources = { [language]: Object.assign({}, ...ownParts) };
void i18next.init({ resources, lng: language, initAsync: false, interpolation: { escapeValue: false } });

export const t = i18next.getFixedT(language, 'phones');

export const padText = i18next.getFixedT(language, 'pads');
export const controllerText = i18next.getFixedT(language, 'controller');
export const foulName = i18next.getFixedT(language, 'report', 'foulNames');
