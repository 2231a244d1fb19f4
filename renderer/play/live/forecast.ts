import type { Match } from '../../../core/match/match-types.ts';
import type { MatchView } from '../../../core/match/view.ts';
import type { Vector } from '../../../core/table/space.ts';
import { createTrialTable, type Trial, type TrialTable } from '../../../core/table/trial.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { powerAt } from '../../input/power.ts';

/** How a kick would end. `short` does not get out of the circle or the area, as a restart has to. */
export type Outlook = 'kept' | 'lost' | 'goal' | 'short' | 'unknown';

const CELLS = 48;
const UNKNOWN: readonly Outlook[] = Array.from({ length: CELLS }, () => 'unknown');

/** The path shown before the button is touched: a middling placing kick. */
const RESTING_SHARE = 0.45;

const MUST_LEAVE: Readonly<Record<string, string>> = { 'kick-off': 'centre-circle', 'goal-kick': 'penalty-area' };
const CANNOT_SCORE = ['kick-off', 'kick-in', 'goal-kick'];

function outlookOf({ events }: Trial, view: MatchView, side: Side): Outlook {
  const restart = view.turn?.restart ?? '';
  const area = MUST_LEAVE[restart];
  if (area && !events.some((event) => event.type === 'left' && event.area === area)) return 'short';
  const end = events.find(({ type }) => type === 'rest' || type === 'crossed');
  if (end?.type === 'rest') return end.colour === view.colours[side] ? 'kept' : 'lost';
  const scores = end?.type === 'crossed' && end.line === 'goal' && end.end !== view.ends[side];
  return scores && !CANNOT_SCORE.includes(restart) ? 'goal' : 'lost';
}

/** The beginner's help: tries the kick on a scratch table, a few powers each frame. */
export class Forecast {
  outlooks = UNKNOWN;
  path: readonly Vector[] = [];
  #trials: TrialTable | null = null;
  #tried = { layout: '', share: -1 };

  /** Goes on for about `budget` milliseconds. */
  update(match: Match, side: Side, share: number | null, budget: number): void {
    const until = performance.now() + budget;
    const layout = match.layout();
    const now = { layout: JSON.stringify(layout), share: share ?? RESTING_SHARE };
    const tryAt = (tried: number): Trial => {
      this.#trials ??= createTrialTable();
      return this.#trials.kick(layout, side, powerAt(tried));
    };
    const moved = now.layout !== this.#tried.layout;
    if (moved || now.share !== this.#tried.share) this.path = tryAt(now.share).path;
    this.#tried = now;
    if (moved) this.outlooks = UNKNOWN;
    let cell = moved ? -1 : this.outlooks.indexOf('unknown');
    while (cell >= 0 && performance.now() < until) {
      this.outlooks = this.outlooks.with(cell, outlookOf(tryAt((cell + 0.5) / CELLS), match.view(), side));
      cell = this.outlooks.indexOf('unknown');
    }
  }

  dispose(): void {
    this.#trials?.dispose();
  }
}
