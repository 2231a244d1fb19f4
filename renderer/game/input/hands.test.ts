import { describe, expect, test } from 'vitest';
import { wrapAngle } from '../../../core/game/table/space.ts';
import { gripAt } from './table-grips.ts';
import { FROM_BEHIND, FROM_THE_SIDE, keyedTable } from './testing/keyed-table.ts';

const degrees = (radians) => (wrapAngle(radians) * 180) / Math.PI;

describe('the frame rate', () => {
  function playAt(framesPerSecond) {
    const { hold, run, own, hands, attacker, defender, seen } = keyedTable({ framesPerSecond });
    hold(attacker, 'up', 430);
    hold(attacker, 'fine', 900, 200);
    hold(attacker, 'raise', 310, 30);
    hold(attacker, 'tilt-right', 20, 500);
    hold(defender, 'down', 270, 90);
    hold(defender, 'kick', 10, 1200);
    run(1400);
    const { stance } = own(attacker);
    const { at } = own(defender).wall;
    hold(attacker, 'kick', 1234);
    run(2000);
    return [stance.aim, stance.gap, stance.offset, at.z, hands[attacker].kickButton.lastShare, seen('kick')[0].speed];
  }

  test.each([5, 15, 144])('%i frames a second change nothing that a hold or a tap does', (framesPerSecond) => {
    const expected = playAt(60);
    expect(playAt(framesPerSecond)).toEqual(expected.map((value) => expect.closeTo(value, 2)));
    expect(expected).not.toContain(0);
  });

  test('a dive that is pressed and let go between two frames is still a whole dive', () => {
    const { hold, run, own, defender } = keyedTable({ framesPerSecond: 5 });
    hold(defender, 'tilt-left', 10);
    run(400);
    expect(own(defender).keeper.dive).toBe(-1);
    run(400);
    expect(own(defender).keeper.dive).toBe(0);
  });
});

describe('attacking', () => {
  test('a tap turns the aim one degree however long it lasts, and a quarter of that in fine mode', () => {
    const { hold, run, own, attacker } = keyedTable();
    const before = own(attacker).stance.aim;
    const turned = () => Math.abs(degrees(own(attacker).stance.aim - before));
    for (const after of [1, 1.2, 1.4]) hold(attacker, 'up', 0.1, after);
    hold(attacker, 'up', 170, 50);
    run(300);
    expect(turned()).toBeCloseTo(4);
    hold(attacker, 'fine', 200);
    hold(attacker, 'up', 50, 20);
    run(300);
    expect(turned()).toBeCloseTo(4.25);
  });

  test.each([
    ['up', FROM_THE_SIDE, -90],
    ['down', FROM_THE_SIDE, 90],
    ['left', FROM_BEHIND, -90],
    ['right', FROM_BEHIND, 90],
  ])('holding %s swings the aim to that side of the screen and no further', (action, directions, heading) => {
    const { hold, run, own, attacker } = keyedTable({ directions });
    hold(attacker, action, 2000);
    run(2100);
    expect(degrees(own(attacker).stance.aim)).toBeCloseTo(heading);
  });

  test('a kick let go in the defender’s time is struck when he is ready', () => {
    const { hold, run, seen, attacker, defender } = keyedTable();
    hold(attacker, 'kick', 1200);
    run(2000);
    expect(seen('kick')).toEqual([]);
    hold(defender, 'kick', 50);
    run(600);
    expect(seen('kick')).toMatchObject([{ side: attacker }]);
  });

  test.each([
    ['a tap', ({ hold, attacker }) => hold(attacker, 'kick', 100)],
    [
      'a kick that is called off',
      ({ hold, attacker }) => {
        hold(attacker, 'kick', 900);
        hold(attacker, 'switch', 30, 500);
      },
    ],
    [
      'a key that was down when the window lost the focus',
      ({ hold, run, hands, attacker }) => {
        hold(attacker, 'kick', 900);
        hold(attacker, 'up', 900, 499.5);
        run(499);
        hands[attacker].drop();
      },
    ],
  ])('%s kicks nothing', (_, play) => {
    const table = keyedTable({ settings: { wallSeconds: 0.2 } });
    play(table);
    table.run(2000);
    expect(table.seen('kick')).toEqual([]);
    expect(table.own(table.attacker).stance.foot).toBe('all-round');
  });

  test.each([
    [80, 1],
    [550, 0.8],
  ])('after a tap, a press of %i ms kicks at %d of the gauge', (held, share) => {
    const { hold, run, seen, hands, attacker } = keyedTable({ settings: { wallSeconds: 0.2 } });
    hold(attacker, 'kick', 80, 300);
    hold(attacker, 'kick', held, 480);
    run(480 + held + 50);
    expect(seen('kick')).toHaveLength(1);
    expect(hands[attacker].kickButton.lastShare).toBeCloseTo(share);
  });

  test('somebody who is still hammering the key as his turn begins does not shoot', () => {
    const { match, hold, run, seen, defender } = keyedTable({ settings: { wallSeconds: 0.2 } });
    for (let tap = 0; tap < 12; tap++) hold(defender, 'kick', 70, 1 + 180 * tap);
    run(500);
    match.setUp({ side: defender, at: { x: 0, z: 0 } });
    run(2500);
    expect(seen('kick')).toEqual([]);
  });

  test.each([
    [10, 5],
    [-20, -10],
    [30, 24.4],
    [60, 60],
    [180, 180],
  ])('33 cm from goal, a stick that points %i° aside aims %d° aside', (pointed, aimed) => {
    const { match, hands, run, own, now } = keyedTable();
    match.setUp({ side: 'home', at: { x: 20, z: 0 } });
    run(50);
    const angle = (pointed * Math.PI) / 180;
    hands.home.press({ kind: 'aim', towards: { right: Math.cos(angle), up: -Math.sin(angle) }, time: now() });
    run(50);
    expect(Math.abs(degrees(own('home').stance.aim - (aimed * Math.PI) / 180))).toBeLessThan(0.2);
  });

  test('a dive that is held into one’s own turn adds no curl', () => {
    const { match, hold, run, own, defender } = keyedTable();
    hold(defender, 'tilt-left', 600);
    run(200);
    match.setUp({ side: defender, at: { x: 0, z: 0 } });
    run(600);
    expect(own(defender).stance.offset).toBe(0);
  });

  test.each([
    ['that was called off by the foot key', ({ hold, attacker }) => hold(attacker, 'switch', 30), 'attacker'],
    [
      'that was down in defence',
      ({ match, defender }) => match.setUp({ side: defender, at: { x: 0, z: 0 } }),
      'defender',
    ],
  ])('a trigger %s kicks only when it is squeezed afresh', (_, meanwhile, who) => {
    const table = keyedTable({ settings: { wallSeconds: 0.1 } });
    const trigger = (kind, share) => [
      table.hands[table[who]].press({ kind, share, time: table.now() }),
      table.run(200),
    ];
    trigger('pull', 0.5);
    meanwhile(table);
    table.run(300);
    trigger('pull', 0.6);
    trigger('kick', 0.6);
    expect(table.seen('kick')).toEqual([]);
    trigger('pull', 0.6);
    trigger('kick', 0.6);
    expect(table.seen('kick')).toHaveLength(1);
  });

  test('only a fresh, long press with no gap left pushes the ball', () => {
    const { hold, run, seen, attacker } = keyedTable({ settings: { wallSeconds: 0.2 } });
    hold(attacker, 'raise', 50);
    hold(attacker, 'lower', 2000, 100);
    hold(attacker, 'lower', 200, 2200);
    run(3500);
    expect(seen('foul')).toEqual([]);
    hold(attacker, 'lower', 1000);
    run(2500);
    expect(seen('foul')).toMatchObject([{ foul: { kind: 'push', side: attacker } }]);
  });
});

describe('defending', () => {
  test('the keys move the wall in the defender’s time and the keeper after it', () => {
    const { hold, run, own, defender } = keyedTable();
    hold(defender, 'down', 200);
    hold(defender, 'kick', 30, 300);
    hold(defender, 'up', 100, 500);
    run(800);
    expect(own(defender).wall.at.z).toBeGreaterThan(3);
    expect(own(defender).keeper.slide).toBeLessThan(-1);
  });

  test('the wall is laid, lifted and stood again', () => {
    const { hold, run, own, defender } = keyedTable();
    const after = (action) => {
      hold(defender, action, 30);
      run(100);
      return own(defender).wallOnPitch && (own(defender).wall.lying ? 'lying' : 'standing');
    };
    expect(['lower', 'lower', 'raise'].map(after)).toEqual(['lying', false, 'standing']);
  });

  test('the keeper dives to the side of the screen that is pressed', () => {
    const { hold, run, own, defender } = keyedTable({ directions: { right: { x: 0, z: -1 }, up: { x: -1, z: 0 } } });
    hold(defender, 'tilt-left', 300);
    run(200);
    expect(own(defender).keeper.dive).toBe(1);
  });
});

test('a keeper who is dragged past his post dives, and gets up when let go', () => {
  const { hands, match, run, own, defender } = keyedTable();
  const { position } = match.poses().keepers[defender];
  const keeper = gripAt(position, [hands[defender]], 0);
  const after = (move) => {
    move();
    run(100);
    return own(defender).keeper;
  };
  expect(after(() => keeper.moveTo({ x: position.x, z: 2 }))).toMatchObject({ slide: 2, dive: 0 });
  expect(after(() => keeper.moveTo({ x: position.x, z: -9 })).dive).toBe(-1);
  expect(after(() => keeper.letGo()).dive).toBe(0);
});
