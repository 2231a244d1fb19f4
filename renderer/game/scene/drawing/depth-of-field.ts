import {
  AlwaysDepth,
  DepthTexture,
  type PerspectiveCamera,
  type Scene,
  ShaderMaterial,
  Vector2,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Vector } from '../../../../core/game/table/space.ts';
import { drawLayers } from './layers.ts';
import { tapsOnDisc } from './taps.ts';

/**
 * The radius of the blur at most, as a share of the picture's height. A real lens this close would leave nothing but
 * the ball, and the scorer and the goal must still read.
 */
const MOST_BLUR = 0.0036;

const WHOLE_PICTURE = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

const SHADER = /* glsl */ `
  #include <packing>
  uniform sampler2D picture, depth;
  uniform float near, far, focus, strength, aspect;
  varying vec2 vUv;
  float distanceAt(vec2 uv) {
    return -perspectiveDepthToViewZ(textureLod(depth, uv, 0.0).r, near, far);
  }
  float blurAt(float away) {
    return strength * smoothstep(0.12, 0.9, abs(1.0 - focus / away));
  }
  // A sharper neighbour counts for little, or a figure would get a halo.
  vec4 neighbour(vec2 offset) {
    vec2 at = vUv + offset * ${MOST_BLUR} / vec2(aspect, 1.0);
    float weight = 0.15 + smoothstep(-0.25, 0.0, blurAt(distanceAt(at)) - length(offset));
    return vec4(textureLod(picture, at, 0.0).rgb, 1.0) * weight;
  }
  #define TAP(offset) sum += neighbour(offset * blur)
  void main() {
    float away = distanceAt(vUv), blur = blurAt(away);
    vec4 sum = vec4(texture2D(picture, vUv).rgb, 1.0);
    if (blur > 0.05) {
      ${tapsOnDisc(12)}
    }
    vec2 fromMiddle = vUv - 0.5;
    gl_FragColor = vec4(sum.rgb / sum.a * (1.0 - 0.45 * strength * dot(fromMiddle, fromMiddle)), 1.0);
    // A little further than it is, so that marks on the felt stay on top of it.
    gl_FragDepth = viewZToPerspectiveDepth(-1.01 * away, near, far);
  }`;

const [size, seen] = [new Vector2(), new Vector3()];

/** Draws a picture that is sharp round one point. It takes graphics memory only once it has been used. */
export class DepthOfField {
  readonly #sharp = new WebGLRenderTarget(1, 1, { samples: 4, depthTexture: new DepthTexture(1, 1) });
  readonly #uniforms = {
    picture: { value: this.#sharp.texture },
    depth: { value: this.#sharp.depthTexture },
    near: { value: 0 },
    far: { value: 0 },
    focus: { value: 0 },
    strength: { value: 0 },
    aspect: { value: 1 },
  };
  readonly #blur = new FullScreenQuad(
    new ShaderMaterial({
      uniforms: this.#uniforms,
      vertexShader: WHOLE_PICTURE,
      fragmentShader: SHADER,
      depthFunc: AlwaysDepth,
    }),
  );

  /** `strength` runs from 0 to 1. The ball, its trail and the net are drawn last, and stay sharp. */
  paint(renderer: WebGLRenderer, scene: Scene, camera: PerspectiveCamera, focus: Vector, strength: number): void {
    const { x: width, y: height } = renderer.getDrawingBufferSize(size);
    this.#sharp.setSize(width, height);
    const lens = this.#uniforms;
    lens.near.value = camera.near;
    lens.far.value = camera.far;
    lens.focus.value = Math.max(camera.near, -seen.copy(focus).applyMatrix4(camera.matrixWorldInverse).z);
    lens.strength.value = strength;
    lens.aspect.value = width / height;

    renderer.setRenderTarget(this.#sharp);
    drawLayers(scene, camera, 'solids', 'shadows', () => renderer.render(scene, camera));
    renderer.setRenderTarget(null);
    this.#blur.render(renderer);
    renderer.autoClear = false;
    drawLayers(scene, camera, 'guides', 'ball', () => renderer.render(scene, camera));
    renderer.autoClear = true;
  }

  dispose(): void {
    for (const part of [this.#sharp, this.#blur, this.#blur.material]) part.dispose();
  }
}
