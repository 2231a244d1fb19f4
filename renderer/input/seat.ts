import type { MatchInput } from '../../core/match/input.ts';
import type { Match } from '../../core/match/match-types.ts';
import type { MatchView, SideView } from '../../core/match/view.ts';
import type { Spot } from '../../core/table/space.ts';
import type { Stance } from '../../core/table/stance.ts';
import type { Side } from '../../core/vocabulary.ts';

/** Unit vectors on the table that point to the screen's right and up. */
export interface Directions {
  readonly right: Spot;
  readonly up: Spot;
}

export const isAtStop = ({ phase }: MatchView): boolean => phase === 'wait' || phase === 'kick';

/**
 * One side's place at the table. An input only shows in the match after its next step, so the seat remembers what it
 * has asked for until then: two quick taps are two steps, not one.
 */
export class Seat {
  readonly side: Side;
  readonly directions: () => Directions;
  readonly #match: Pick<Match, 'view' | 'send'>;
  #asked: { readonly at: number; readonly changes: Partial<SideView> } | null = null;

  constructor(side: Side, match: Pick<Match, 'view' | 'send'>, directions: () => Directions) {
    this.side = side;
    this.directions = directions;
    this.#match = match;
  }

  get view(): MatchView {
    return this.#match.view();
  }

  get own(): SideView {
    const { view } = this;
    return { ...view.sides[this.side], ...this.#pending(view) };
  }

  send(input: MatchInput): void {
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

  #pending({ realSeconds }: MatchView): Partial<SideView> {
    return this.#asked?.at === realSeconds ? this.#asked.changes : {};
  }

  #ask(changes: Partial<SideView>): void {
    const { view } = this;
    this.#asked = { at: view.realSeconds, changes: { ...this.#pending(view), ...changes } };
  }
}
