import { describe, expect, it } from 'vitest';
import { GOAL_AREA, HALF_LENGTH, HALF_WIDTH, PITCH } from '../table/dimensions.ts';
import { distance } from '../table/space.ts';
import { scene, spot } from './testing/scene.ts';

const goalKick = () => scene({ restart: 'goal-kick', at: spot(-48, 9) }).kick();
const kickOff = () => scene({ restart: 'kick-off' }).kick();

describe('goals', () => {
  it.each([spot(-50, 30), spot(0), spot(51, -2)])('R7: a shot from %o scores', (at) => {
    expect(scene({ at }).kick().intoGoal().game.score).toEqual({ home: 1, away: 0 });
  });

  it('R14: a ball over the goal line is a goal, and one that stops on it is not', () => {
    expect(scene().wait(2).kick().intoGoal().last('goal')).toMatchObject({ side: 'home', second: 2, ownGoal: false });
    const onTheLine = scene().kick().rest('white', spot(53.3));
    expect(onTheLine.game.score).toEqual({ home: 0, away: 0 });
    expect(onTheLine.turn).toMatchObject({ side: 'home', restart: null });
  });

  it('R14: a keeper can score', () => {
    const cleared = scene().kick().rest('white', spot(49)).keeperPlay('away').intoGoal(-1);
    expect(cleared.last('goal')).toMatchObject({ side: 'away', ownGoal: false });
  });

  it('R15: the side that conceded kicks off, under R6 and R8 again', () => {
    const conceded = () => scene().kick().intoGoal().playOn();
    expect(conceded().turn).toMatchObject({ side: 'away', restart: 'kick-off', at: spot(0) });
    expect(conceded().kick().rest('black', spot(-3)).fouls).toEqual(['away short-kick-off free-kick']);
    expect(conceded().kick().intoGoal(-1).game.score).toEqual({ home: 1, away: 0 });
  });

  it.each(['kick-off', 'kick-in', 'goal-kick'] as const)('R8: no goal from a %s, even off a figure', (restart) => {
    const direct = scene({ restart }).kick().intoGoal();
    const deflected = scene({ restart }).kick().touch('away', 'figure').intoGoal();
    expect([direct.game.score.home, deflected.game.score.home]).toEqual([0, 0]);
    expect(direct.last('out')).toMatchObject({ disallowedGoal: true, rule: 'R8' });
  });

  it('H3: a ball in the goal against R8 has simply crossed the end line', () => {
    expect(kickOff().intoGoal().turn).toMatchObject({ restart: 'goal-kick', side: 'away' });
    expect(kickOff().touch('away', 'keeper').intoGoal().turn).toMatchObject({ restart: 'corner', side: 'home' });
    expect(goalKick().intoGoal(-1).turn).toMatchObject({ restart: 'corner', side: 'away' });
  });

  it('H3: the ban ends with the next kick', () => {
    expect(kickOff().leave('centre-circle').rest('white').kick().intoGoal().game.score.home).toBe(1);
  });

  it.each(['corner', 'free-kick', 'penalty'] as const)('H3: a %s may score directly', (restart) => {
    expect(scene({ restart }).kick().intoGoal().game.score.home).toBe(1);
  });

  it('H3: own goals count, and a shot that the keeper only deflects is not one', () => {
    expect(scene().kick().intoGoal(-1).last('goal')).toMatchObject({ side: 'away', ownGoal: true });
    expect(scene().kick().touch('away', 'keeper').intoGoal().last('goal')?.ownGoal).toBe(false);
    const blunder = scene().kick().rest('white', spot(49)).keeperPlay('away').intoGoal();
    expect(blunder.last('goal')).toMatchObject({ side: 'home', ownGoal: true });
  });
});

describe('kick-offs and goal kicks', () => {
  it('R6: a kick-off that stays in the circle is a free kick where it stops', () => {
    const short = kickOff().rest('white', spot(6, 2));
    expect(short.fouls).toEqual(['home short-kick-off free-kick']);
    expect(short.turn).toMatchObject({ side: 'away', restart: 'free-kick', at: spot(6, 2) });
    expect(kickOff().leave('centre-circle').rest('white', spot(10)).fouls).toEqual([]);
    expect(scene().kick().rest('white', spot(2)).fouls).toEqual([]);
  });

  it('R18: a goal kick that stays in the penalty area is a free kick where it stops', () => {
    const short = goalKick().rest('white', spot(-40, 9));
    expect(short.fouls).toEqual(['home short-goal-kick free-kick']);
    expect(short.turn).toMatchObject({ side: 'away', restart: 'free-kick', at: spot(-40, 9) });
    expect(goalKick().leave('penalty-area').rest('white', spot(-35)).fouls).toEqual([]);
  });

  it('H5: a ball that has left the circle or the area and bounces back has left it', () => {
    expect(kickOff().leave('centre-circle').touch('away', 'figure').rest('white', spot(1)).fouls).toEqual([]);
    expect(goalKick().leave('penalty-area').touch('away', 'figure').rest('white', spot(-45)).fouls).toEqual([]);
    expect(goalKick().leave('centre-circle').rest('white', spot(-45)).fouls).toHaveLength(1);
  });
});

describe('a ball out of play', () => {
  it.each([
    ['keeper', 1],
    ['figure', -1],
  ] as const)('R16: out off the defending %s is a corner on that side', (part, flank) => {
    const { turn } = scene()
      .kick()
      .touch('away', part)
      .cross('end', spot(53.6, 8 * flank));
    expect(turn).toMatchObject({ side: 'home', restart: 'corner' });
    expect(distance(turn!.at, spot(HALF_LENGTH, HALF_WIDTH * flank))).toBeLessThan(PITCH.cornerRadius);
  });

  it('R16: it is no corner when an attacker touched the ball after the keeper', () => {
    const rebound = scene().kick().touch('away', 'keeper').touch('home', 'figure').cross('end', spot(53.6, 8));
    expect(rebound.turn?.restart).toBe('goal-kick');
  });

  it('R17: a kick-in goes to the side that did not touch it last, at that spot', () => {
    const out = spot(12, -35.6);
    expect(scene().kick().cross('side', out).turn).toMatchObject({ side: 'away', at: spot(12, -35) });
    const deflected = scene().kick().touch('away', 'figure').cross('side', out);
    expect(deflected.turn).toMatchObject({ side: 'home', restart: 'kick-in' });
  });

  it('R18: out off the attacker is a goal kick from the goal area', () => {
    const { turn } = scene().kick().cross('end', spot(53.6, -20));
    expect(turn).toMatchObject({ side: 'away', restart: 'goal-kick', keeper: null });
    expect(HALF_LENGTH - turn!.at.x).toBeLessThan(GOAL_AREA.depth);
    expect(-turn!.at.z).toBeLessThan(GOAL_AREA.width / 2);
  });

  it('H4: a rebound from post or bar stays in play, and is nobody’s touch', () => {
    const hit = (part: 'post' | 'bar') =>
      scene()
        .kick()
        .tell({ type: 'contact', part, side: null, at: { x: 53, y: 1, z: 4 }, strength: 300 });
    expect(hit('bar').rest('black').turn).toMatchObject({ side: 'away', restart: null });
    expect(hit('post').cross('end', spot(53.6, 6)).turn?.restart).toBe('goal-kick');
  });

  it('H4: a dead ball decides nothing more', () => {
    const out = scene().kick().cross('side', spot(50, 36));
    expect(out.intoGoal().touch('home', 'hand').rest('white').verdicts.at(-1)?.type).toBe('out');
  });
});
