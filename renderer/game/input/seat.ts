import type { MatchInput } from '../../../core/game/match/input.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import type { MatchSideView, MatchView } from '../../../core/game/match/view.ts';
import type { Turn } from '../../../core/game/rules/turn.ts';
import { otherEnd } from '../../../core/game/table/dimensions.ts';
import type { Spot } from '../../../core/game/table/space.ts';
import type { Stance } from '../../../core/game/table/stance.ts';
import type { Side } from '../../../core/vocabulary.ts';
import type { Directions, Projection } from '../scene/camera/projection.ts';
import { isOnDuty, type SeatView } from './duty.ts';
import { type Attack, type Fan, fanOf, isInFan } from './fan.ts';

export const isAtStop = ({ phase }: MatchView): boolean => phase === 'wait' || phase === 'kick';

/** The match and the picture of it, as one seat reaches them. */
export interface Surroundings extends Pick<Match, 'view' | 'send' | 'layout'> {
  readonly screen: Pick<Projection, 'keyDirections' | 'headingOnScreen'>;
  /** Whether a person on the other side looks at the same screen. */
  isWatched(): boolean;
}

/**
 * One player's place at the table. An input only shows in the match after its next step, so the seat remembers what it
 * has asked for until then: two quick taps are two steps, not one. It also keeps a secret stance from the match until
 * the strike, so that nothing which is drawn from the match can give it away.
 */
export class PlayerSeat {
  readonly side: Side;
  readonly around: Surroundings;
  inputsSent = 0;
  /** Where the direction keys lead on the table. */
  directions: Directions;
  /** A kick is being drawn. Within the fan, whatever is changed meanwhile stays secret. */
  isDrawing = false;
  #asked: { readonly at: number; readonly changes: Partial<MatchSideView> } | null = null;
  #secret: { readonly turn: Turn; readonly stance: Stance } | null = null;

  constructor(side: Side, around: Surroundings) {
    this.side = side;
    this.around = around;
    this.directions = around.screen.keyDirections();
  }

  get view(): SeatView {
    return this.around.view();
  }

  /** His side as everyone sees it. */
  get shown(): MatchSideView {
    const { view } = this;
    return { ...view.sides[this.side], ...this.#pending(view) };
  }

  /** His side as he means it. */
  get own(): MatchSideView {
    const { shown } = this;
    return this.#secret && this.#secret.turn === this.#watchedTurn()
      ? { ...shown, stance: this.#secret.stance }
      : shown;
  }

  /** The turn as his kicker would take it, towards the other side's goal, even if the ball is not his. */
  get attack(): Attack | null {
    const { turn, ends } = this.view;
    return turn && { at: turn.at, mayScore: turn.mayScore, end: otherEnd(ends[this.side]) };
  }

  /** The fan that is shown in place of his aim, if that is secret. */
  get fan(): Fan | null {
    return this.#fanFor(this.own.stance);
  }

  followCamera(): void {
    this.directions = this.around.screen.keyDirections();
  }

  send(input: MatchInput): void {
    if (!isOnDuty(input, this.view.duty, this.shown)) return;
    this.inputsSent++;
    this.around.send(this.side, input);
  }

  changeStance(changes: Partial<Stance>): void {
    const stance = { ...this.own.stance, ...changes };
    const [turn, fan] = [this.#watchedTurn(), this.#fanFor(stance)];
    const open = this.isDrawing ? this.shown.stance : stance;
    this.#secret = turn && fan && { turn, stance };
    this.#show(fan ? { ...open, aim: fan.middle } : stance);
  }

  kick(power: number): void {
    if (this.#secret) this.#show(this.own.stance);
    this.#secret = null;
    this.send({ type: 'kick', power });
  }

  moveWall(at: Spot, lying = this.own.wall.lying): void {
    this.#ask({ wall: { ...this.own.wall, at, lying }, wallOnPitch: true });
    this.send({ type: 'wall', x: at.x, z: at.z, lying });
  }

  moveKeeper(slide: number, forward: number): void {
    this.#ask({ keeper: { ...this.own.keeper, slide, forward } });
    this.send({ type: 'keeper', z: slide, forward });
  }

  #show(stance: Stance): void {
    this.#ask({ stance });
    this.send({ type: 'stance', ...stance });
  }

  /** The turn, if his kicker is at the ball and a person is watching. A pro must not learn from the fan whose turn it is. */
  #watchedTurn(): Turn | null {
    if (!this.around.isWatched()) return null;
    const { view } = this;
    return isAtStop(view) && view.sides[this.side].role === 'attack' ? view.turn : null;
  }

  #fanFor(stance: Stance): Fan | null {
    const attack = this.#watchedTurn() && this.attack;
    return attack && isInFan(attack, stance) ? fanOf(attack, this.shown.stance.offset) : null;
  }

  #pending({ realSeconds }: MatchView): Partial<MatchSideView> {
    return this.#asked?.at === realSeconds ? this.#asked.changes : {};
  }

  #ask(changes: Partial<MatchSideView>): void {
    const { view } = this;
    this.#asked = { at: view.realSeconds, changes: { ...this.#pending(view), ...changes } };
  }
}
