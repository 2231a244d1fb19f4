import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Contestant, isStorable, membersOf } from '../../../../core/api/matches.ts';
import { type BySide, bySide, SIDES } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useHandicapSuggestion } from './handicap-suggestion.ts';

interface Props {
  sides: BySide<Contestant>;
  steps: BySide<number>;
  onTake(steps: BySide<number>): void;
}

/** Offers club players to go on from the handicap of their last match. It is never set unasked, since it costs the rating. */
export function LastHandicap({ sides, steps, onTake }: Props): ReactNode {
  const { t } = useTranslation('handicap');
  const players = bySide((side) => membersOf(sides[side]).flatMap(({ playerId }) => playerId ?? []));
  const last = useRead('players.rivalry', isStorable(sides) ? { players } : null).data?.latestScore;
  const isWanted = SIDES.some((side) => last?.handicaps?.[side].step) && SIDES.every((side) => steps[side] === 0);
  const suggestion = useHandicapSuggestion(sides, (isWanted && last) || null, steps);
  if (!suggestion) return null;
  return (
    <Notice actions={<Button onPress={() => onTake(suggestion.steps)}>{t('suggestion.set')}</Button>}>
      {t('suggestion.sinceLast', { steps: suggestion.text })}
    </Notice>
  );
}
