import { useTranslation } from 'react-i18next';
import { type KickResult, nearEnoughToPost } from '../../../core/game/puzzles/challenge/challenge.ts';

/** What a kick achieved, and what it takes to beat it. */
export function useResultWords(result: KickResult): { done: string; task: string } {
  const { t } = useTranslation('puzzles');
  const values = { measure: result.measure, within: nearEnoughToPost(result) };
  return { done: t(`shot.done.${result.kind}`, values), task: t(`shot.task.${result.kind}`, values) };
}
