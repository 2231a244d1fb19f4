import {
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  RingGeometry,
  type Scene,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import type { Spot, Vector } from '../../../../core/game/table/space.ts';
import { CLOSE_UP_ONLY } from '../drawing/layers.ts';

/** All lengths are shares of the picture's height. */
export interface CloseUpPlace {
  readonly side: 'left' | 'right';
  /** The distance from that side's edge. */
  readonly inset: number;
  readonly top: number;
  readonly diameter: number;
}

type Size = Pick<DOMRect, 'width' | 'height'>;

const leftEdge = ({ side, inset, diameter }: CloseUpPlace, { width, height }: Size): number =>
  side === 'left' ? inset * height : width - (inset + diameter) * height;

/** The side for the close-up: the right, unless it would cover fewer of these points on the left. */
export function sideClearOf(
  points: readonly { x: number; y: number }[],
  place: CloseUpPlace,
  size: Size,
): CloseUpPlace['side'] {
  const radius = (place.diameter * size.height) / 2;
  const covered = (side: CloseUpPlace['side']): number => {
    const [x, y] = [leftEdge({ ...place, side }, size) + radius, place.top * size.height + radius];
    return points.filter((point) => Math.hypot(point.x - x, point.y - y) < 1.2 * radius).length;
  };
  return covered('right') > covered('left') ? 'left' : 'right';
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
    const square = [leftEdge(place, { width, height }), height - place.top * height - side, side, side] as const;
    renderer.setViewport(...square);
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
