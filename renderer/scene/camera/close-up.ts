import {
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  RingGeometry,
  type Scene,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { BALL_RADIUS } from '../../../core/table/ball.ts';
import type { Spot, Vector } from '../../../core/table/space.ts';
import { CLOSE_UP_ONLY } from '../drawing/layers.ts';

/** From the top right corner, all as shares of the picture's height. */
export interface CloseUpPlace {
  readonly top: number;
  readonly right: number;
  readonly diameter: number;
}

const FIELD_RADIUS = BALL_RADIUS * 1.55;
const size = new Vector2();

/** The round inset that looks straight down on the ball, turned the same way as the main picture. */
export class CloseUp {
  readonly #camera = new OrthographicCamera(-FIELD_RADIUS, FIELD_RADIUS, FIELD_RADIUS, -FIELD_RADIUS, 0, 200);
  /** Fills the depth buffer outside the circle, which keeps the main picture in the square's corners. */
  readonly #mask = new Mesh(
    new RingGeometry(FIELD_RADIUS * 0.97, FIELD_RADIUS * 2, 48).translate(0, 0, -0.1),
    new MeshBasicMaterial({ colorWrite: false }),
  );

  constructor() {
    this.#camera.layers.mask = CLOSE_UP_ONLY;
    this.#mask.layers.mask = CLOSE_UP_ONLY;
    this.#camera.add(this.#mask);
  }

  paint(renderer: WebGLRenderer, scene: Scene, place: CloseUpPlace, ball: Vector, screenUp: Spot): void {
    const camera = this.#camera;
    camera.position.set(ball.x, ball.y + 40, ball.z);
    camera.up.set(screenUp.x, 0, screenUp.z);
    camera.lookAt(ball.x, ball.y, ball.z);
    camera.updateMatrixWorld();

    const { x: width, y: height } = renderer.getSize(size);
    const side = place.diameter * height;
    const square = [width - place.right * height - side, height - place.top * height - side, side, side] as const;
    renderer.setViewport(...square);
    renderer.setScissor(...square);
    renderer.autoClear = false;
    renderer.clearDepth();
    renderer.render(this.#mask, camera);
    renderer.render(scene, camera);
    renderer.autoClear = true;
    renderer.setViewport(0, 0, width, height);
  }

  dispose(): void {
    this.#mask.geometry.dispose();
    this.#mask.material.dispose();
  }
}
