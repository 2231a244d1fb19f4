import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { type Say, useSay } from '../../locales/language.ts';

export interface Texts {
  readonly t: TFunction<['competitions', 'common']>;
  /** The words that the screens share with the exports. */
  readonly term: TFunction<'tournament'>;
  readonly say: Say;
  /** A fixture's sides by name, or by where they will come from. */
  sides(fixture: FixtureView): BySide<string>;
}

export function useTexts(): Texts {
  const { t } = useTranslation(['competitions', 'common']);
  const { t: term } = useTranslation('tournament');
  const say = useSay();
  return { t, term, say, sides: ({ home, away }) => ({ home: say(home.label), away: say(away.label) }) };
}
