import type { Side } from '../../vocabulary.ts';
import { colourOf, endOf } from '../rules/game.ts';
import type { Referee } from '../rules/referee.ts';
import { KEEPER_AT_HOME, type KeeperStance, reachable, sameStance } from '../table/keeping.ts';
import { clamp } from '../table/space.ts';
import type { Table } from '../table/table.ts';
import type { KeeperPlay } from '../table/table-types.ts';
import type { MatchInputOf } from './input.ts';
import { strideClearOfBall } from './keeper-room.ts';

/** A keeper who moves less than this before a penalty counts as standing still (H12). */
const STILL = { shift: 0.4, dive: 0.1 } as const;

/** How far a guess moves the keeper. A hard shot into the corner beats him, and so does a soft central one. */
const SPRING = { slide: 2.7, dive: 0.3 } as const;

const USUAL_POWER = { kick: 0.6, knock: 0.45 } as const;

/** One player's hand on his keeper's rod and buttons. */
export class KeeperHand {
  target = KEEPER_AT_HOME;
  /** The sign of z that he will spring towards at the penalty. */
  guess = 0;
  /** He has moved too soon at this penalty. */
  wasEarly = false;
  /** A handicap's help: he goes up to `most` centimetres from his player's place, towards this z. */
  stretch: { readonly towards: number; readonly most: number } | null = null;
  readonly #table: Table;
  readonly #referee: Referee;
  readonly #side: Side;
  /** Where he stood when the penalty was allowed. */
  #mark = KEEPER_AT_HOME;

  constructor(table: Table, referee: Referee, side: Side) {
    this.#referee = referee;
    this.#table = table;
    this.#side = side;
  }

  /** Before a penalty he may choose his place, but only upright on the line (R20). */
  steer(input: MatchInputOf<'keeper' | 'dive'>): void {
    const { slide, forward } = this.target;
    const change =
      input.type === 'dive' ? { dive: input.towards } : { slide: input.z ?? slide, forward: input.forward ?? forward };
    const wanted = reachable({ ...this.target, ...change });
    const lining = this.#referee.phase === 'wait' && this.#referee.turn?.restart === 'penalty';
    this.target = lining ? reachable({ ...KEEPER_AT_HOME, slide: wanted.slide }) : wanted;
  }

  /** Stops him where he is. */
  hold(): void {
    this.#mark = this.#table.keeper(this.#side);
    this.target = this.#mark;
  }

  /** Carries out his guess. Called as the ball is struck. */
  spring(): void {
    if (this.guess !== 0)
      this.target = { slide: this.guess * SPRING.slide, forward: 0, dive: this.guess * SPRING.dive };
  }

  play({ play, aim, power }: MatchInputOf<'keeper-play'>, usualAim: number, seed: number): boolean {
    const { game } = this.#referee;
    const order: KeeperPlay =
      play === 'turn'
        ? { kind: play, colour: colourOf(game, this.#side) }
        : { kind: play, aim: aim ?? usualAim, power: power ?? USUAL_POWER[play] };
    return this.#table.keeperPlay(this.#side, order, seed);
  }

  movedEarly(): boolean {
    if (this.#referee.stop?.restart !== 'penalty' || this.#referee.may(this.#side).moveKeeper) return false;
    const now = this.#table.keeper(this.#side);
    const shift = Math.hypot(now.slide - this.#mark.slide, now.forward - this.#mark.forward);
    this.wasEarly ||= shift > STILL.shift || Math.abs(now.dive) > STILL.dive;
    return this.wasEarly;
  }

  step(): void {
    const { game, stop } = this.#referee;
    if (stop && stop.side !== this.#side && this.target.forward > stop.keeperForward) {
      this.target = reachable({ ...this.target, forward: stop.keeperForward });
    }
    const [now, target] = [this.#table.keeper(this.#side), this.#stretched()];
    const guarded = stop && !sameStance(now, target);
    this.#table.moveKeeper(
      this.#side,
      guarded ? strideClearOfBall(endOf(game, this.#side), now, target, stop.at) : target,
    );
  }

  #stretched(): KeeperStance {
    const { target, stretch } = this;
    if (!stretch) return target;
    return reachable({
      ...target,
      slide: target.slide + clamp(stretch.towards - target.slide, -stretch.most, stretch.most),
    });
  }
}
