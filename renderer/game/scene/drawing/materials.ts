import { AdditiveBlending, DoubleSide, ShaderMaterial } from 'three';

// The materials that look the same in any light.

export const PLACED_IN_WORLD = /* glsl */ `
  vec4 world = modelMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * viewMatrix * world;`;

/** A pale shape that is clearest at its outline, and fades in between two values of its own x. Seen along x, where it is a mere blot, it is fainter. */
export function glassMaterial(hidden: number, shown: number): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    uniforms: { hidden: { value: hidden }, shown: { value: shown } },
    vertexShader: /* glsl */ `
      varying vec3 vNormal, vToEye;
      varying float vAlong, vEndOn;
      void main() {
        ${PLACED_IN_WORLD}
        vNormal = mat3(modelMatrix) * normal;
        vToEye = cameraPosition - world.xyz;
        vAlong = position.x;
        vEndOn = abs(dot(modelMatrix[0].xyz, normalize(vToEye)));
      }`,
    fragmentShader: /* glsl */ `
      uniform float hidden, shown;
      varying vec3 vNormal, vToEye;
      varying float vAlong, vEndOn;
      void main() {
        vec3 normal = normalize(vNormal);
        float edge = 1.0 - abs(dot(normal, normalize(vToEye)));
        float light = 0.5 + 0.5 * normal.y;
        float opacity = (0.1 + 0.3 * light + 0.6 * edge * edge) * smoothstep(hidden, shown, vAlong);
        opacity *= 1.0 - 0.6 * smoothstep(0.4, 0.8, vEndOn);
        gl_FragColor = vec4(vec3(1.0, 0.93, 0.86) * (0.82 + 0.18 * light), opacity);
      }`,
  });
}

const OVERLAY = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true } as const;

const QUAD_VERTICES = /* glsl */ `
  attribute vec4 shape, ink;
  varying vec4 vShape, vInk;
  void main() {
    ${PLACED_IN_WORLD}
    vShape = shape;
    vInk = ink;
  }`;

/** Lines whose edges are smoothed over one pixel at any distance. `shape` is (across, half width, along, dash). */
export function strokeMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    vertexShader: QUAD_VERTICES,
    fragmentShader: /* glsl */ `
      varying vec4 vShape, vInk;
      void main() {
        float pixel = max(length(vec2(dFdx(vShape.x), dFdy(vShape.x))), 1e-4);
        float cover = (min(vShape.x + 0.5 * pixel, vShape.y) - max(vShape.x - 0.5 * pixel, -vShape.y)) / pixel;
        float dash = vShape.w > 0.0 ? smoothstep(0.18, 0.22, abs(fract(vShape.z / vShape.w) - 0.5)) : 1.0;
        gl_FragColor = vec4(vInk.rgb, vInk.a * max(cover, 0.0) * dash);
      }`,
  });
}

/** The shadow of a rounded box. `shape` is (along, across, length, radius); `ink` is (softness, half width, -, darkness). */
export function shadowMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    vertexShader: QUAD_VERTICES,
    fragmentShader: /* glsl */ `
      varying vec4 vShape, vInk;
      void main() {
        float beyond = length(vec2(vShape.x - clamp(vShape.x, 0.0, vShape.z), max(abs(vShape.y) - vInk.y, 0.0))) - vShape.w;
        gl_FragColor = vec4(0.0, 0.015, 0.02, vInk.a * (1.0 - smoothstep(-vInk.x, vInk.x, beyond)));
      }`,
  });
}

/** A small light with its halo, always facing the camera. `shape` is (right, up, radius, the bulb's share of it). */
export function glowMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    blending: AdditiveBlending,
    vertexShader: /* glsl */ `
      attribute vec4 shape, ink;
      varying vec4 vShape, vInk;
      void main() {
        vec4 seen = modelViewMatrix * vec4(position, 1.0);
        // It stands a little before the lamp, so that the wall behind does not cut the halo.
        seen.xyz -= normalize(seen.xyz) * shape.z;
        gl_Position = projectionMatrix * (seen + vec4(shape.xy * shape.z, 0.0, 0.0));
        vShape = shape;
        vInk = ink;
      }`,
    fragmentShader: /* glsl */ `
      varying vec4 vShape, vInk;
      void main() {
        float away = min(length(vShape.xy), 1.0), halo = (1.0 - away) * (1.0 - away);
        float bulb = 1.0 - smoothstep(0.7 * vShape.w - 0.001, vShape.w, away);
        gl_FragColor = vec4(vInk.rgb, vInk.a * min(1.0, bulb + 0.4 * halo * (0.4 + halo)));
      }`,
  });
}

/** Square netting, one mesh to a unit of uv, that fades to an even veil where its threads are finer than a pixel. */
export function netMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    vertexShader: /* glsl */ `
      varying vec2 vUv;
      varying float vOpacity;
      void main() {
        ${PLACED_IN_WORLD}
        vUv = uv;
        // A camera close behind the net must see through it.
        vOpacity = mix(0.3, 0.9, smoothstep(6.0, 32.0, gl_Position.w));
      }`,
    fragmentShader: /* glsl */ `
      const float THREAD = 0.1;
      varying vec2 vUv;
      varying float vOpacity;
      vec2 threadUpTo(vec2 at) { return floor(at) * THREAD + min(fract(at), THREAD); }
      void main() {
        vec2 pixel = max(fwidth(vUv), 1e-4);
        vec2 cover = (threadUpTo(vUv + 0.5 * pixel) - threadUpTo(vUv - 0.5 * pixel)) / pixel;
        gl_FragColor = vec4(0.93, 0.94, 0.9, vOpacity * (cover.x + cover.y - cover.x * cover.y));
      }`,
  });
}

/** The uniforms of a crowd. `share` is how much of its cheer is over, so at 1 it sits still. */
export type Cheering = { readonly share: { value: number } };

/** People with baked light. `temper` runs from 0 to 1, and makes each of them jump in a rhythm of their own. */
export function crowdMaterial(cheering: Cheering): ShaderMaterial {
  return new ShaderMaterial({
    vertexColors: true,
    uniforms: cheering,
    vertexShader: /* glsl */ `
      attribute float temper;
      uniform float share;
      varying vec3 vPaint;
      void main() {
        float joy = smoothstep(0.0, 0.05 + 0.1 * temper, share) * (1.0 - smoothstep(0.5, 1.0, share));
        float jump = joy * (10.0 + 12.0 * abs(sin(share * (16.0 + 8.0 * temper) + 40.0 * temper)));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position + vec3(0.0, jump, 0.0), 1.0);
        vPaint = color.rgb;
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 vPaint;
      void main() {
        gl_FragColor = vec4(vPaint, 1.0);
      }`,
  });
}
