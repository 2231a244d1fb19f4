import {
  CoefficientCombineRule,
  type Collider,
  ColliderDesc,
  ConvexPolyhedron,
  type RigidBody,
  RigidBodyDesc,
} from '@dimforge/rapier3d-compat';
import type { Side } from '../../vocabulary.ts';
import { BALL_CORNERS, colourOnTop, extent, liesFlat } from './ball.ts';
import { curl } from './curl.ts';
import { madeOf } from './materials.ts';
import { clamp, distance, length, type Pose, subtract, UNTURNED, UP, type Vector, vector, ZERO } from './space.ts';
import { type Blow, type Launch, strike } from './strike.ts';
import type { BallState, Contact, Rest } from './table-types.ts';
import { type Scatter, SMOOTH_FELT, tripped, vary } from './variation.ts';
import type { WorldContents } from './world-contents.ts';

const HULL = new ConvexPolyhedron(new Float32Array(BALL_CORNERS.flatMap(({ x, y, z }) => [x, y, z])), null);

const GRAMS = 1;
export const AIR_DRAG = 0.3;
const SPIN_DRAG = 0.5;

/** The ball counts as on the felt while its lowest corner is within this many centimetres of it. */
const ON_THE_FELT = 0.15;

/** A ball that rises or falls faster than this, in cm/s, is clear of the tufts. */
const SLIDING = 15;

const STILL = { speed: 0.48, spin: 0.6 } as const;
/** A tilted ball may only be pausing on an edge, so it has to keep still for longer. */
const STEPS_TO_REST = { flat: 4, tilted: 60 } as const;

/** The fastest that a ball caught by the net goes on falling, in cm/s. */
const DROP_FROM_NET = 60;

interface Built {
  readonly body: RigidBody;
  readonly faces: Collider;
}

/** The ball in a Rapier world. Its body is made afresh after each rest, so that no kick depends on an earlier one. */
export class BallBody {
  state: BallState = { position: ZERO, rotation: UNTURNED, velocity: ZERO, spin: ZERO, resting: true };
  /** A keeper has it under his foot and is rolling it over. */
  carried = false;
  readonly #contents: WorldContents;
  #built: Built | null = null;
  #felt = SMOOTH_FELT;
  /** How far it has slid since it was struck. */
  #slid = 0;
  #stillSteps = 0;
  #lastPosition = ZERO;

  constructor(contents: WorldContents) {
    this.#contents = contents;
  }

  /** Holds the ball in a pose. */
  lay({ position, rotation }: Pose): void {
    this.leave();
    this.carried = false;
    this.#felt = SMOOTH_FELT;
    this.#slid = 0;
    this.state = { position: { ...position }, rotation: { ...rotation }, velocity: ZERO, spin: ZERO, resting: true };
  }

  carry(pose: Pose): void {
    this.release(pose, ZERO, ZERO);
    this.carried = true;
  }

  release(pose: Pose, velocity: Vector, spin: Vector): void {
    this.lay(pose);
    this.state = { ...this.state, velocity, spin };
    this.wake();
  }

  wake(): void {
    this.#stillSteps = 0;
    this.state = { ...this.state, resting: false };
  }

  /** Makes sure that the ball is in the world, ready for a step. */
  enter(): Built {
    this.#built ??= this.#build();
    return this.#built;
  }

  /** Copies the ball's state from Rapier after a step. */
  read(): void {
    const { body } = this.enter();
    this.state = {
      position: body.translation(),
      rotation: body.rotation(),
      velocity: body.linvel(),
      spin: body.angvel(),
      resting: false,
    };
  }

  /** Sets the resting ball off, and gives the contact to report. */
  strike(by: { part: 'foot' | 'keeper'; side: Side }, meant: Blow, scatter: Scatter, seed?: number): Contact {
    const { blow, felt } = vary(meant, scatter, seed);
    const { velocity, spin } = strike(this.state.rotation, blow);
    this.release(this.state, velocity, spin);
    this.#felt = felt;
    return { type: 'contact', ...by, moving: true, at: this.state.position, strength: length(velocity) };
  }

  /** Applies the felt's effects that Rapier's friction lacks, for the last slice: see `curl` and `tripped`. */
  feelFelt(before: BallState): void {
    if (this.lift > ON_THE_FELT) return;
    const velocity = curl(before.velocity, this.state.velocity, this.state.spin.y);
    if (velocity) this.#setMotion({ velocity, spin: this.state.spin });
    this.#slid += distance(before.position, this.state.position);
    if (this.#slid <= this.#felt.tuftAfter || Math.abs(this.state.velocity.y) > SLIDING) return;
    this.#setMotion(tripped(this.state, this.#felt));
    this.#slid = -Infinity;
  }

  /** Stops the ball as a slack net would. A rigid net would bounce it out. */
  catchInNet(): void {
    this.#setMotion({ velocity: vector(0, clamp(this.state.velocity.y, -DROP_FROM_NET, 0), 0), spin: ZERO });
  }

  /** The height of its lowest corner. */
  get lift(): number {
    return this.state.position.y - extent(this.state.rotation, UP);
  }

  /** Called once a step while the ball is in motion. */
  comeToRest(seconds: number): Rest | null {
    const { position, rotation, spin } = this.state;
    const still = length(subtract(position, this.#lastPosition)) < STILL.speed * seconds && length(spin) < STILL.spin;
    this.#lastPosition = position;
    this.#stillSteps = still ? this.#stillSteps + 1 : 0;
    if (this.#stillSteps < STEPS_TO_REST.flat) return null;
    const stuck = !liesFlat(rotation) || Math.abs(this.lift) > ON_THE_FELT;
    if (stuck && this.#stillSteps < STEPS_TO_REST.tilted) return null;
    this.lay(this.state);
    return { type: 'rest', at: { x: position.x, z: position.z }, colour: colourOnTop(rotation), stuck };
  }

  leave(): void {
    this.#built?.body.setEnabled(false);
    this.#built = null;
  }

  #build(): Built {
    const { position, rotation, velocity, spin } = this.state;
    const body = this.#contents.addBody(
      RigidBodyDesc.dynamic()
        .setTranslation(position.x, position.y, position.z)
        .setRotation(rotation)
        .setLinvel(velocity.x, velocity.y, velocity.z)
        .setAngvel(spin)
        .setLinearDamping(AIR_DRAG)
        .setAngularDamping(SPIN_DRAG)
        .setCanSleep(false),
    );
    const faces = madeOf(new ColliderDesc(HULL), { friction: this.#felt.friction, restitution: 1 })
      .setFrictionCombineRule(CoefficientCombineRule.Multiply)
      .setRestitutionCombineRule(CoefficientCombineRule.Multiply)
      .setMass(GRAMS);
    return { body, faces: this.#contents.addCollider(faces, body) };
  }

  #setMotion({ velocity, spin }: Launch): void {
    const { body } = this.enter();
    body.setLinvel(velocity, true);
    body.setAngvel(spin, true);
    this.state = { ...this.state, velocity, spin };
  }
}
