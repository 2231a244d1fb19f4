import { useTranslation } from 'react-i18next';
import { rangeOf } from '../../../core/game/coach/progress.ts';
import type { LoggedKick } from '../../../core/game/match/kick-log.ts';
import { clockText } from '../../../core/notation.ts';

export const whenAndWhere = (kick: LoggedKick): { time: string; range: number } => ({
  time: clockText(kick.second),
  range: Math.round(rangeOf(kick)),
});

/** Names a kick in a few words, such as "2:10 · Saved from 31 cm". */
export function useKickTitle(): (kick: LoggedKick) => string {
  const { t } = useTranslation('coach');
  return (kick) => t('kicks.one', { ...whenAndWhere(kick), outcome: t(`outcomes.${kick.outcome}`) });
}
