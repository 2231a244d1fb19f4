import i18next from 'i18next';
import { useLayoutEffect } from 'react';
import { useSettings } from '../api/settings.ts';
import { systemLanguage } from '../locales/language.ts';

/** Keeps the page in the chosen language and theme. */
export function useAppearance(): void {
  const [{ language, theme }] = useSettings('appearance');
  useLayoutEffect(() => {
    const spoken = language === 'system' ? systemLanguage() : language;
    void i18next.changeLanguage(spoken);
    document.documentElement.lang = spoken;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
}
