import type { ListedScore } from '../club/competitions/listed-league.ts';
import { pairText, scoreText } from '../club/competitions/wording.ts';
import type { Translated } from '../language.ts';
import { inEachLanguage, translated } from '../text/translate.ts';

/** A file's result as the app writes it: "3:2 a.e.t.", "3:0 walkover", or a dash while there is none. */
export function listedScoreText({ goals, decidedBy = 'regular-time', shootOut }: ListedScore): Translated {
  if (!goals) return inEachLanguage(() => '–');
  if (decidedBy === 'walkover') return translated('imports:walkoverScore', { goals: pairText(goals) });
  return scoreText({ goals, decider: decidedBy, shootOut: shootOut ?? null });
}
