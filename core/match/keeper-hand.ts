import { colourOf, endOf, type Game, isStop, type RefereeState } from '../rules/state.ts';
import { keeperMustStay } from '../rules/stop.ts';
import { KEEPER_AT_HOME, type KeeperStance, reachable } from '../table/keeping.ts';
import type { KeeperPlay, Table } from '../table/table-types.ts';
import type { Side } from '../vocabulary.ts';
import type { MatchInput } from './input.ts';
import { strideClearOfBall } from './keeper-room.ts';

/** A trembling hand is not a move (H12). */
const STILL = { shift: 0.4, dive: 0.1 } as const;

const USUAL_POWER = { kick: 0.6, knock: 0.45 } as const;

/** One player's hand on his keeper's rod and buttons. */
export class KeeperHand {
  target = KEEPER_AT_HOME;
  readonly #table: Table;
  readonly #side: Side;
  /** Where he stood when the kick was allowed. */
  #mark = KEEPER_AT_HOME;

  constructor(table: Table, side: Side) {
    this.#table = table;
    this.#side = side;
  }

  /** Before a penalty he may choose his place, but only upright on the line (R20). */
  steer(change: Partial<KeeperStance>, { phase }: RefereeState): void {
    const wanted = reachable({ ...this.target, ...change });
    const lining = phase.name === 'wait' && phase.turn.restart === 'penalty';
    this.target = lining ? reachable({ ...KEEPER_AT_HOME, slide: wanted.slide }) : wanted;
  }

  /** Stops him where he is. */
  hold(): void {
    this.#mark = this.#table.keeper(this.#side);
    this.target = this.#mark;
  }

  play({ play, aim, power }: Extract<MatchInput, { type: 'keeper-play' }>, game: Game): boolean {
    const upThePitch = endOf(game, this.#side) === 1 ? Math.PI : 0;
    const order: KeeperPlay =
      play === 'turn'
        ? { kind: play, colour: colourOf(game, this.#side) }
        : { kind: play, aim: aim ?? upThePitch, power: power ?? USUAL_POWER[play] };
    return this.#table.keeperPlay(this.#side, order);
  }

  movedEarly({ phase }: RefereeState): boolean {
    if (!isStop(phase) || !keeperMustStay(phase, this.#side)) return false;
    const now = this.#table.keeper(this.#side);
    const shift = Math.hypot(now.slide - this.#mark.slide, now.forward - this.#mark.forward);
    return shift > STILL.shift || Math.abs(now.dive) > STILL.dive;
  }

  step({ game, phase }: RefereeState): void {
    const now = this.#table.keeper(this.#side);
    const { target } = this;
    const there = now.slide === target.slide && now.forward === target.forward && now.dive === target.dive;
    const guarded = !there && isStop(phase);
    this.#table.moveKeeper(
      this.#side,
      guarded ? strideClearOfBall(endOf(game, this.#side), now, target, phase.turn.at) : target,
    );
  }
}
