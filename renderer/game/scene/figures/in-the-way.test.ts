import { expect, test } from 'vitest';
import { ENDS } from '../../../../core/game/table/dimensions.ts';
import { MARGINS } from '../../play/hud/margins.ts';
import { eyeOf } from '../camera/framing.ts';
import { directedView } from '../camera/views.ts';
import { hidesMouth } from './in-the-way.ts';

test.each(ENDS)('a kicker hides the mouth from close before it, but not from afar or from a corner (end %i)', (end) => {
  const hides = (x, z) => {
    const at = { x: end * x, z: end * z };
    const view = directedView({ at, attacked: end, shotIsOn: true }, [], { aspect: 16 / 9, ...MARGINS.playing });
    return hidesMouth(at, end, eyeOf(view));
  };
  expect([hides(48, 1), hides(20, 0), hides(52, 34)]).toEqual([true, false, false]);
});
