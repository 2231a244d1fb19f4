import type { MatchInput } from '../../../core/game/match/input.ts';
import type { Match } from '../../../core/game/match/match-types.ts';
import type { MatchSideView, MatchView } from '../../../core/game/match/view.ts';
import type { Spot } from '../../../core/game/table/space.ts';
import type { Stance } from '../../../core/game/table/stance.ts';
import type { Side } from '../../../core/vocabulary.ts';
import type { Directions } from '../scene/camera/projection.ts';
import { isOnDuty, type SeatView } from './duty.ts';

export const isAtStop = ({ phase }: MatchView): boolean => phase === 'wait' || phase === 'kick';

/**
 * One player's place at the table. An input only shows in the match after its next step, so the seat remembers what it
 * has asked for until then: two quick taps are two steps, not one.
 */
export class PlayerSeat {
  readonly side: Side;
  inputsSent = 0;
  /** Where the direction keys lead on the table. */
  directions: Directions;
  readonly #onScreen: () => Directions;
  readonly #match: Pick<Match, 'view' | 'send'>;
  #asked: { readonly at: number; readonly changes: Partial<MatchSideView> } | null = null;

  constructor(side: Side, match: Pick<Match, 'view' | 'send'>, onScreen: () => Directions) {
    this.side = side;
    this.#onScreen = onScreen;
    this.directions = onScreen();
    this.#match = match;
  }

  get view(): SeatView {
    return this.#match.view();
  }

  get own(): MatchSideView {
    const { view } = this;
    return { ...view.sides[this.side], ...this.#pending(view) };
  }

  followCamera(): void {
    this.directions = this.#onScreen();
  }

  send(input: MatchInput): void {
    if (!isOnDuty(input, this.view.duty, this.own)) return;
    this.inputsSent++;
    this.#match.send(this.side, input);
  }

  changeStance(changes: Partial<Stance>): void {
    this.#ask({ stance: { ...this.own.stance, ...changes } });
    this.send({ type: 'stance', ...changes });
  }

  moveWall(at: Spot, lying = this.own.wall.lying): void {
    this.#ask({ wall: { ...this.own.wall, at, lying }, wallOnPitch: true });
    this.send({ type: 'wall', x: at.x, z: at.z, lying });
  }

  moveKeeper(slide: number, forward: number): void {
    this.#ask({ keeper: { ...this.own.keeper, slide, forward } });
    this.send({ type: 'keeper', z: slide, forward });
  }

  #pending({ realSeconds }: MatchView): Partial<MatchSideView> {
    return this.#asked?.at === realSeconds ? this.#asked.changes : {};
  }

  #ask(changes: Partial<MatchSideView>): void {
    const { view } = this;
    this.#asked = { at: view.realSeconds, changes: { ...this.#pending(view), ...changes } };
  }
}
