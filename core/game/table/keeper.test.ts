import { describe, expect, it } from 'vitest';
import { COLOURS } from './ball.ts';
import { HALF_LENGTH } from './dimensions.ts';
import { KEEPER_AT_HOME, KEEPER_REACH, slideLimit } from './keeping.ts';
import { headingTo } from './space.ts';
import { LIFTED } from './stance.ts';
import { only, type Position, partsMet, run, scored, tableWith, useKicks, WHITE_FACES } from './testing/scenes.ts';

const kick = useKicks();

const IN_REACH = { x: HALF_LENGTH - 7, z: 2 };

function withBallInReach(scene: Position = {}) {
  const table = tableWith({ at: IN_REACH, ...scene });
  table.placeKicker('home', LIFTED);
  return table;
}

describe('a keeper', () => {
  it('takes time to move, and goes no further than his rod lets him', () => {
    const table = tableWith();
    table.moveKeeper('away', { slide: 50, forward: 50, dive: 0 });
    run(table, 0.02);
    expect(table.keeper('away').forward).toBeLessThan(2);
    run(table, 0.5);
    expect(table.keeper('away')).toEqual({ slide: slideLimit(KEEPER_REACH), forward: KEEPER_REACH, dive: 0 });
  });

  it.each([-1, 1])('stops a low shot into the corner only if he dives that way (%i)', (way) => {
    const at = { x: 25, z: 0 };
    const aim = headingTo(at, { x: HALF_LENGTH, z: 3 * way });
    const shot = (dive: number) => kick({ at, aim, foot: 'hard', keeper: { dive } }, 0.9);
    expect([scored(shot(0)), scored(shot(-way)), scored(shot(way))]).toEqual([true, true, false]);
    expect(partsMet(shot(way).events)).toContain('keeper');
  });

  it('changes goals with the ends', () => {
    const table = tableWith();
    table.arrange({ ...table.layout(), homeEnd: 1 });
    expect(table.poses().keepers.home.position.x).toBeCloseTo(HALF_LENGTH, 0);
    expect(table.poses().keepers.away.position.x).toBeCloseTo(-HALF_LENGTH, 0);
  });

  it.each(COLOURS)('turns a ball on any face to %s where it lies, and goes back', (colour) => {
    for (const face of WHITE_FACES.keys()) {
      const table = withBallInReach({ face, turned: face });
      const home = table.poses().keepers.away;
      expect(table.keeperPlay('away', { kind: 'turn', colour })).toBe(true);
      const events = run(table, 1.5);
      expect(partsMet(events)).toEqual(['keeper']);
      expect(only(events, 'rest')).toMatchObject([{ colour, stuck: false, at: { x: expect.closeTo(IN_REACH.x, 1) } }]);
      expect(only(events, 'move-ended')).toMatchObject([{ move: 'keeper-play', touched: true }]);
      expect(table.poses().keepers.away).toEqual(home);
    }
  });

  it('lofts the ball with a kick and keeps it down with a knock, both along his aim', () => {
    const play = (kind: 'kick' | 'knock') => {
      const table = withBallInReach();
      table.keeperPlay('away', { kind, aim: 2.6, power: 0.6 });
      while (table.ball.resting) table.step();
      const { x, y, z } = table.ball.velocity;
      expect(Math.hypot(x, y, z)).toBeGreaterThan(150);
      expect(Math.atan2(z, x)).toBeCloseTo(2.6, 1);
      return y / Math.hypot(x, z);
    };
    expect(play('kick')).toBeGreaterThan(0.2);
    expect(play('knock')).toBeLessThan(0.05);
  });

  it('can score from his own area', () => {
    const table = withBallInReach();
    table.keeperPlay('away', { kind: 'knock', aim: headingTo(IN_REACH, { x: -HALF_LENGTH, z: 3.1 }), power: 1 });
    expect(only(run(table, 2), 'crossed')).toMatchObject([{ line: 'goal', end: -1 }]);
  });

  it('plays neither a ball out of reach nor a moving one', () => {
    expect(tableWith().keeperPlay('away', { kind: 'turn', colour: 'black' })).toBe(false);
    const table = tableWith({ at: IN_REACH });
    table.swing('home', 0);
    while (table.ball.resting) table.step();
    expect(table.keeperPlay('away', { kind: 'turn', colour: 'black' })).toBe(false);
    expect(table.keeper('away')).toEqual(KEEPER_AT_HOME);
  });

  it('leaves alone a ball that was set down elsewhere while he was turning it', () => {
    const table = withBallInReach();
    table.keeperPlay('away', { kind: 'turn', colour: 'black' });
    run(table, 0.4);
    table.setDown({ x: 0, z: 0 }, 'white');
    expect(only(run(table, 1), 'rest')).toEqual([]);
    expect(table.ball).toMatchObject({ resting: true, position: { x: 0, z: 0 } });
  });
});
