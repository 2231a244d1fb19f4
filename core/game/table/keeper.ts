import type { Side } from '../../vocabulary.ts';
import type { BallBody } from './ball-body.ts';
import type { End } from './dimensions.ts';
import { KEEPER } from './figures.ts';
import { KeeperPlayMove } from './keeper-play.ts';
import { inKeeperReach, KEEPER_AT_HOME, type KeeperStance, keeperPose, reachable, sameStance } from './keeping.ts';
import { MATERIALS } from './materials.ts';
import { boxShape, Solid } from './solid.ts';
import { approach } from './space.ts';
import type { KeeperPlay, TableEvent } from './table-types.ts';

/** In cm/s, and dives a second: a dive is the flick of a spring. */
const SPEED = { slide: 150, forward: 60, dive: 25 } as const;
/** The speed of his finger tips in cm/s, when he slides and dives at once. */
const FASTEST_POINT = 340;

const SHAPES = [boxShape(KEEPER.body)];

/** One side's goalkeeper on his rod. */
export class Keeper {
  readonly solid: Solid;
  stance = KEEPER_AT_HOME;
  readonly #side: Side;
  #end: End = 1;
  #target = KEEPER_AT_HOME;
  #playing: KeeperPlayMove | null = null;

  constructor(side: Side) {
    this.#side = side;
    this.solid = new Solid({ part: 'keeper', side }, SHAPES, MATERIALS.metal);
  }

  get moving(): boolean {
    return this.#playing !== null || this.solid.speed > 0;
  }

  put(end: End, stance: KeeperStance): void {
    this.#end = end;
    this.#playing = null;
    this.stance = reachable(stance);
    this.#target = this.stance;
    this.#show();
  }

  moveTo(target: KeeperStance): void {
    this.#target = reachable(target);
    if (!this.#playing) this.#pace();
  }

  play(play: KeeperPlay, ball: BallBody, seed?: number): boolean {
    if (this.#playing || !ball.state.resting || !inKeeperReach(this.#end, ball.state.position)) return false;
    this.#playing = new KeeperPlayMove(this.#side, this.solid, play, ball, seed);
    return true;
  }

  advance(seconds: number, events: TableEvent[]): void {
    if (this.#playing) {
      if (!this.#playing.advance(seconds, events)) this.#playing = null;
      if (!this.#playing) this.#show();
    } else if (this.moving) {
      const forward = approach(this.stance.forward, this.#target.forward, SPEED.forward * seconds);
      const slide = approach(this.stance.slide, this.#target.slide, SPEED.slide * seconds);
      const dive = approach(this.stance.dive, this.#target.dive, SPEED.dive * seconds);
      this.stance = reachable({ slide, forward, dive });
      this.#show();
    }
  }

  #show(): void {
    this.solid.present = true;
    this.solid.pose = keeperPose(this.#end, this.stance);
    this.#pace();
  }

  #pace(): void {
    this.solid.speed = sameStance(this.stance, this.#target) ? 0 : FASTEST_POINT;
  }
}
