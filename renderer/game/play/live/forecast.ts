import { hasDemands, meetsDemands } from '../../../../core/game/match/demands.ts';
import { HELP } from '../../../../core/game/match/help.ts';
import type { Match } from '../../../../core/game/match/match-types.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import type { Stroke } from '../../../../core/game/opponent/plan-types.ts';
import type { Turn } from '../../../../core/game/rules/turn.ts';
import { SOFTEST_SHOT } from '../../../../core/game/table/power.ts';
import type { Vector } from '../../../../core/game/table/space.ts';
import { type Trial, TrialTable } from '../../../../core/game/table/trial.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import type { Hands } from '../../input/hands.ts';
import { powerAt } from '../../input/power.ts';
import { isAtStop } from '../../input/seat.ts';
import type { Outlook } from '../../scene/guides/guides.ts';

const CELLS = 48;
const PLAIN: readonly Outlook[] = Array.from({ length: CELLS }, () => 'plain');

function outlookOf(trial: Trial, view: MatchView, turn: Turn, tellsEnd: boolean): Outlook {
  const { events } = trial;
  if (!meetsDemands(turn, trial)) return 'short';
  if (!tellsEnd) return 'plain';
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

  /** Works until about the time `until`, on the clock of `performance.now()`. Of a secret aim it tries only the middle, and tells no shot's end. */
  update(match: Match, turn: Turn, { seat, kickButton }: Hands, until: number): void {
    const [view, layout, isSecret] = [match.view(), match.layout(), seat.fan !== null];
    const showsAll = HELP[view.sides[turn.side].help].forecast === 'everything';
    const strokeAt = (share: number): Stroke =>
      isSecret
        ? { ...seat.shown.stance, foot: kickButton.loftHelp.strokeAt(0).foot, power: powerAt(share) }
        : kickButton.loftHelp.strokeAt(powerAt(share));
    const share = Math.round((kickButton.share ?? 0) * CELLS) / CELLS;
    const now = { layout: JSON.stringify(layout) + isSecret, share };
    const moved = now.layout !== this.#tried.layout;
    if (!showsAll || isSecret || kickButton.share === null) this.path = undefined;
    else if (moved || share !== this.#tried.share || !this.path) {
      this.path = match.previewKick(turn.side, strokeAt(kickButton.share).power);
    }
    this.#tried = now;
    if (moved) this.#stale = CELLS;
    while (this.#stale > 0 && performance.now() < until) {
      this.#trials ??= new TrialTable();
      const { power, ...stance } = strokeAt((this.#cell + 0.5) / CELLS);
      const kickers = { ...layout.kickers, [turn.side]: { kind: 'at-ball', ...stance, ball: turn.at, held: false } };
      const outlook = outlookOf(
        this.#trials.kick({ ...layout, kickers }, turn.side, power),
        view,
        turn,
        showsAll && !(isSecret && power >= SOFTEST_SHOT),
      );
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
