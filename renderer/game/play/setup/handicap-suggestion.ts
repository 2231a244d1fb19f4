import { useTranslation } from 'react-i18next';
import { type Contestant, sideName } from '../../../../core/api/matches.ts';
import type { Score } from '../../../../core/club/competitions/score.ts';
import { NO_HANDICAPS } from '../../../../core/game/rules/handicap.ts';
import { suggestedSteps } from '../../../../core/game/rules/handicap-slider.ts';
import { type BySide, SIDES } from '../../../../core/vocabulary.ts';

interface Suggestion {
  readonly steps: BySide<number>;
  /** "Handicap 3 for Mia". */
  readonly text: string;
}

/** The steps that follow from that score between these sides. Null if they are the `present` ones already. */
export function useHandicapSuggestion(
  sides: BySide<Contestant>,
  last: Score | null,
  present: BySide<number>,
): Suggestion | null {
  const { t } = useTranslation('handicap');
  if (!last) return null;
  const played = { score: last.goals, handicaps: last.handicaps ?? NO_HANDICAPS };
  const steps = suggestedSteps(played, (side) => !sides[side].computer);
  const changes = SIDES.filter((side) => steps[side] !== present[side]).map((side) =>
    t(steps[side] === 0 ? 'suggestion.none' : 'suggestion.step', { step: steps[side], name: sideName(sides[side]) }),
  );
  return changes.length > 0 ? { steps, text: changes.join(' · ') } : null;
}
