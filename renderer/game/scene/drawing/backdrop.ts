import {
  MathUtils,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  type Scene,
  type ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { orderOf, ROOM_ONLY } from './layers.ts';
import { passMaterial, tapsOnDisc } from './passes.ts';
import type { Detail } from './quality.ts';

/** The radius of the blur as a share of the picture's height: in play, and with the full depth of field. */
const BLUR = { least: 0.008, most: 0.013 };

/** Bright points count for more than the rest, so that a lamp becomes a disc. */
const blurShader = (taps: number): string => /* glsl */ `
  uniform sampler2D source;
  uniform vec2 radius;
  varying vec2 vUv;
  vec4 weighed(vec3 seen) {
    vec3 light = seen * seen;
    return vec4(light, 1.0) * (1.0 + 2.0 * light.r * light.g);
  }
  #define TAP(offset) sum += weighed(texture2D(source, vUv + offset * radius).rgb)
  void main() {
    vec4 sum = vec4(0.0);
    ${tapsOnDisc(taps)}
    gl_FragColor = vec4(sqrt(sum.rgb / sum.a), 1.0);
  }`;

const SHOW = /* glsl */ `
  uniform sampler2D source;
  varying vec2 vUv;
  void main() {
    gl_FragColor = texture2D(source, vUv);
  }`;

/**
 * The room behind the table, out of focus, as a lens on the table would show it. That keeps the eye on the play. It is
 * drawn small and then blurred, which takes less time than drawing it sharp.
 */
export class Backdrop {
  /** Shows the room wherever the scene has nothing nearer. */
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  readonly #lines: number;
  readonly #sharp = new WebGLRenderTarget();
  readonly #soft = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #radius = new Vector2();
  readonly #blur: FullScreenQuad;

  constructor({ lines, taps }: Detail['backdrop']) {
    this.#lines = lines;

    const uniforms = { source: { value: this.#sharp.texture }, radius: { value: this.#radius } };
    this.#blur = new FullScreenQuad(passMaterial({ uniforms, fragmentShader: blurShader(taps) }));
    this.mesh = new Mesh(
      new PlaneGeometry(2, 2),
      passMaterial({ uniforms: { source: { value: this.#soft.texture } }, fragmentShader: SHOW, depthWrite: false }),
    );
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = orderOf('backdrop');
  }

  /** `depthOfField` runs from 0 to 1. */
  update(renderer: WebGLRenderer, scene: Scene, camera: PerspectiveCamera, depthOfField: number): void {
    const blur = MathUtils.lerp(BLUR.least, BLUR.most, depthOfField);
    this.#radius.set(blur / camera.aspect, blur);
    const columns = MathUtils.clamp(Math.round(this.#lines * camera.aspect), 1, 4 * this.#lines);
    for (const target of [this.#sharp, this.#soft]) target.setSize(columns, this.#lines);

    const { mask } = camera.layers;
    camera.layers.mask = ROOM_ONLY;
    renderer.setRenderTarget(this.#sharp);
    renderer.render(scene, camera);
    camera.layers.mask = mask;
    renderer.setRenderTarget(this.#soft);
    this.#blur.render(renderer);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    const { geometry, material } = this.mesh;
    for (const part of [this.#sharp, this.#soft, this.#blur, this.#blur.material, geometry, material]) part.dispose();
  }
}
