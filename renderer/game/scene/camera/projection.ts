import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Way } from '../../../../core/game/match/pull.ts';
import { CENTRE_SPOT } from '../../../../core/game/table/dimensions.ts';
import { headingTo, type Spot, stepFrom, type Vector } from '../../../../core/game/table/space.ts';
import { axesOf, type CameraView, eyeOf } from './framing.ts';

/** In CSS pixels of the window. */
export type Bounds = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

/** Unit steps on the table that stand for right and up. */
export interface Directions {
  readonly right: Spot;
  readonly up: Spot;
}

const directionsAlong = (yaw: number): Directions => ({
  right: stepFrom(CENTRE_SPOT, yaw, 0, 1),
  up: stepFrom(CENTRE_SPOT, yaw, 1),
});

/** Converts between the screen and the table for the present view, so that the controls work from every camera. */
export class Projection {
  readonly camera = new PerspectiveCamera();
  #bounds: Bounds = { left: 0, top: 0, width: 1, height: 1 };
  #yaw = -Math.PI / 2;
  #keysYaw = this.#yaw;

  get bounds(): Bounds {
    return this.#bounds;
  }

  aim(view: CameraView, bounds: Bounds): void {
    const { camera } = this;
    this.#bounds = bounds;
    this.#yaw = view.yaw;
    camera.position.copy(eyeOf(view));
    camera.up.copy(axesOf(view).up);
    camera.lookAt(view.focus.x, view.focus.y, view.focus.z);
    camera.fov = MathUtils.radToDeg(view.lens);
    camera.aspect = bounds.width / bounds.height;
    camera.near = Math.max(1, camera.position.y / 5);
    camera.far = view.distance + 1200;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** The spot under a pointer, on the felt or at a height above it, or null when it points above the horizon. */
  pointerToTable(clientX: number, clientY: number, level = 0): Spot | null {
    const { left, top, width, height } = this.#bounds;
    const eye = this.camera.position;
    const ray = new Vector3((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height, 0.5)
      .unproject(this.camera)
      .sub(eye);
    const drop = eye.y - level;
    if (ray.y >= 0 || drop <= 0) return null;
    return { x: eye.x - (ray.x * drop) / ray.y, z: eye.z - (ray.z * drop) / ray.y };
  }

  /** In CSS pixels from the scene's top left corner. */
  tableToScreen(point: Vector): { x: number; y: number } {
    const { x, y } = new Vector3().copy(point).project(this.camera);
    return { x: ((x + 1) / 2) * this.#bounds.width, y: ((1 - y) / 2) * this.#bounds.height };
  }

  /** The heading on the table that leads from a point in that direction on the screen. Null if there is none. */
  headingOnScreen(from: Vector, { right, up }: Way): number | null {
    const { x, y } = this.tableToScreen(from);
    const ahead = this.pointerToTable(this.#bounds.left + x + right, this.#bounds.top + y - up, from.y);
    return ahead && (right !== 0 || up !== 0) ? headingTo(from, ahead) : null;
  }

  /** Unit steps on the table that go right and up on the screen. */
  directions(): Directions {
    return directionsAlong(this.#yaw);
  }

  /** The keys take their directions from where the camera is going, so they do not turn during its flight. */
  turnKeys(yaw: number): void {
    this.#keysYaw = yaw;
  }

  keyDirections(): Directions {
    return directionsAlong(this.#keysYaw);
  }

  /** The length on the table that takes up a hundredth of the picture's height at this point. */
  hundredthAt(point: Vector): number {
    return (this.camera.position.distanceTo(point) * Math.tan(MathUtils.degToRad(this.camera.fov) / 2)) / 50;
  }
}
