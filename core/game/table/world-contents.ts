import {
  BroadPhase,
  type Collider,
  type ColliderDesc,
  type RigidBody,
  type RigidBodyDesc,
  type World,
} from '@dimforge/rapier3d-compat';

/**
 * The bodies and colliders that the table has put into its Rapier world since the ball last came to rest.
 * Rapier's rounding depends on which slots things get, and it hands out the slot that was freed last. So nothing is
 * removed singly: all goes at once, in reverse order, and each kick finds the world just as the first one did.
 */
export class WorldContents {
  readonly world: World;
  readonly #bodies: RigidBody[] = [];
  readonly #colliders: Collider[] = [];

  constructor(world: World) {
    this.world = world;
  }

  addBody(description: RigidBodyDesc): RigidBody {
    const body = this.world.createRigidBody(description);
    this.#bodies.push(body);
    return body;
  }

  addCollider(description: ColliderDesc, body?: RigidBody): Collider {
    const collider = this.world.createCollider(description, body);
    this.#colliders.push(collider);
    return collider;
  }

  clear(): void {
    if (this.#colliders.length === 0) return;
    for (const collider of this.#colliders.splice(0).reverse()) this.world.removeCollider(collider, false);
    for (const body of this.#bodies.splice(0).reverse()) this.world.removeRigidBody(body);
    // Rapier forgets removed things in its next step.
    this.world.step();
    if (this.world.colliders.len() > 0) return;
    // Even empty, the broad phase remembers enough to change the order of two contacts.
    this.world.broadPhase.free();
    this.world.broadPhase = new BroadPhase();
  }
}
