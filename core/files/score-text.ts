import type { ListedScore } from '../club/competitions/listed-league.ts';
import { pairText, scoreText } from '../club/competitions/wording.ts';
import { type Phrase, phrase } from '../text/phrase.ts';

/** A file's result as the app writes it: "3:2 a.e.t.", "3:0 walkover", or a dash while there is none. */
export function listedScoreText({ goals, decidedBy = 'regular-time', shootOut }: ListedScore): Phrase {
  if (!goals) return '–';
  if (decidedBy === 'walkover') return phrase('imports:walkoverScore', { goals: pairText(goals) });
  return scoreText({ goals, decider: decidedBy, shootOut: shootOut ?? null });
}
