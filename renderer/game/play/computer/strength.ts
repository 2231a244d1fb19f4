import { useEffect, useEffectEvent } from 'react';
import type { LineUp } from '../../../../core/api/matches.ts';
import { scoreOf } from '../../../../core/api/matches.ts';
import { winnerOf } from '../../../../core/club/competitions/score.ts';
import type { MatchReport } from '../../../../core/game/match/report.ts';
import { suggestedOpponent } from '../../../../core/game/opponent/suggestion.ts';
import { REMEMBERED } from '../../../../core/game/practice/record.ts';
import { movesRatings } from '../../../../core/game/rules/handicap.ts';
import { type Level, otherSide, SIDES } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { useSettings } from '../../../api/settings.ts';

/** Suggests an opponent for a club player or, given null, for guests. */
export function useSuggestedOpponent(): (playerId: number | null) => Level {
  const [{ results }] = useSettings('learn');
  return (playerId) => suggestedOpponent(results.filter((result) => result.playerId === playerId));
}

/** Notes how one person has done against a computer, for the next suggestion. */
export function useResultNoted({ key, sides }: LineUp, report: MatchReport | null): void {
  const winner = report && winnerOf(scoreOf(report));
  const [{ results }, change] = useSettings('learn');
  const { isSuccess } = useRead('settings.get', {});
  const note = useEffectEvent(() => {
    for (const side of SIDES) {
      const [{ playerId, computer, partner }, level] = [sides[side], sides[otherSide(side)].computer];
      if (computer || partner || !level || results.some((result) => result.key === key)) continue;
      const share = winner === null ? 0.5 : Number(winner === side);
      change({ results: [...results, { key, playerId, level, share }].slice(-REMEMBERED.results) });
    }
  });
  useEffect(() => {
    if (isSuccess && report && movesRatings(report)) note();
  }, [isSuccess, report]);
}
