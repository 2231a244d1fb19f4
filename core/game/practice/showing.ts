import type { Controller } from '../match/driver.ts';
import type { MatchInput } from '../match/input.ts';
import type { Match } from '../match/match-types.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import type { Exercise } from './exercise.ts';

/** What a stand-in does at one turn: he gets into place, and then kicks or says that he is ready. */
export interface Move {
  readonly first: MatchInput;
  readonly last: MatchInput;
}

export const kicking = ({ power, ...stance }: Stroke): Move => ({
  first: { type: 'stance', ...stance },
  last: { type: 'kick', power },
});

/** Real seconds from a turn's start. By the first the defence stands, and until the second the learner can look. */
const SECONDS = { first: 0.4, last: 2.4 } as const;

function standIn(moveAt: (match: Match) => Move): Controller {
  let [begunAt, move]: [number | null, Move | null] = [null, null];
  return (match, events) => {
    const now = match.view().realSeconds;
    if (events.some(({ type }) => type === 'turn')) [begunAt, move] = [now, null];
    if (begunAt === null) return;
    if (!move && now - begunAt >= SECONDS.first) {
      move = moveAt(match);
      match.send('home', move.first);
    } else if (move && now - begunAt >= SECONDS.last) {
      match.send('home', move.last);
      begunAt = null;
    }
  };
}

/** An exercise to watch, and the seed of the table on which it comes off as it should. */
export interface Showing {
  readonly exercise: Exercise;
  readonly seed: number;
  /** The stand-in's first stroke, if he kicks. */
  readonly stroke?: Stroke;
}

/** The same exercise, with a stand-in who makes these moves. */
export const shown = (exercise: Exercise, moveAt: (match: Match) => Move): Exercise => ({
  ...exercise,
  setup: (history) => ({ ...exercise.setup(history), standIn: standIn(moveAt) }),
});
