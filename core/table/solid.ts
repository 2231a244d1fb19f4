import { type Collider, ColliderDesc, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import type { Side } from '../vocabulary.ts';
import { BALL_RADIUS } from './ball.ts';
import { MATERIALS, type Material, MEETS_FACES, MEETS_OUTLINE, madeOf } from './materials.ts';
import { type Box, distanceToBox, inverse, type Pose, rotate, subtract, UNTURNED, type Vector, ZERO } from './space.ts';
import type { Fixture, Limb } from './table-types.ts';
import type { Tenancy } from './tenancy.ts';

export interface Shape {
  readonly bounds: Box;
  describe(): ColliderDesc;
}

export const boxShape = (bounds: Box): Shape => ({
  bounds,
  describe: () =>
    ColliderDesc.cuboid(bounds.half.x, bounds.half.y, bounds.half.z).setTranslation(
      bounds.centre.x,
      bounds.centre.y,
      bounds.centre.z,
    ),
});

export type Owner = { readonly part: Fixture; readonly side: null } | { readonly part: Limb; readonly side: Side };

/** `striking` is a deliberate blow, which meets the ball's outline. `absent` lets the ball through. */
export type Role = 'blocking' | 'striking' | 'absent';

const WELL_CLEAR = 2;

const ORIGIN: Pose = { position: ZERO, rotation: UNTURNED };

/**
 * Something the ball can hit. It has a body in the world only while the ball is about to touch it,
 * which keeps a step cheap and lets no contact outlive its moment.
 */
export class Solid {
  readonly owner: Owner;
  role: Role;
  /** Of its fastest point, while it moves. */
  speed = 0;
  pose = ORIGIN;
  /** The least the ball must travel to touch it, as of the last `measure`. */
  clearance = Infinity;
  /** How deep it was in the ball, as of the last `touches`. */
  overlap = 0;
  /** It lets the ball by until the ball has once been well clear of it. */
  yielding = false;
  readonly #shapes: readonly Shape[];
  readonly #material: Material;
  #built: { body: RigidBody; colliders: Collider[]; role: Role; pose: Pose } | null = null;

  constructor(owner: Owner, shapes: readonly Shape[], material: Material, role: Role = 'blocking') {
    this.owner = owner;
    this.role = role;
    this.#shapes = shapes;
    this.#material = material;
  }

  measure(ball: Vector): void {
    this.clearance = Infinity;
    if (this.role === 'absent') return;
    const local = this.pose === ORIGIN ? ball : rotate(inverse(this.pose.rotation), subtract(ball, this.pose.position));
    for (const { bounds } of this.#shapes)
      this.clearance = Math.min(this.clearance, distanceToBox(local, bounds) - BALL_RADIUS);
    this.yielding &&= this.clearance < WELL_CLEAR;
    if (this.yielding) this.clearance = Infinity;
  }

  /** Puts its body where it is now, without sweeping it there. */
  enter(tenancy: Tenancy): void {
    if (this.#built?.role === this.role && this.#built.pose === this.pose) return;
    this.leave();
    const { position, rotation } = this.pose;
    const kind = this.owner.side ? RigidBodyDesc.kinematicPositionBased() : RigidBodyDesc.fixed();
    const body = tenancy.addBody(kind.setTranslation(position.x, position.y, position.z).setRotation(rotation));
    const [material, groups] =
      this.role === 'striking' ? [MATERIALS.foot, MEETS_OUTLINE] : [this.#material, MEETS_FACES];
    const colliders = this.#shapes.map((shape) =>
      tenancy.addCollider(madeOf(shape.describe(), material).setCollisionGroups(groups), body),
    );
    this.#built = { body, colliders, role: this.role, pose: this.pose };
  }

  /** Has the world's next step carry its body to where it has moved since `enter`. */
  sweep(): void {
    if (!this.#built || this.#built.pose === this.pose || this.#built.role !== this.role) return;
    this.#built.body.setNextKinematicTranslation(this.pose.position);
    this.#built.body.setNextKinematicRotation(this.pose.rotation);
    this.#built.pose = this.pose;
  }

  /** Whether it touched the ball in the world's last step. */
  touches(world: World, ball: { readonly faces: Collider; readonly outline: Collider }): boolean {
    let touching = false;
    this.overlap = 0;
    for (const collider of this.#built?.colliders ?? []) {
      world.contactPair(this.#built?.role === 'striking' ? ball.outline : ball.faces, collider, (manifold) => {
        for (let index = manifold.numSolverContacts() - 1; index >= 0; index--) {
          touching = true;
          this.overlap = Math.max(this.overlap, -manifold.solverContactDist(index));
        }
      });
    }
    return touching;
  }

  leave(): void {
    this.#built?.body.setEnabled(false);
    this.#built = null;
  }
}
