import { expect, test } from 'vitest';
import { phoneControls } from '../controllers/phone-controls.ts';
import { liveMatch } from './testing/live-match.ts';

/** Home is to shoot from 33 cm, or to take a penalty. The screen's up is -z. */
function beforeAShot({ help = 'club', people = ['home', 'away'], restart = null } = {}) {
  const settings = { wallSeconds: 0.1, shotClockSeconds: null, help: { home: help } };
  const table = liveMatch(settings);
  table.match.setUp({ side: 'home', at: { x: restart ? 42 : 20, z: 0 }, restart });
  table.options.people = people;
  const kicks = [];
  table.model.listen((events) => kicks.push(...events.filter(({ type }) => type === 'kick')));
  table.until(({ view }) => view.phase === 'kick');
  const frames = (count) => Array.from({ length: count }, table.frame);
  const tap = (action) => [1, 0].map((pressure) => table.press('home', action, pressure));
  /** The forecast fills in as time allows, so its marks are left out. It tries only the stance that is shown. */
  const screen = () => {
    const { guides, poses } = table.model;
    const shown = guides.kicks.map(({ outlooks: _, ...kick }) => kick);
    return {
      guides: { ...guides, kicks: shown },
      poses,
      hud: table.state(),
      phone: phoneControls(table.state(), 'away'),
    };
  };
  const struck = () => {
    table.until(() => kicks.length > 0);
    return kicks[0].stance;
  };
  return { ...table, frames, tap, screen, struck };
}

/** Each draws a shot towards the sign of z, and answers with what lets it go. */
const DEVICES = {
  'a pull': ({ touch }, way) => {
    touch('home', { kind: 'pull', share: 1, towards: { right: 1, up: -0.09 * way } });
    return () => touch('home', { kind: 'kick', share: 1 });
  },
  'a stick': ({ touch }, way) => {
    touch('home', { kind: 'aim', towards: { right: 1, up: -0.18 * way } });
    touch('home', { kind: 'pull', share: 1 });
    return () => touch('home', { kind: 'kick', share: 1 });
  },
  keys: ({ tap, press }, way, from = 0) => {
    for (let taps = 0; taps < 2 * Math.abs(way - from); taps++) tap(way > 0 ? 'down' : 'up');
    press('home', 'kick', 1);
    return () => press('home', 'kick', 0);
  },
};
const CASES = Object.keys(DEVICES).flatMap((device) => [
  [device, {}],
  [device, { help: 'beginner' }],
  [device, { help: 'pro', restart: 'penalty' }],
]);

test.each(CASES)(
  'between two people, shots to either side by %s look alike until the strike: %j',
  (device, options) => {
    const [left, right] = [-1, 1].map((way) => {
      const table = beforeAShot(options);
      const letGo = DEVICES[device](table, way);
      const screens = Array.from({ length: 45 }, () => table.frames(1) && table.screen());
      letGo();
      return { screens, aim: table.struck().aim };
    });
    expect(left.screens).toEqual(right.screens);
    expect(left.screens.at(-1).guides.kicks).toMatchObject([{ share: 1 }]);
    expect(left.aim).toBeLessThan(-0.08);
    expect(right.aim).toBeGreaterThan(0.08);
  },
);

test.each(Object.keys(DEVICES))('by %s, the taker can change the side until the strike', (device) => {
  const table = beforeAShot();
  DEVICES[device](table, -1);
  table.frames(45);
  DEVICES[device](table, 1, -1)();
  expect(table.struck().aim).toBeGreaterThan(0.08);
});

test('loft and curl show if they are set before the pull, and not if they are set during it', () => {
  const { touch, frames, screen, struck } = beforeAShot();
  touch('home', { kind: 'shape', loft: 0.2, curl: 0 });
  touch('home', { kind: 'pull', share: 0.8, towards: { right: 1, up: 0 } });
  touch('home', { kind: 'shape', loft: 0.6, curl: 1 });
  frames(2);
  expect(screen().guides.kicks).toMatchObject([{ loft: 0.2, curl: 0 }]);
  touch('home', { kind: 'kick', share: 0.8 });
  expect(struck()).toMatchObject({ gap: 2, offset: 0.85 });
});

test('a beginner who calls his shot off does not show whether it was aimed at the wall', () => {
  const lofts = [-1, 1].map((way) => {
    const table = beforeAShot({ help: 'beginner' });
    DEVICES['a pull'](table, way);
    table.frames(2);
    table.touch('home', { kind: 'pull', share: null });
    table.touch('home', { kind: 'aim', towards: { right: 1, up: 0.01 } });
    table.frames(2);
    return table.screen().guides.kicks[0].loft;
  });
  expect(lofts).toEqual([0, 0]);
});

test('the fan does not tell a pro whether the ball is his', () => {
  const { press, touch, frames, screen } = beforeAShot();
  press('away', 'role', 1);
  frames(2);
  touch('away', { kind: 'pull', share: 0.5, towards: { right: -1, up: 0 } });
  frames(2);
  expect(screen().guides.kicks.find(({ side }) => side === 'away').fan).toBeGreaterThan(0);
});

test.each([
  ['against a computer', { people: ['home'] }, 0.09],
  ['wide of the goal', {}, 0.4],
  ['at a restart that cannot score', { restart: 'kick-in' }, 0.09],
])('%s, the aim shows in the very next frame', (_, options, slope) => {
  const { touch, frames, screen } = beforeAShot(options);
  touch('home', { kind: 'pull', share: 0.5, towards: { right: 1, up: -slope } }, 49.9);
  frames(1);
  expect(screen().guides.kicks).toMatchObject([{ fan: 0, share: 0.5, aim: expect.closeTo(Math.atan(slope), 2) }]);
});
