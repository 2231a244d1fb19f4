import type { World } from '@dimforge/rapier3d-compat';
import { bySide, SIDES, type Side } from '../vocabulary.ts';
import { type Colour, restartPose } from './ball.ts';
import { CENTRE_SPOT, type End, otherEnd } from './dimensions.ts';
import { createFixtures } from './fixtures.ts';
import { Keeper } from './keeper.ts';
import type { KeeperStance } from './keeping.ts';
import { Kicker } from './kicker.ts';
import { Motion } from './motion.ts';
import type { Solid } from './solid.ts';
import type { Pose, Spot } from './space.ts';
import { LIFTED, type Placement } from './stance.ts';
import type { BallState, KeeperPlay, Layout, Table, TableEvent, TablePoses } from './table-types.ts';
import { dropThrow, type Throw, tossThrow } from './throwing.ts';

const NOTHING: readonly TableEvent[] = [];

class RapierTable implements Table {
  readonly #kickers = bySide((side) => new Kicker(side));
  readonly #keepers = bySide((side) => new Keeper(side));
  readonly #motion: Motion;
  #homeEnd: End = -1;
  /** A figure has been put down, perhaps on the ball. */
  #disturbed = false;

  constructor(world: World) {
    const figures = SIDES.flatMap((side) => [...this.#kickers[side].solids, this.#keepers[side].solid]);
    this.#motion = new Motion(world, [...createFixtures(), ...figures], {
      advance: (seconds, events) => this.#advanceFigures(seconds, events),
      noteTouch: (solid) => this.#noteTouch(solid),
    });
    this.arrange({ ...this.layout(), ball: restartPose(CENTRE_SPOT, 'white') });
  }

  get ball(): BallState {
    return this.#motion.ball.state;
  }

  step(): readonly TableEvent[] {
    const [kickers, keepers] = [this.#kickers, this.#keepers];
    const busy = kickers.home.moving || kickers.away.moving || keepers.home.moving || keepers.away.moving;
    if (this.ball.resting && !busy && !this.#disturbed) return NOTHING;
    this.#disturbed = false;
    return this.#motion.step();
  }

  poses(): TablePoses {
    return {
      ball: this.#ballPose(),
      kickers: bySide((side) => this.#kickers[side].pose()),
      keepers: bySide((side) => this.#keepers[side].solid.pose),
    };
  }

  layout(): Layout {
    return {
      ball: this.#ballPose(),
      homeEnd: this.#homeEnd,
      kickers: bySide((side) => this.#kickers[side].placement),
      keepers: bySide((side) => this.keeper(side)),
    };
  }

  arrange({ ball, homeEnd, kickers, keepers }: Layout): void {
    this.#homeEnd = homeEnd;
    for (const side of SIDES) {
      this.#kickers[side].put(LIFTED);
      this.#kickers[side].put(kickers[side]);
      this.#keepers[side].put(side === 'home' ? homeEnd : otherEnd(homeEnd), keepers[side]);
    }
    this.#lay(ball);
  }

  toss(seed: number): void {
    this.#throw(tossThrow(seed));
  }

  drop(near: Spot, seed: number): void {
    this.#throw(dropThrow(near, seed, (centre) => this.#motion.clearanceAt(centre)));
  }

  setDown(at: Spot, colour: Colour): void {
    this.#lay(restartPose(at, colour));
  }

  placeKicker(side: Side, placement: Placement): void {
    this.#kickers[side].place(placement);
    this.#disturbed ||= placement.kind === 'wall';
  }

  swing(side: Side, power: number): boolean {
    return this.#kickers[side].swing(power);
  }

  shove(side: Side): boolean {
    return this.#kickers[side].shove();
  }

  moveKeeper(side: Side, target: KeeperStance): void {
    this.#keepers[side].moveTo(target);
  }

  keeper(side: Side): KeeperStance {
    return this.#keepers[side].stance;
  }

  keeperPlay(side: Side, play: KeeperPlay): boolean {
    return this.#keepers[side].play(play, this.#motion.ball);
  }

  dispose(): void {
    this.#motion.dispose();
  }

  #ballPose(): Pose {
    return { position: this.ball.position, rotation: this.ball.rotation };
  }

  #lay(pose: Pose): void {
    this.#motion.ball.lay(pose);
    this.#motion.restart();
  }

  #throw({ pose, velocity, spin }: Throw): void {
    this.#motion.ball.release(pose, velocity, spin);
    this.#motion.restart();
  }

  #advanceFigures(seconds: number, events: TableEvent[]): void {
    for (const side of SIDES) {
      const ended = this.#kickers[side].advance(seconds);
      if (ended) events.push(ended);
      this.#keepers[side].advance(seconds, events);
    }
  }

  #noteTouch({ owner }: Solid): void {
    if (owner.side) (owner.part === 'keeper' ? this.#keepers : this.#kickers)[owner.side].noteTouch();
  }
}

/** Builds the table into a world, whose gravity and solver it sets. Only the table may step that world. */
export const createTable = (world: World): Table => new RapierTable(world);
