import type { World } from '@dimforge/rapier3d-compat';
import { type BySide, bySide, SIDES, type Side } from '../../vocabulary.ts';
import { type Colour, restartPose } from './ball.ts';
import { BallBody } from './ball-body.ts';
import { CENTRE_SPOT, type End, otherEnd, STEP_SECONDS } from './dimensions.ts';
import { createFittings } from './fittings.ts';
import { Keeper } from './keeper.ts';
import type { KeeperStance } from './keeping.ts';
import { Kicker } from './kicker.ts';
import { Motion } from './motion.ts';
import type { Solid } from './solid.ts';
import type { Pose, Spot } from './space.ts';
import { LIFTED, type Placement } from './stance.ts';
import type { BallState, KeeperPlay, TableEvent, TableLayout, TablePoses } from './table-types.ts';
import { dropThrow, type Throw, tossThrow } from './throwing.ts';
import { WorldContents } from './world-contents.ts';

const NOTHING: readonly TableEvent[] = [];

/** The physical game. It knows no rules: it does as it is told and says what happened. */
export class Table {
  readonly #kickers: BySide<Kicker>;
  readonly #keepers = bySide((side) => new Keeper(side));
  readonly #motion: Motion;
  #homeEnd: End = -1;
  /** A figure has been put down, perhaps on the ball. */
  #disturbed = false;

  /** Builds the table into a world, whose gravity and solver it sets. Only the table may step that world. */
  constructor(world: World) {
    const contents = new WorldContents(world);
    const ball = new BallBody(contents);
    this.#kickers = bySide((side) => new Kicker(side, ball));
    const figures = SIDES.flatMap((side) => [...this.#kickers[side].solids, this.#keepers[side].solid]);
    this.#motion = new Motion(contents, ball, [...createFittings(), ...figures], {
      advance: (seconds, events) => this.#advanceFigures(seconds, events),
      noteTouch: (solid) => this.#noteTouch(solid),
    });
    this.arrange({ ...this.layout(), ball: restartPose(CENTRE_SPOT, 'white') });
  }

  get ball(): BallState {
    return this.#motion.ball.state;
  }

  /** Advances by a step, or by less in slow motion. It costs next to nothing while the ball rests and nothing comes near it. */
  step(seconds = STEP_SECONDS): readonly TableEvent[] {
    const [kickers, keepers] = [this.#kickers, this.#keepers];
    const busy = kickers.home.moving || kickers.away.moving || keepers.home.moving || keepers.away.moving;
    if (this.ball.resting && !busy && !this.#disturbed) return NOTHING;
    this.#disturbed = false;
    return this.#motion.step(seconds);
  }

  poses(): TablePoses {
    return {
      ball: this.#ballPose(),
      kickers: bySide((side) => this.#kickers[side].pose()),
      keepers: bySide((side) => this.#keepers[side].solid.pose),
    };
  }

  layout(): TableLayout {
    return {
      ball: this.#ballPose(),
      homeEnd: this.#homeEnd,
      kickers: bySide((side) => this.#kickers[side].placement),
      keepers: bySide((side) => this.keeper(side)),
    };
  }

  /** Puts everything as described at once, with the ball at rest. */
  arrange({ ball, homeEnd, kickers, keepers }: TableLayout): void {
    this.#homeEnd = homeEnd;
    for (const side of SIDES) {
      this.#kickers[side].put(LIFTED);
      this.#kickers[side].put(kickers[side]);
      this.#keepers[side].put(side === 'home' ? homeEnd : otherEnd(homeEnd), keepers[side]);
    }
    this.#lay(ball);
  }

  /** Throws the ball up over the centre spot, spinning. A `rest` follows. */
  toss(seed: number): void {
    this.#throw(tossThrow(seed));
  }

  /** Lets the ball fall on the free spot nearest to `near`. A `rest` follows. */
  drop(near: Spot, seed: number): void {
    this.#throw(dropThrow(near, seed, (centre) => this.#motion.clearanceAt(centre)));
  }

  /** Lays the ball on a square face, at rest. No `rest` follows. */
  setDown(at: Spot, colour: Colour): void {
    this.#lay(restartPose(at, colour));
  }

  /** A wall that moves a short way is slid, and takes the ball with it. A change of stance never touches the ball. */
  placeKicker(side: Side, placement: Placement): void {
    this.#kickers[side].place(placement);
    this.#disturbed ||= placement.kind === 'wall';
  }

  /**
   * Presses the button of a kicker at the ball, with a power from 0 to 1. False if he cannot swing now.
   * The seed decides how finger and felt vary the kick. Without one, neither does. `steadiness`, from 0 to 1, calms
   * the finger.
   */
  swing(side: Side, power: number, seed?: number, steadiness = 0): boolean {
    return this.#kickers[side].swing(power, seed, steadiness);
  }

  /** Slides a kicker at the ball into it, without a swing. False if he cannot now. */
  shove(side: Side): boolean {
    return this.#kickers[side].shove();
  }

  /** Moves the keeper towards this stance, at the speed of a hand. */
  moveKeeper(side: Side, target: KeeperStance): void {
    this.#keepers[side].moveTo(target);
  }

  keeper(side: Side): KeeperStance {
    return this.#keepers[side].stance;
  }

  /** The keeper goes out to a resting ball, plays it and returns. False if it moves or is out of his reach. */
  keeperPlay(side: Side, play: KeeperPlay, seed?: number): boolean {
    return this.#keepers[side].play(play, this.#motion.ball, seed);
  }

  dispose(): void {
    this.#motion.clearWorld();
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
      this.#kickers[side].advance(seconds, events);
      this.#keepers[side].advance(seconds, events);
    }
  }

  #noteTouch({ owner }: Solid): void {
    if (owner.side && owner.part !== 'keeper') this.#kickers[owner.side].noteTouch();
  }
}
