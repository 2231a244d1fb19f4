import type { ListedScore } from '../club/competitions/listed-league.ts';
import { withHandicaps } from '../club/competitions/score.ts';
import { markedScoreText, pairText } from '../club/competitions/wording.ts';
import { withStart } from '../game/rules/handicap.ts';
import { type Phrase, phrase } from '../text/phrase.ts';

/** A file's result as the app writes it: "3:2 a.e.t.", "3:0 walkover", or a dash while there is none. */
export function listedScoreText({ goals, decidedBy = 'regular-time', shootOut, start }: ListedScore): Phrase {
  if (!goals) return '–';
  if (decidedBy === 'walkover') return phrase('imports:walkoverScore', { goals: pairText(goals) });
  return markedScoreText(
    withHandicaps({ goals, decider: decidedBy, shootOut: shootOut ?? null }, withStart(start ?? null)),
  );
}
