import {
  type BufferGeometry,
  type IUniform,
  MathUtils,
  Mesh,
  type PerspectiveCamera,
  type Scene,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { BOARD } from '../../../../core/game/table/dimensions.ts';
import { mitredFrame, type ProfilePoint } from '../shapes/sheets.ts';
import { orderOf, ROOM_ONLY } from './layers.ts';
import type { Detail } from './quality.ts';
import { tapsOnDisc } from './taps.ts';

/** The radius of the blur as a share of the picture's height: in play, and with the full depth of field. */
const BLUR = { least: 0.0085, most: 0.013 };

/** Bright points count for more than the rest, so that a lamp becomes a disc. */
const blurShader = (taps: number): string => /* glsl */ `
  uniform sampler2D source;
  uniform vec2 radius;
  varying vec3 vOnScreen;
  vec4 weighed(vec3 seen) {
    vec3 light = seen * seen;
    return vec4(light, 1.0) * (1.0 + 2.0 * light.r * light.g);
  }
  #define TAP(offset) sum += weighed(texture2D(source, middle + offset * radius).rgb)
  void main() {
    vec2 middle = vOnScreen.xy / vOnScreen.z;
    vec4 sum = vec4(0.0);
    ${tapsOnDisc(taps)}
    gl_FragColor = vec4(sqrt(sum.rgb / sum.a), 1.0);
  }`;

const SHOW = /* glsl */ `
  uniform sampler2D source;
  varying vec3 vOnScreen;
  void main() {
    gl_FragColor = texture2DProj(source, vOnScreen);
  }`;

/** The walls of the shape below are this far from the board, and this high. */
const BEYOND_ANY_CAMERA = 4000;

/**
 * Covers the picture but for the felt: a level frame round the board, with high walls. Without a graphics card, even
 * hidden pixels take time, and in play most of the picture is felt.
 */
function allButFelt(): BufferGeometry {
  const profile: ProfilePoint[] = [
    [-1, 0],
    [BEYOND_ANY_CAMERA, 0],
    [BEYOND_ANY_CAMERA, BEYOND_ANY_CAMERA],
  ];
  return mitredFrame(BOARD.length, BOARD.width, profile, 1);
}

/** A mesh that works on the picture's own pixels, behind everything else. */
function layerOf(
  shape: BufferGeometry,
  uniforms: Record<string, IUniform>,
  fragmentShader: string,
): Mesh<BufferGeometry, ShaderMaterial> {
  const vertexShader = /* glsl */ `
    varying vec3 vOnScreen;
    void main() {
      vec4 seen = projectionMatrix * viewMatrix * vec4(position, 1.0);
      gl_Position = vec4(seen.xy, 0.99999 * seen.w, seen.w);
      vOnScreen = vec3(0.5 * (seen.xy + seen.w), seen.w);
    }`;
  const mesh = new Mesh(shape, new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthWrite: false }));
  mesh.frustumCulled = false;
  mesh.renderOrder = orderOf('backdrop');
  return mesh;
}

/** The scenes whose room has not changed since its backdrop was drawn. */
const unchanged = new WeakSet<Scene>();

/** The backdrop is drawn again only when the camera has moved, or after this. */
export const roomHasChanged = (scene: Scene): void => void unchanged.delete(scene);

/**
 * The room behind the table, out of focus, as a lens on the table would show it. That keeps the eye on the play. It is
 * drawn small and then blurred, which takes less time than drawing it sharp.
 */
export class Backdrop {
  /** Shows the room wherever the scene has nothing nearer. */
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #lines: number;
  readonly #sharp = new WebGLRenderTarget();
  readonly #soft = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #radius = new Vector2();
  readonly #blur: Mesh<BufferGeometry, ShaderMaterial>;
  #view: readonly number[] = [];

  constructor({ lines, taps }: Detail['backdrop']) {
    this.#lines = lines;

    const uniforms = { source: { value: this.#sharp.texture }, radius: { value: this.#radius } };
    const shape = allButFelt();
    this.#blur = layerOf(shape, uniforms, blurShader(taps));
    this.mesh = layerOf(shape, { source: { value: this.#soft.texture } }, SHOW);
  }

  /** `depthOfField` runs from 0 to 1. */
  update(renderer: WebGLRenderer, scene: Scene, camera: PerspectiveCamera, depthOfField: number): void {
    const blur = MathUtils.lerp(BLUR.least, BLUR.most, depthOfField);
    const view = [blur, ...camera.matrixWorld.elements, ...camera.projectionMatrix.elements];
    if (unchanged.has(scene) && view.every((value, at) => value === this.#view[at])) return;
    unchanged.add(scene);
    this.#view = view;

    this.#radius.set(blur / camera.aspect, blur);
    const columns = MathUtils.clamp(Math.round(this.#lines * camera.aspect), 1, 4 * this.#lines);
    for (const target of [this.#sharp, this.#soft]) target.setSize(columns, this.#lines);

    const { mask } = camera.layers;
    camera.layers.mask = ROOM_ONLY;
    renderer.setRenderTarget(this.#sharp);
    renderer.render(scene, camera);
    camera.layers.mask = mask;
    renderer.setRenderTarget(this.#soft);
    renderer.render(this.#blur, camera);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    const { geometry, material } = this.mesh;
    for (const part of [this.#sharp, this.#soft, this.#blur.material, geometry, material]) part.dispose();
  }
}
