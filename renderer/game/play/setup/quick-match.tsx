import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { LEVELS } from '../../../../core/vocabulary.ts';
import { MatchSetup } from './match-setup.tsx';

export function QuickMatch(): ReactNode {
  const { t } = useTranslation();
  const against = new URLSearchParams(useSearch()).get('against');
  return (
    <MatchSetup
      key={against}
      title={t('nav.play')}
      choices={{
        home: { player: null, computer: null, kit: 'red' },
        away: { player: null, computer: against === 'computer' ? LEVELS[0] : null, kit: 'yellow' },
      }}
    />
  );
}
