import type { Side } from '../vocabulary.ts';
import type { BallBody } from './ball-body.ts';
import type { End } from './dimensions.ts';
import { KEEPER } from './figures.ts';
import { KeeperOuting } from './keeper-outing.ts';
import { inKeeperReach, KEEPER_AT_HOME, type KeeperStance, keeperPose, reachable } from './keeping.ts';
import { MATERIALS } from './materials.ts';
import { boxShape, Solid } from './solid.ts';
import { approach } from './space.ts';
import type { KeeperPlay, TableEvent } from './table-types.ts';

/** In cm/s, and dives a second: a dive is the flick of a spring. */
const SPEED = { slide: 120, forward: 60, dive: 25 } as const;
/** His finger tips, when he slides and dives at once. */
const FASTEST_POINT = 310;

const SHAPES = [boxShape(KEEPER.body)];

/** One side's goalkeeper on his rod. */
export class Keeper {
  readonly solid: Solid;
  stance = KEEPER_AT_HOME;
  readonly #side: Side;
  #end: End = 1;
  #target = KEEPER_AT_HOME;
  #outing: KeeperOuting | null = null;

  constructor(side: Side) {
    this.#side = side;
    this.solid = new Solid({ part: 'keeper', side }, SHAPES, MATERIALS.metal);
  }

  get moving(): boolean {
    return this.#outing !== null || this.solid.speed > 0;
  }

  put(end: End, stance: KeeperStance): void {
    this.#end = end;
    this.#outing = null;
    this.stance = reachable(stance);
    this.#target = this.stance;
    this.#show();
  }

  moveTo(target: KeeperStance): void {
    this.#target = reachable(target);
    if (!this.#outing) this.#pace();
  }

  play(play: KeeperPlay, ball: BallBody): boolean {
    if (this.#outing || !ball.state.resting || !inKeeperReach(this.#end, ball.state.position)) return false;
    this.#outing = new KeeperOuting(this.#side, this.solid, play, ball);
    return true;
  }

  noteTouch(): void {
    this.#outing?.noteTouch();
  }

  advance(seconds: number, events: TableEvent[]): void {
    if (this.#outing) {
      if (!this.#outing.advance(seconds, events)) this.#outing = null;
      if (!this.#outing) this.#show();
    } else if (this.moving) {
      const forward = approach(this.stance.forward, this.#target.forward, SPEED.forward * seconds);
      const slide = approach(this.stance.slide, this.#target.slide, SPEED.slide * seconds);
      const dive = approach(this.stance.dive, this.#target.dive, SPEED.dive * seconds);
      this.stance = reachable({ slide, forward, dive });
      this.#show();
    }
  }

  #show(): void {
    this.solid.role = 'blocking';
    this.solid.pose = keeperPose(this.#end, this.stance);
    this.#pace();
  }

  #pace(): void {
    const [now, target] = [this.stance, this.#target];
    const there = now.slide === target.slide && now.forward === target.forward && now.dive === target.dive;
    this.solid.speed = there ? 0 : FASTEST_POINT;
  }
}
