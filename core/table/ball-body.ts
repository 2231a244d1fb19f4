import {
  CoefficientCombineRule,
  type Collider,
  ColliderDesc,
  ConvexPolyhedron,
  type RigidBody,
  RigidBodyDesc,
} from '@dimforge/rapier3d-compat';
import { BALL_CORNERS, colourOnTop, extent, liesFlat } from './ball.ts';
import { curl } from './curl.ts';
import { MEETS_FACES, MEETS_OUTLINE, madeOf } from './materials.ts';
import { length, type Pose, subtract, UNTURNED, UP, type Vector, ZERO } from './space.ts';
import type { BallState, Rest } from './table-types.ts';
import type { Tenancy } from './tenancy.ts';

/** The sphere that a foot meets. It lies between the ball's faces and its corners, within 1.5 mm of both. */
const OUTLINE_RADIUS = 0.6;

const HULL = new ConvexPolyhedron(new Float32Array(BALL_CORNERS.flatMap(({ x, y, z }) => [x, y, z])), null);

const GRAMS = 1;
const AIR_DRAG = 0.3;
const SPIN_DRAG = 0.5;

/** With its lowest corner further from the felt, the ball is above it or has been pressed into it. */
const ON_THE_FELT = 0.15;

const STILL = { travel: 0.002, spin: 0.6 } as const;
/** A tilted ball may only be pausing on an edge, so it has to keep still for longer. */
const STEPS_TO_REST = { flat: 4, tilted: 60 } as const;

const surface = (shape: ColliderDesc, groups: number): ColliderDesc =>
  madeOf(shape, { friction: 1, restitution: 1 })
    .setFrictionCombineRule(CoefficientCombineRule.Multiply)
    .setRestitutionCombineRule(CoefficientCombineRule.Multiply)
    .setCollisionGroups(groups);

interface Built {
  readonly body: RigidBody;
  readonly faces: Collider;
  readonly outline: Collider;
}

/** The ball in a Rapier world. Its body is made afresh after each rest, so that no kick depends on an earlier one. */
export class BallBody {
  state: BallState = { position: ZERO, rotation: UNTURNED, velocity: ZERO, spin: ZERO, resting: true };
  /** A keeper has it under his foot and is rolling it over. */
  carried = false;
  readonly #tenancy: Tenancy;
  #built: Built | null = null;
  #stillSteps = 0;
  #lastPosition = ZERO;

  constructor(tenancy: Tenancy) {
    this.#tenancy = tenancy;
  }

  /** Holds the ball in a pose. */
  lay({ position, rotation }: Pose): void {
    this.leave();
    this.carried = false;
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

  /** Takes over what the world's last step did to a ball in motion. */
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

  /** Turns a spinning ball off its line by as much as the felt has just braked it. See `curl`. */
  curlSince(before: Vector): void {
    const velocity = curl(before, this.state.velocity, this.state.spin.y);
    if (!velocity || this.lift > ON_THE_FELT) return;
    this.enter().body.setLinvel(velocity, true);
    this.state = { ...this.state, velocity };
  }

  /** The height of its lowest corner. */
  get lift(): number {
    return this.state.position.y - extent(this.state.rotation, UP);
  }

  /** Called once a step while the ball is in motion. */
  comeToRest(): Rest | null {
    const { position, rotation, spin } = this.state;
    const still = length(subtract(position, this.#lastPosition)) < STILL.travel && length(spin) < STILL.spin;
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
    const body = this.#tenancy.addBody(
      RigidBodyDesc.dynamic()
        .setTranslation(position.x, position.y, position.z)
        .setRotation(rotation)
        .setLinvel(velocity.x, velocity.y, velocity.z)
        .setAngvel(spin)
        .setLinearDamping(AIR_DRAG)
        .setAngularDamping(SPIN_DRAG)
        .setCanSleep(false),
    );
    return {
      body,
      faces: this.#tenancy.addCollider(surface(new ColliderDesc(HULL), MEETS_FACES).setMass(GRAMS), body),
      outline: this.#tenancy.addCollider(surface(ColliderDesc.ball(OUTLINE_RADIUS), MEETS_OUTLINE).setDensity(0), body),
    };
  }
}
