import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Translated } from '../../../core/language.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { useLanguage } from '../../locales/language.ts';

export interface Texts {
  readonly t: TFunction<'competitions'>;
  /** The words that the screens share with the exports. */
  readonly term: TFunction<'tournament'>;
  /** Picks the user's language from a label that came with the data. */
  say(text: Translated): string;
  /** A fixture's sides by name, or by where they will come from. */
  sides(fixture: FixtureView): BySide<string>;
}

export function useTexts(): Texts {
  const { t } = useTranslation('competitions');
  const { t: term } = useTranslation('tournament');
  const language = useLanguage();
  return {
    t,
    term,
    say: (text) => text[language],
    sides: ({ home, away }) => ({ home: home.label[language], away: away.label[language] }),
  };
}
