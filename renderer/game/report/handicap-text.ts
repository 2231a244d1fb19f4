import { useTranslation } from 'react-i18next';
import type { Handicap } from '../../../core/game/rules/handicap.ts';

/** "Handicap 7 · 2 goals of start", or nothing for a side without either. */
export function useHandicapText(handicap: Handicap | undefined): string {
  const { t } = useTranslation('handicap');
  const { step = 0, goals = 0 } = handicap ?? {};
  return [step > 0 && t('step', { step }), goals > 0 && t('goals', { count: goals })].filter(Boolean).join(' · ');
}
