import { hasDemands, meetsDemands } from '../../../../core/game/match/demands.ts';
import { HELP } from '../../../../core/game/match/help.ts';
import type { Match } from '../../../../core/game/match/match-types.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import type { Turn } from '../../../../core/game/rules/turn.ts';
import type { Vector } from '../../../../core/game/table/space.ts';
import { type Trial, TrialTable } from '../../../../core/game/table/trial.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { powerAt } from '../../input/power.ts';
import { isAtStop } from '../../input/seat.ts';

/** How a kick would end. `short` fails a demand of the turn, such as leaving the centre circle or being a shot. */
export type Outlook = 'kept' | 'goal' | 'short' | 'plain';

const CELLS = 48;
const PLAIN: readonly Outlook[] = Array.from({ length: CELLS }, () => 'plain');

/** The path shown before the button is touched: a middling placing kick. */
const RESTING_SHARE = 0.45;

function outlookOf(trial: Trial, view: MatchView, turn: Turn): Outlook {
  const { events } = trial;
  if (!meetsDemands(turn, trial)) return 'short';
  if (HELP[view.sides[turn.side].help].forecast !== 'everything') return 'plain';
  const end = events.find(({ type }) => type === 'rest' || type === 'crossed');
  if (end?.type === 'rest') {
    return end.colour === view.colours[turn.side] && view.period !== 'shoot-out' ? 'kept' : 'plain';
  }
  const scores = end?.type === 'crossed' && end.line === 'goal' && end.end !== view.ends[turn.side];
  return scores && turn.mayScore ? 'goal' : 'plain';
}

/** A beginner is shown everything, a club player only which restarts would be too short. */
export function isForecastFor(view: MatchView, side: Side): boolean {
  const { help, role } = view.sides[side];
  if (!isAtStop(view) || view.turn?.side !== side || role !== 'attack') return false;
  return HELP[help].forecast === 'everything' || (HELP[help].forecast === 'demands' && hasDemands(view.turn));
}

/** Tries the coming kick on a scratch table, a few powers each frame. */
export class KickForecast {
  outlooks = PLAIN;
  path: readonly Vector[] | undefined;
  #trials: TrialTable | null = null;
  #tried = { layout: '', share: -1 };
  #cell = 0;
  /** How many cells still show an earlier stance. They are renewed in turn, so the gauge never flickers. */
  #stale = 0;

  /** Works until about the time `until`, on the clock of `performance.now()`. */
  update(match: Match, turn: Turn, wanted: number | null, until: number): void {
    const view = match.view();
    const layout = match.layout();
    const now = { layout: JSON.stringify(layout), share: Math.round((wanted ?? RESTING_SHARE) * CELLS) / CELLS };
    const moved = now.layout !== this.#tried.layout;
    const showsAll = HELP[view.sides[turn.side].help].forecast === 'everything';
    if (showsAll && (moved || now.share !== this.#tried.share)) {
      this.path = match.previewKick(turn.side, powerAt(now.share));
    }
    this.#tried = now;
    if (moved) this.#stale = CELLS;
    while (this.#stale > 0 && performance.now() < until) {
      this.#trials ??= new TrialTable();
      const outlook = outlookOf(this.#trials.kick(layout, turn.side, powerAt((this.#cell + 0.5) / CELLS)), view, turn);
      // At club level only weak powers are marked, so the first one that is enough settles all the higher ones.
      const end = showsAll || outlook === 'short' ? this.#cell + 1 : CELLS;
      this.outlooks = [...this.outlooks].fill(outlook, this.#cell, end);
      this.#stale -= end - this.#cell;
      this.#cell = end % CELLS;
    }
  }

  clear(): void {
    this.outlooks = PLAIN;
    this.path = undefined;
    this.#tried = { layout: '', share: -1 };
    this.#cell = 0;
  }

  dispose(): void {
    this.#trials?.dispose();
  }
}
