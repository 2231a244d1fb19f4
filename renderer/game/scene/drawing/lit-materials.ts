import { ShaderMaterial, type Texture } from 'three';
import { LIGHT_ON_PAINT, uniformsOf } from './light.ts';
import type { Lighting } from './lighting.ts';
import { PLACED_IN_WORLD } from './materials.ts';
import type { Detail } from './quality.ts';

// These shaders work on sRGB values as they stand, and square them where light adds up. Three's lit materials cost
// about twice as much at every pixel, which a machine without a graphics card cannot spare.

/** What a glossy surface mirrors: the lamps, and on the better qualities the room, whose own lights outshine the rest. */
const MIRRORED = /* glsl */ `
  ${LIGHT_ON_PAINT}
  vec3 lampsIn(vec3 mirrored, float roughness) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < LAMPS; lamp++) {
      float off = distance(mirrored, lamps[lamp].xyz), size = lamps[lamp].w;
      float halo = 1.0 / (1.0 + 9.0 * off * off);
      sum += sqrt(lampColours[lamp]) * (1.0 - smoothstep(size - roughness, size + roughness, off) + 0.12 * halo * halo);
    }
    return sum;
  }
  #ifdef REFLECTIONS
    uniform samplerCube room;
    vec3 roomIn(vec3 mirrored, float blur) {
      vec3 seen = textureCube(room, mirrored, blur).rgb;
      seen *= seen;
      seen *= 1.0 + 5.0 * smoothstep(0.35, 0.95, max(seen.r, seen.b));
      return mix(below * below * 3.0, seen, smoothstep(-0.12, 0.0, mirrored.y));
    }
  #else
    vec3 roomIn(vec3 mirrored, float blur) {
      return above * smoothstep(-0.3, 0.6, mirrored.y);
    }
  #endif`;

const sharedBy = ({ light, room }: Lighting) => ({
  uniforms: { ...uniformsOf(light), ...(room && { room }) },
  defines: { LAMPS: light.lamps.length, REFLECTIONS: room !== null },
});

export type Finish = 'matt' | 'print' | 'felt' | 'varnish';

/** A texture, if there is one, times the light that was baked into the vertex colours. */
export function surfaceMaterial(
  map: Texture | null,
  finish: Finish,
  detail: Detail,
  lighting: Lighting,
): ShaderMaterial {
  const [nap, varnish] = [detail.fineSurfaces && finish === 'felt', detail.fineSurfaces && finish === 'varnish'];
  const shared = nap || varnish ? sharedBy(lighting) : undefined;
  return new ShaderMaterial({
    vertexColors: true,
    uniforms: { ...shared?.uniforms, map: { value: map } },
    defines: { ...shared?.defines, TEXTURED: map !== null, NAP: nap, VARNISH: varnish },
    vertexShader: /* glsl */ `
      varying vec2 vUv;
      varying vec3 vPaint;
      #ifdef LAMPS
        varying vec3 vNormal, vToEye;
      #endif
      void main() {
        ${PLACED_IN_WORLD}
        vUv = uv;
        vPaint = color.rgb;
        #ifdef LAMPS
          vNormal = normal;
          vToEye = cameraPosition - world.xyz;
        #endif
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D map;
      varying vec2 vUv;
      varying vec3 vPaint;
      #ifdef LAMPS
        ${MIRRORED}
        varying vec3 vNormal, vToEye;
      #endif
      void main() {
        vec3 colour = vPaint;
        #ifdef TEXTURED
          colour *= texture2D(map, vUv).${finish === 'felt' ? 'r' : 'rgb'};
        #endif
        #ifdef NAP
          vec3 toEye = normalize(vToEye);
          float fibres = texture2D(map, vUv.yx * 3.7).r - 0.5;
          // Brushed patches are paler from one side and darker from the other.
          vec2 lean = texture2D(map, vUv * 0.23).rr - vec2(0.5, texture2D(map, vUv.yx * 0.31).r);
          colour *= 1.0 + 2.0 * fibres + 0.9 * dot(lean, toEye.xz);
          // At a slant one sees the tips of the fibres, which catch the light.
          float slant = pow(1.0 - abs(toEye.y), 3.0) * (1.0 + 0.6 * dot(-toEye.xz, lamps[0].xz));
          colour += vec3(0.17, 0.14, 0.09) * colour.g * slant * (1.0 + 6.0 * fibres);
        #endif
        #ifdef VARNISH
          vec3 normal = normalize(vNormal), toEye = normalize(vToEye), mirrored = reflect(-toEye, normal);
          float grazing = 0.04 + 0.5 * pow(1.0 - abs(dot(normal, toEye)), 5.0);
          colour = sqrt(colour * colour + 0.09 * lampsIn(mirrored, 0.22) + 0.6 * grazing * roomIn(mirrored, 2.5));
        #endif
        gl_FragColor = vec4(colour, 1.0);
      }`,
  });
}

export interface Enamel {
  /** From 0 for matt to 1 for fresh paint on metal. */
  readonly gloss: number;
  /** How far the light is evened out, from 0 to 1, so that the paint shows its own colour from every side. */
  readonly evenness?: number;
  readonly opacity?: number;
}

/** Paint on metal or plastic, lit by the lamps, the room and the green that the felt throws back. */
export function enamelMaterial({ gloss, evenness = 0, opacity = 1 }: Enamel, lighting: Lighting): ShaderMaterial {
  const { uniforms, defines } = sharedBy(lighting);
  return new ShaderMaterial({
    vertexColors: true,
    transparent: opacity < 1,
    defines,
    uniforms: { ...uniforms, gloss: { value: gloss }, evenness: { value: evenness }, opacity: { value: opacity } },
    vertexShader: /* glsl */ `
      varying vec3 vPaint, vNormal, vToEye;
      varying float vHeight;
      void main() {
        ${PLACED_IN_WORLD}
        vPaint = color.rgb * color.rgb;
        vNormal = mat3(modelMatrix) * normal;
        vToEye = cameraPosition - world.xyz;
        vHeight = world.y;
        #ifdef REFLECTIONS
          // A casting is never quite smooth, and that shows in what it mirrors.
          vNormal = normalize(vNormal) + 0.03 * sin(7.0 * position.yzx + 2.0 * sin(4.0 * position.zxy));
        #endif
      }`,
    fragmentShader: /* glsl */ `
      ${MIRRORED}
      uniform float gloss, evenness, opacity;
      varying vec3 vPaint, vNormal, vToEye;
      varying float vHeight;
      void main() {
        vec3 normal = normalize(vNormal), toEye = normalize(vToEye), mirrored = reflect(-toEye, normal);
        float facing = clamp(dot(normal, toEye), 0.0, 1.0);
        vec3 colour = vPaint * lightOnPaint(normal, facing, evenness);
        // Little light gets between the felt and what stands on it.
        colour *= 1.0 - 0.45 * gloss * (1.0 - max(normal.y, 0.0)) * (1.0 - smoothstep(0.0, 1.6, vHeight));
        // The varnish mirrors most at a slant, and the metal under the paint mirrors in the paint's colour.
        vec3 mirror = 0.09 + 0.7 * pow(1.0 - facing, 3.0) + 0.2 * vPaint;
        // A level face would flash white all over, and a figure's base would pass for the ball.
        float curved = 1.0 - 0.9 * smoothstep(0.96, 0.99, normal.y);
        vec3 shine = gloss * curved * (0.8 * lampsIn(mirrored, 0.07) + mirror * roomIn(mirrored, 0.0));
        // Light paint has less room for shine, so it keeps its shape.
        colour += shine * (1.0 - 0.75 * colour);
        gl_FragColor = vec4(sqrt(colour), opacity);
      }`,
  });
}
