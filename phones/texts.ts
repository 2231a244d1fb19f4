import i18next from 'i18next';
import { type Language, languageOf, type Translated } from '../core/language.ts';
import { controller as controllerDe } from '../core/text/de/controller.ts';
import { pads as padsDe } from '../core/text/de/pads.ts';
import { phones as de } from '../core/text/de/phones.ts';
import { report as reportDe } from '../core/text/de/report.ts';
import { controller as controllerEn } from '../core/text/en/controller.ts';
import { pads as padsEn } from '../core/text/en/pads.ts';
import { phones as en } from '../core/text/en/phones.ts';
import { report as reportEn } from '../core/text/en/report.ts';

/** Each phone reads its own language, and loads only the phones' part of the catalogue. */
export const language: Language = languageOf(navigator.language);

const resources = {
  en: { phones: en, pads: padsEn, controller: controllerEn, report: reportEn },
  de: { phones: de, pads: padsDe, controller: controllerDe, report: reportDe },
};
void i18next.init({ resources, lng: language, initAsync: false, interpolation: { escapeValue: false } });

export const t = i18next.getFixedT(language, 'phones');

export const padText = i18next.getFixedT(language, 'pads');
export const controllerText = i18next.getFixedT(language, 'controller');
export const foulName = i18next.getFixedT(language, 'report', 'foulNames');

export const say = (text: Translated): string => text[language];
