import { DoubleSide, ShaderMaterial, type Texture } from 'three';
import { TO_LAMP } from './light.ts';
import type { Detail } from './quality.ts';

// These shaders work on sRGB values as they stand, with one fixed lamp. Three's lit materials cost about twice as
// much at every pixel, which a machine without a graphics card cannot spare.

const LAMP = `const vec3 LAMP = vec3(${TO_LAMP.toArray().join(', ')});`;

const PLACED_IN_WORLD = /* glsl */ `
  vec4 world = modelMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * viewMatrix * world;`;

export type Finish = 'plain' | 'print' | 'felt' | 'varnish';

/** A texture times the light that was baked into the vertex colours. */
export function surfaceMaterial(map: Texture, finish: Finish, detail: Detail): ShaderMaterial {
  return new ShaderMaterial({
    vertexColors: true,
    uniforms: { map: { value: map } },
    defines: { FIBRES: detail.fineSurfaces && finish === 'felt', VARNISH: detail.fineSurfaces && finish === 'varnish' },
    vertexShader: /* glsl */ `
      varying vec2 vUv;
      varying vec3 vPaint;
      #ifdef VARNISH
        varying vec3 vNormal, vToEye;
      #endif
      void main() {
        ${PLACED_IN_WORLD}
        vUv = uv;
        vPaint = color.rgb;
        #ifdef VARNISH
          vNormal = normal;
          vToEye = cameraPosition - world.xyz;
        #endif
      }`,
    fragmentShader: /* glsl */ `
      ${LAMP}
      uniform sampler2D map;
      varying vec2 vUv;
      varying vec3 vPaint;
      #ifdef VARNISH
        varying vec3 vNormal, vToEye;
      #endif
      void main() {
        vec3 colour = texture2D(map, vUv).rgb * vPaint;
        #ifdef FIBRES
          colour *= 0.25 + 1.5 * texture2D(map, vUv.yx * 3.7).r;
        #endif
        #ifdef VARNISH
          vec3 normal = normalize(vNormal), toEye = normalize(vToEye);
          float glint = pow(max(dot(normal, normalize(toEye + LAMP)), 0.0), 60.0);
          float grazing = pow(1.0 - abs(dot(normal, toEye)), 5.0);
          colour += vec3(1.0, 0.93, 0.8) * vPaint.r * (0.2 * glint + 0.12 * grazing);
        #endif
        gl_FragColor = vec4(colour, 1.0);
      }`,
  });
}

/** Paint on metal or plastic, lit by the lamp, the room and the green that the felt throws back. */
export function enamelMaterial(gloss: number, opacity = 1): ShaderMaterial {
  return new ShaderMaterial({
    vertexColors: true,
    transparent: opacity < 1,
    uniforms: { gloss: { value: gloss }, opacity: { value: opacity } },
    vertexShader: /* glsl */ `
      varying vec3 vPaint, vNormal, vToEye;
      void main() {
        ${PLACED_IN_WORLD}
        vPaint = color.rgb * color.rgb;
        vNormal = mat3(modelMatrix) * normal;
        vToEye = cameraPosition - world.xyz;
      }`,
    fragmentShader: /* glsl */ `
      ${LAMP}
      uniform float gloss, opacity;
      varying vec3 vPaint, vNormal, vToEye;
      void main() {
        vec3 normal = normalize(vNormal), toEye = normalize(vToEye);
        float facing = clamp(dot(normal, toEye), 0.0, 1.0);
        vec3 room = mix(vec3(0.13, 0.19, 0.11), vec3(0.38, 0.37, 0.38), 0.5 + 0.5 * normal.y);
        vec3 lamp = vec3(0.62, 0.58, 0.5) * max(0.0, (dot(normal, LAMP) + 0.15) / 1.15);
        vec3 colour = vPaint * (room + lamp + 0.3 * facing * facing);

        vec3 mirrored = reflect(-toEye, normal);
        float shine = 0.42 * smoothstep(0.93, 0.985, dot(mirrored, LAMP))
          + 0.06 * pow(max(dot(mirrored, LAMP), 0.0), 6.0)
          + 0.1 * smoothstep(0.86, 0.97, dot(mirrored, vec3(0.75, 0.45, -0.48)))
          + 0.26 * pow(1.0 - facing, 4.0) * smoothstep(-0.3, 0.6, mirrored.y);
        gl_FragColor = vec4(sqrt(colour + gloss * shine * vec3(1.0, 0.97, 0.92)), opacity);
      }`,
  });
}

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
      ${LAMP}
      uniform float hidden, shown;
      varying vec3 vNormal, vToEye;
      varying float vAlong, vEndOn;
      void main() {
        vec3 normal = normalize(vNormal);
        float edge = 1.0 - abs(dot(normal, normalize(vToEye)));
        float light = 0.5 + 0.5 * dot(normal, LAMP);
        float opacity = (0.1 + 0.3 * light + 0.6 * edge * edge) * smoothstep(hidden, shown, vAlong);
        opacity *= 1.0 - 0.6 * smoothstep(0.4, 0.8, vEndOn);
        gl_FragColor = vec4(vec3(1.0, 0.93, 0.86) * (0.82 + 0.18 * light), opacity);
      }`,
  });
}

const OVERLAY = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true } as const;

/** Lines whose edges are smoothed over one pixel at any distance. `shape` is (across, half width, along, dash). */
export function strokeMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    vertexShader: /* glsl */ `
      attribute vec4 shape, ink;
      varying vec4 vShape, vInk;
      void main() {
        ${PLACED_IN_WORLD}
        vShape = shape;
        vInk = ink;
      }`,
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

/** The shadow of a capsule. `shape` is (along, across, length, radius); `ink` is (softness, -, -, darkness). */
export function shadowMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    vertexShader: strokeMaterial().vertexShader,
    fragmentShader: /* glsl */ `
      varying vec4 vShape, vInk;
      void main() {
        float beyond = length(vec2(vShape.x - clamp(vShape.x, 0.0, vShape.z), vShape.y)) - vShape.w;
        gl_FragColor = vec4(0.0, 0.03, 0.02, vInk.a * (1.0 - smoothstep(-vInk.x, vInk.x, beyond)));
      }`,
  });
}

/** Square netting, one mesh to a unit of uv, that fades to an even veil where its threads are finer than a pixel. */
export function netMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    ...OVERLAY,
    vertexShader: /* glsl */ `
      varying vec2 vUv;
      void main() {
        ${PLACED_IN_WORLD}
        vUv = uv;
      }`,
    fragmentShader: /* glsl */ `
      const float THREAD = 0.12;
      varying vec2 vUv;
      vec2 threadUpTo(vec2 at) { return floor(at) * THREAD + min(fract(at), THREAD); }
      void main() {
        vec2 pixel = max(fwidth(vUv), 1e-4);
        vec2 cover = (threadUpTo(vUv + 0.5 * pixel) - threadUpTo(vUv - 0.5 * pixel)) / pixel;
        gl_FragColor = vec4(0.93, 0.94, 0.9, 0.92 * (cover.x + cover.y - cover.x * cover.y));
      }`,
  });
}
