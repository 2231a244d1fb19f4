import { MathUtils } from 'three';

const GOLDEN_ANGLE = MathUtils.degToRad(137.508);

/** Shader code that calls the macro `TAP` with so many points, spread evenly over a disc of radius 1. */
export const tapsOnDisc = (count: number): string =>
  Array.from({ length: count }, (_, tap) => {
    const [reach, turn] = [Math.sqrt((tap + 0.5) / count), GOLDEN_ANGLE * tap];
    return `TAP(vec2(${(reach * Math.cos(turn)).toFixed(4)}, ${(reach * Math.sin(turn)).toFixed(4)}));`;
  }).join('\n');
