import { describe, expect, it } from 'vitest';
import { FEET } from './figures.ts';
import { distance, length } from './space.ts';
import { LIFTED, MAX_GAP, MAX_OFFSET } from './stance.ts';
import {
  DEGREE,
  layoutOf,
  only,
  type Position,
  partsMet,
  run,
  tableWith,
  untilStruck,
  useKicks,
  WHITE_FACES,
  wallAt,
} from './testing/scenes.ts';

const kick = useKicks();

function launch(scene: Position, power: number) {
  const { velocity, spin } = kick(scene, power, untilStruck).ball;
  const speed = length(velocity);
  return {
    speed,
    spin,
    loft: Math.asin(velocity.y / speed) / DEGREE,
    heading: Math.atan2(velocity.z, velocity.x) / DEGREE,
  };
}

const steps = (count: number, most: number) => Array.from({ length: count + 1 }, (_, index) => (index * most) / count);
const rises = (values: number[]) => values.slice(1).map((value, index) => value - values[index]!);

describe('the gap', () => {
  it.each([0, 4])('sets the loft steadily from under 5° to over 35° (face %i)', (face) => {
    for (const power of [0.5, 1]) {
      const lofts = steps(10, MAX_GAP).map((gap) => launch({ gap, face }, power).loft);
      expect(lofts[0]).toBeLessThan(5);
      expect(lofts.at(-1)).toBeGreaterThan(35);
      expect(Math.min(...rises(lofts))).toBeGreaterThan(1.5);
      expect(Math.max(...rises(lofts))).toBeLessThan(5.5);
    }
  });

  it('gives a kick that strays by a few degrees with the way that the corners lie, and by none off a flat side', () => {
    const kicks = steps(8, Math.PI).map((turned) => launch({ gap: 1.5, turned }, 0.7));
    const strays = kicks.map(({ heading }) => Math.abs(heading));
    expect(strays[0]).toBeLessThan(0.1);
    expect(Math.max(...strays)).toBeGreaterThan(1);
    expect(Math.max(...strays)).toBeLessThan(4);
    for (const { loft, speed } of kicks) {
      expect(Math.abs(loft - kicks[0]!.loft)).toBeLessThan(4);
      expect(speed / kicks[0]!.speed).toBeCloseTo(1, 1);
    }
  });
});

describe('the three feet', () => {
  it('strike hard and flat, in between, and high and soft', () => {
    const [hard, allRound, lob] = (['hard', 'all-round', 'lob'] as const).map((foot) =>
      launch({ foot, gap: 1.3 }, 0.8),
    );
    expect(hard!.loft).toBeLessThan(allRound!.loft - 6);
    expect(lob!.loft).toBeGreaterThan(allRound!.loft + 6);
    expect(hard!.speed).toBeGreaterThan(allRound!.speed);
    expect(lob!.speed).toBeLessThan(allRound!.speed);
  });

  it.each(FEET)('%s meets the ball once, from every stance and on every lie', (foot) => {
    for (const gap of steps(3, MAX_GAP)) {
      for (const offset of [-MAX_OFFSET, 0, MAX_OFFSET]) {
        for (const [face, power] of [
          [0, 0],
          [4, 0],
          [1, 0.4],
          [5, 0.4],
        ] as const) {
          const { events } = kick({ foot, gap, offset, face, turned: gap + offset, held: true }, power);
          expect(partsMet(events), `gap ${gap}, offset ${offset}, face ${face}`).toEqual(['foot']);
        }
      }
    }
  });
});

describe('the offset', () => {
  it('gives the more spin the larger it is, while the ball still sets off along the aim', () => {
    const kicks = steps(6, 2 * MAX_OFFSET).map((across) => launch({ gap: 1, offset: across - MAX_OFFSET }, 0.6));
    expect(Math.min(...rises(kicks.map(({ spin }) => spin.y)))).toBeGreaterThan(20);
    expect(kicks[3]!.spin.y).toBeCloseTo(0, 0);
    for (const { heading } of kicks) expect(Math.abs(heading)).toBeLessThan(3);
  });
});

describe('the power', () => {
  it('runs from a nudge of 2 cm to over 10 m/s', () => {
    const { path, ball } = kick({}, 0);
    expect(distance(path[0]!, ball.position)).toBeGreaterThan(1.2);
    expect(distance(path[0]!, ball.position)).toBeLessThanOrEqual(2);
    for (const gap of steps(4, MAX_GAP)) expect(launch({ gap }, 1).speed).toBeGreaterThan(1000);
  });

  it('sends a placing kick further with every notch', () => {
    const lengths = steps(10, 0.5).map((power) => kick({}, power).ball.position.x);
    expect(Math.min(...rises(lengths))).toBeGreaterThan(0);
  });
});

describe('a kicker at the ball', () => {
  it('never disturbs it by changing his stance', () => {
    for (const face of WHITE_FACES.keys()) {
      const table = tableWith({ face });
      const before = table.ball;
      for (const aim of steps(12, 2 * Math.PI)) {
        table.placeKicker('home', layoutOf({ aim, offset: Math.sin(3 * aim), held: true }).kickers.home);
        table.moveKeeper('away', { slide: Math.cos(aim), forward: 0, dive: 0 });
        expect(run(table, 0.02)).toEqual([]);
      }
      expect(table.ball).toBe(before);
    }
  });

  it('really swings his leg, one swing at a time, and says when it is back', () => {
    const table = tableWith({ gap: 1 });
    const atRest = table.poses().kickers.home!.legAngle;
    expect(table.swing('home', 0.3)).toBe(true);
    expect(table.swing('home', 1)).toBe(false);
    run(table, 0.02);
    expect(table.poses().kickers.home!.legAngle).toBeGreaterThan(atRest + 0.3);
    expect(only(run(table, 1), 'move-ended')).toEqual([
      { type: 'move-ended', side: 'home', move: 'swing', touched: true },
    ]);
    expect(table.poses().kickers.home!.legAngle).toBe(atRest);
  });

  it('swings at the air where the ball is not', () => {
    const table = tableWith();
    table.setDown({ x: 0, z: 20 }, 'black');
    table.swing('home', 0.5);
    expect(run(table, 1)).toEqual([{ type: 'move-ended', side: 'home', move: 'swing', touched: false }]);
  });

  it.each(FEET)('pushes it with his figure when he is shoved (%s)', (foot) => {
    for (const [gap, offset] of [
      [0, 0],
      [MAX_GAP, 0],
      [0, MAX_OFFSET],
      [1, -MAX_OFFSET],
    ] as const) {
      const table = tableWith({ foot, gap, offset });
      expect(table.shove('home')).toBe(true);
      const events = run(table, 1);
      expect(only(events, 'contact')[0]).toMatchObject({ part: 'figure', side: 'home', moving: true });
      expect(only(events, 'move-ended')).toMatchObject([{ move: 'shove', touched: true }]);
    }
  });

  it('can do neither once he is lifted', () => {
    const table = tableWith();
    table.placeKicker('home', LIFTED);
    expect([table.swing('home', 1), table.shove('home'), table.poses().kickers.home]).toEqual([false, false, null]);
  });
});

describe('a wall', () => {
  it('has a solid hand behind it only while it is held', () => {
    const shotPast = (held: boolean) =>
      partsMet(kick({ wall: wallAt({ x: 0, z: -5 }, { facing: -Math.PI / 2, held }) }, 0.55).events);
    expect(shotPast(true)).toEqual(['foot', 'hand']);
    expect(shotPast(false)).toEqual(['foot']);
  });

  it('takes the ball with it when it is slid into it', () => {
    const table = tableWith({ wall: wallAt({ x: -26, z: -1 }) });
    table.placeKicker('home', LIFTED);
    table.placeKicker('away', wallAt({ x: -29.5, z: -1 }));
    const events = run(table, 1.5);
    expect(only(events, 'contact')[0]).toMatchObject({ part: 'figure', side: 'away', moving: true });
    expect(only(events, 'rest')[0]!.at.x).toBeLessThan(-31);
  });

  it('touches the ball when it is put down on it, but not when it is carried over it', () => {
    const table = tableWith({ wall: wallAt({ x: -20, z: 0 }) });
    table.placeKicker('home', LIFTED);
    table.placeKicker('away', wallAt({ x: -40, z: 0 }));
    expect(run(table, 0.2)).toEqual([]);
    table.placeKicker('away', wallAt({ x: -34, z: 0 }, { held: true }));
    expect(only(run(table, 0.2), 'contact')[0]).toMatchObject({ part: 'hand', side: 'away', moving: true });
  });

  it('has the ball stuck on it when it is put down on it', () => {
    const table = tableWith();
    table.placeKicker('home', LIFTED);
    table.placeKicker('away', wallAt({ x: -28.9, z: 1.45 }, { facing: 0 }));
    expect(only(run(table, 2), 'rest')).toMatchObject([{ stuck: true }]);
  });
});
