import { describe, expect, test } from 'vitest';
import { MAX_GAP, MAX_OFFSET } from '../../../core/game/table/stance.ts';
import { pointerTable } from './testing/pointer-table.ts';

const near = (value) => expect.closeTo(value, 2);

describe('a pull', () => {
  test.each([
    ['on the ball', (ball) => ({ x: ball.x + 9, y: ball.y - 7 }), (ball) => ball],
    ['anywhere else', () => ({ x: 400, y: 200 }), (_, start) => start],
  ])('that begins %s is aim and power', (_, startOf, anchorOf) => {
    const { ball, behind, down, move, up, seen, hands } = pointerTable();
    const start = startOf(ball);
    down(start);
    move(behind(0.6, 0.5, anchorOf(ball, start)));
    up();
    expect(seen('kick')).toMatchObject([{ stance: { aim: near(0.6), gap: 0, offset: 0 } }]);
    expect(hands.home.kickButton.lastShare).toBeCloseTo(0.5);
  });

  test.each([
    ['is let go at the ball', ({ ball, move }) => move({ x: ball.x - 10, y: ball.y })],
    ['the system takes away', ({ pointers, now }) => pointers.up({ pointerId: 1, timeStamp: now() }, false)],
    ['is under way when the match stops', ({ pointers, now }) => pointers.dropAll(now())],
  ])('that %s kicks nothing', (_, interrupt) => {
    const table = pointerTable();
    table.down(table.ball);
    table.move(table.behind(0, 0.8));
    interrupt(table);
    table.up();
    expect(table.seen('kick')).toEqual([]);
    expect(table.hands.home.kickButton).toMatchObject({ share: null, taps: 0 });
  });

  test('is explained to somebody who only clicks', () => {
    const { down, up, seen, hands } = pointerTable();
    down({ x: 900, y: 300 });
    up();
    expect([seen('kick'), hands.home.kickButton.taps]).toEqual([[], 1]);
  });

  test('lets a keeper kick a ball within his reach', () => {
    const { onScreen, behind, down, move, up, run, match } = pointerTable({ at: { x: 0, z: 0 }, sides: ['away'] });
    match.setUp({ side: 'home', at: { x: 48, z: 0 }, keeper: 'away' }, undefined, { times: { wallSeconds: 30 } });
    run(100);
    const ball = onScreen(match.view().ball.position);
    down({ x: ball.x - 150, y: ball.y });
    move({ x: ball.x - 150, y: ball.y + 70 });
    up();
    expect(match.view().sides.away.may.keeperPlay, 'a drag from elsewhere only moves him').toBe(true);
    down(ball);
    move(behind(Math.PI, 0.7, ball));
    up();
    run(1500);
    expect(match.view().ball.position.x).toBeLessThan(35);
  });
});

test('a drag for the keeper that comes just after the turn has changed kicks nothing', () => {
  const { match, run, down, move, up, seen } = pointerTable({ sides: ['away'] });
  const drag = () => [down({ x: 1100, y: 360 }), move({ x: 1100, y: 420 }), up()];
  match.setUp({ side: 'away', at: { x: 0, z: 0 } });
  run(300);
  drag();
  expect(seen('kick')).toEqual([]);
  run(300);
  drag();
  expect(seen('kick')).toHaveLength(1);
});

describe('loft and curl', () => {
  test.each([
    [
      'a second finger',
      ({ down, move, up }) => {
        down({ x: 300, y: 500 }, 2);
        move({ x: 200, y: 428 }, 2);
        up(2);
      },
    ],
    ['the second button', ({ move }, { x, y }) => move({ x: x - 100, y: y - 72 }, 1, 3)],
    [
      'the wheel',
      ({ pointers, now }) => {
        pointers.scroll({ deltaX: 30, deltaY: -400, timeStamp: now() });
        pointers.scroll({ deltaX: -200, deltaY: 0, timeStamp: now() });
      },
    ],
  ])('come from %s, and leave the pull as it is', (_, shape) => {
    const table = pointerTable();
    const pulled = table.behind(0.3, 0.8);
    table.down(table.ball);
    table.move(pulled);
    shape(table, pulled);
    table.up();
    expect(table.seen('kick')[0].stance).toMatchObject({ aim: near(0.3), gap: near(MAX_GAP / 2), offset: -MAX_OFFSET });
    expect(table.hands.home.kickButton.lastShare).toBeCloseTo(0.8);
  });

  test('a pull that has been given loft is still called off at the ball', () => {
    const { ball, down, move, up, seen } = pointerTable();
    down(ball);
    move({ x: ball.x - 100, y: ball.y });
    move({ x: ball.x - 100, y: ball.y - 72 }, 1, 3);
    move(ball);
    up();
    expect(seen('kick')).toEqual([]);
  });

  test('a stroke upwards that slants a little adds no curl', () => {
    const { down, move, up, own, seen } = pointerTable();
    down({ x: 300, y: 500 }, 1, 2);
    move({ x: 318, y: 400 }, 1, 2);
    up();
    expect(own('home').stance).toMatchObject({ gap: near(1.736), offset: 0 });
    expect(seen('kick')).toEqual([]);
  });
});

test('on one touch screen, the defender drags his wall from beside it while the taker pulls', () => {
  const { ball, behind, down, move, own, onScreen } = pointerTable({ sides: ['home', 'away'] });
  const { at } = own('away').wall;
  down(ball);
  move(behind(1.5, 0.5));
  down(onScreen({ x: at.x, z: at.z + 8 }), 2);
  move(onScreen({ x: at.x, z: at.z + 11 }), 2);
  expect(own('home').stance).toMatchObject({ aim: near(1.5), gap: 0, offset: 0 });
  expect(own('away').wall.at.z).toBeCloseTo(at.z + 3);
});

describe('a beginner', () => {
  const BEGINNER = { settings: { help: { home: 'beginner' } } };
  function kickAtTheWall(share, { lying = false, before = () => {}, ...options } = {}) {
    const table = pointerTable({ at: { x: 14, z: 0 }, ...BEGINNER, ...options });
    table.match.send('away', { type: 'wall', x: 33, z: 0, lying });
    table.match.send('away', { type: 'keeper', z: -3.5 });
    table.run(500);
    before(table);
    table.down(table.ball);
    table.move(table.behind(0.02, share));
    table.up();
    table.run(3000);
    const hitsWall = table.seen('contact').some(({ side, part }) => side === 'away' && part === 'figure');
    return { ...table.seen('kick')[0].stance, hitsWall };
  }

  test.each([false, true])('who shoots at a wall that lies (%s) gets a loft that clears it', (lying) => {
    const { gap, hitsWall } = kickAtTheWall(1, { lying });
    expect([gap > 0, hitsWall]).toEqual([true, false]);
  });

  test('places the ball flat, with the foot that keeps the colour best', () => {
    expect(kickAtTheWall(0.4)).toMatchObject({ foot: 'hard', gap: 0 });
  });

  test('keeps a loft that he has set himself', () => {
    const before = ({ pointers, now }) => pointers.scroll({ deltaX: 0, deltaY: -80, timeStamp: now() });
    expect(kickAtTheWall(1, { before })).toMatchObject({ foot: 'all-round', gap: 0.25 });
  });

  test('is the only one who gets that help', () => {
    expect(kickAtTheWall(1, { lying: true, settings: {} })).toMatchObject({ gap: 0, hitsWall: true });
  });
});
