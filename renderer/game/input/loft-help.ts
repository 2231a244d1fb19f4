import { beginnersStroke } from '../../../core/game/coach/beginners-stroke.ts';
import { HELP } from '../../../core/game/match/help.ts';
import type { Stroke } from '../../../core/game/opponent/plan-types.ts';
import type { Turn } from '../../../core/game/rules/turn.ts';
import type { Stance } from '../../../core/game/table/stance.ts';
import { isAtStop, type PlayerSeat } from './seat.ts';

const isAlike = (one: Stance, other: Stance): boolean =>
  one.foot === other.foot && one.gap === other.gap && one.offset === other.offset;

/** Chooses a beginner's foot and loft while he draws a kick. Once he changes them himself, the turn's kick is his own. */
export class LoftHelp {
  /** False at a table for trying any kick. */
  isOffered = true;
  readonly #seat: PlayerSeat;
  /** The stance that he began the turn with, or was last given. */
  #given: { readonly turn: Turn; readonly stance: Stance } | null = null;

  constructor(seat: PlayerSeat) {
    this.#seat = seat;
  }

  get isOn(): boolean {
    return this.isOffered && HELP[this.#seat.shown.help].choosesLoft;
  }

  /** The kick that he would make with that power. */
  strokeAt(power: number): Stroke {
    const { own, around } = this.#seat;
    const turn = this.#helpedTurn();
    return turn ? beginnersStroke(turn, around.layout(), own.stance.aim, power) : { ...own.stance, power };
  }

  /** Gives him the stance for that power, and answers with the power that goes with it. */
  prepare(wanted: number): number {
    const turn = this.#helpedTurn();
    if (!turn) return wanted;
    const { power, ...stance } = this.strokeAt(wanted);
    if (!isAlike(stance, this.#seat.own.stance)) this.#seat.changeStance(stance);
    this.#given = { turn, stance };
    return power;
  }

  /** Call before each of his inputs, so that the stance is known as it was before he touched it. */
  watch(): void {
    const { view, own } = this.#seat;
    if (view.turn && view.turn !== this.#given?.turn) {
      this.#given = { turn: view.turn, stance: { ...own.stance, gap: 0, offset: 0 } };
    }
  }

  #helpedTurn(): Turn | null {
    const { view, own, side } = this.#seat;
    const given = this.#given;
    if (!this.isOn || !isAtStop(view) || view.turn?.side !== side) return null;
    return own.role === 'attack' && given?.turn === view.turn && isAlike(given.stance, own.stance) ? view.turn : null;
  }
}
