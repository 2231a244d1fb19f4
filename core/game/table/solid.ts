import { type Collider, ColliderDesc, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import type { Side } from '../../vocabulary.ts';
import { BALL_RADIUS } from './ball.ts';
import { type Material, madeOf } from './materials.ts';
import { type Box, distanceToBox, inverse, type Pose, rotate, subtract, UNTURNED, type Vector, ZERO } from './space.ts';
import type { Fitting, Limb } from './table-types.ts';
import type { WorldContents } from './world-contents.ts';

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

export type Owner = { readonly part: Fitting; readonly side: null } | { readonly part: Limb; readonly side: Side };

const WELL_CLEAR = 2;
/** Further than the fastest ball goes in a step, so that a rough clearance never shortens a slice. */
const FAR = 7;

const ORIGIN: Pose = { position: ZERO, rotation: UNTURNED };

/**
 * Something the ball can hit. It has a body in the world only while the ball is about to touch it,
 * which keeps a step cheap and lets no contact outlive its moment.
 */
export class Solid {
  readonly owner: Owner;
  /** While it is false, the ball passes through. */
  present: boolean;
  /** The speed of its fastest point, in cm/s. It is 0 while the solid stands still. */
  speed = 0;
  pose = ORIGIN;
  /** The least the ball must travel to touch it, as of the last `measure`. */
  clearance = Infinity;
  /** How deep it was in the ball, as of the last `touches`. */
  overlap = 0;
  /** While true, the ball passes through. It turns false once the ball is well clear. */
  yielding = false;
  readonly #shapes: readonly Shape[];
  readonly #material: Material;
  #measured = { at: ZERO, pose: ORIGIN, room: 0 };
  #built: { body: RigidBody; colliders: Collider[]; pose: Pose } | null = null;

  constructor(owner: Owner, shapes: readonly Shape[], material: Material, present = true) {
    this.owner = owner;
    this.present = present;
    this.#shapes = shapes;
    this.#material = material;
  }

  measure(ball: Vector): void {
    if (!this.present) {
      this.clearance = Infinity;
      return;
    }
    const { at, pose, room } = this.#measured;
    // While the ball is far from something that has not moved, a bound is as good as the true distance.
    this.clearance = room - Math.abs(ball.x - at.x) - Math.abs(ball.y - at.y) - Math.abs(ball.z - at.z);
    if (pose !== this.pose || this.clearance < FAR) {
      const local = rotate(inverse(this.pose.rotation), subtract(ball, this.pose.position));
      this.clearance = Infinity;
      for (const { bounds } of this.#shapes)
        this.clearance = Math.min(this.clearance, distanceToBox(local, bounds) - BALL_RADIUS);
      this.#measured = { at: ball, pose: this.pose, room: this.clearance };
    }
    this.yielding &&= this.clearance < WELL_CLEAR;
    if (this.yielding) this.clearance = Infinity;
  }

  /** Puts its body where it is now, without sweeping it there. */
  enter(contents: WorldContents): void {
    if (this.#built?.pose === this.pose) return;
    this.leave();
    const { position, rotation } = this.pose;
    const kind = this.owner.side ? RigidBodyDesc.kinematicPositionBased() : RigidBodyDesc.fixed();
    const body = contents.addBody(kind.setTranslation(position.x, position.y, position.z).setRotation(rotation));
    const colliders = this.#shapes.map((shape) => contents.addCollider(madeOf(shape.describe(), this.#material), body));
    this.#built = { body, colliders, pose: this.pose };
  }

  /** Makes the world's next step move the body to the pose that the solid has taken since `enter`. */
  sweep(): void {
    if (!this.#built || this.#built.pose === this.pose) return;
    this.#built.body.setNextKinematicTranslation(this.pose.position);
    this.#built.body.setNextKinematicRotation(this.pose.rotation);
    this.#built.pose = this.pose;
  }

  /** Whether it touched the ball in the world's last step. */
  touches(world: World, ball: Collider): boolean {
    let touching = false;
    this.overlap = 0;
    for (const collider of this.#built?.colliders ?? []) {
      world.contactPair(ball, collider, (manifold) => {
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
