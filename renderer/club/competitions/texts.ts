import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Phrase } from '../../../core/text/phrase.ts';
import { inWords } from '../../../core/text/translate.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { useLanguage } from '../../locales/language.ts';

export interface Texts {
  readonly t: TFunction<'competitions'>;
  /** The words that the screens share with the exports. */
  readonly term: TFunction<'tournament'>;
  /** Words a phrase that came with the data. */
  say(text: Phrase): string;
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
    say: (text) => inWords(text, language),
    sides: ({ home, away }) => ({ home: inWords(home.label, language), away: inWords(away.label, language) }),
  };
}
