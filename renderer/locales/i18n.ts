import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { de } from './de.ts';
import { en } from './en.ts';
import { systemLanguage } from './language.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: typeof en;
  }
}

void i18next.use(initReactI18next).init({
  resources: { en, de },
  lng: systemLanguage(),
  fallbackLng: 'en',
  defaultNS: 'common',
  initAsync: false,
  // React escapes what it shows; escaping here too would garble names such as O'Neil.
  interpolation: { escapeValue: false },
});
