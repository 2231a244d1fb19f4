import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { CENTRE_SPOT } from '../../../core/table/dimensions.ts';
import { type Spot, stepFrom, type Vector } from '../../../core/table/space.ts';
import { axesOf, eyeOf, type Shot } from './framing.ts';

/** In CSS pixels of the window. */
export type Bounds = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

/** How the table lies on the screen at this moment. Controls go through it, so they hold for every camera. */
export class TableView {
  readonly camera = new PerspectiveCamera();
  #bounds: Bounds = { left: 0, top: 0, width: 1, height: 1 };
  #yaw = -Math.PI / 2;

  aim(shot: Shot, bounds: Bounds): void {
    const { camera } = this;
    this.#bounds = bounds;
    this.#yaw = shot.yaw;
    camera.position.copy(eyeOf(shot));
    camera.up.copy(axesOf(shot).up);
    camera.lookAt(shot.focus.x, shot.focus.y, shot.focus.z);
    camera.fov = MathUtils.radToDeg(shot.lens);
    camera.aspect = bounds.width / bounds.height;
    camera.near = Math.max(1, camera.position.y / 5);
    camera.far = shot.distance + 1200;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** The spot on the plane of the felt under a pointer, or null when it points above the horizon. */
  pointerToTable(clientX: number, clientY: number): Spot | null {
    const { left, top, width, height } = this.#bounds;
    const eye = this.camera.position;
    const ray = new Vector3((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height, 0.5)
      .unproject(this.camera)
      .sub(eye);
    if (ray.y >= 0 || eye.y <= 0) return null;
    return { x: eye.x - (ray.x * eye.y) / ray.y, z: eye.z - (ray.z * eye.y) / ray.y };
  }

  /** In CSS pixels from the scene's top left corner. */
  tableToScreen(point: Vector): { x: number; y: number } {
    const { x, y } = new Vector3().copy(point).project(this.camera);
    return { x: ((x + 1) / 2) * this.#bounds.width, y: ((1 - y) / 2) * this.#bounds.height };
  }

  /** Unit steps on the table that go right and up on the screen. */
  directions(): { right: Spot; up: Spot } {
    return { right: stepFrom(CENTRE_SPOT, this.#yaw, 0, 1), up: stepFrom(CENTRE_SPOT, this.#yaw, 1) };
  }

  /** The length on the table that takes up a hundredth of the picture's height at this point. */
  hundredthAt(point: Vector): number {
    return (this.camera.position.distanceTo(point) * Math.tan(MathUtils.degToRad(this.camera.fov) / 2)) / 50;
  }
}
