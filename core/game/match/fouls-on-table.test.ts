import { beforeAll, describe, expect, it } from 'vitest';
import { penaltySpot } from '../table/dimensions.ts';
import { ballInArea } from '../table/pitch.ts';
import { distance } from '../table/space.ts';
import { MAX_GAP } from '../table/stance.ts';
import { loadPhysics } from '../table/world.ts';
import { pairs, search, steps, TestMatch } from './testing/test-match.ts';

beforeAll(loadPhysics);

const SOFT = 0.1;
const ASIDE = { aim: Math.PI / 2 };

describe('every foul, through the controls', () => {
  it('R21: wrong-colour, by taking the kicker to the other side’s ball and kicking', () => {
    const play = new TestMatch().at(5, 5);
    play.send('away', { type: 'role', role: 'attack' }, { type: 'kick', power: 0.4 }).settle();
    expect(play.fouls).toEqual(['away wrong-colour free-kick']);
    expect(play.until('turn').view.turn).toMatchObject({ side: 'home', restart: 'free-kick', at: { x: 5, z: 5 } });
    expect(distance(play.view.ball.position, { x: 5, z: 5 })).toBeLessThan(0.01);
  });

  it('R19: wrong-colour in his own area, and the penalty that follows', () => {
    const play = new TestMatch().at(42, 15);
    play.send('away', { type: 'role', role: 'attack' }, { type: 'kick', power: 0.4 }).settle();
    expect(play.fouls).toEqual(['away wrong-colour penalty']);
    expect(distance(play.until('turn').view.ball.position, penaltySpot(1))).toBeLessThan(0.01);
  });

  it('R9: push, by sliding the kicker into the ball', () => {
    expect(new TestMatch().at(5).send('home', { type: 'push' }).settle().fouls).toEqual(['home push free-kick']);
  });

  it('R21: a wall dragged into the ball pushes the wrong colour', () => {
    const play = new TestMatch().at(0);
    for (const x of steps(8, 0.5, 16)) play.send('away', { type: 'wall', x, z: 0, lying: true }).run(0.02);
    expect(play.fouls).toEqual(['away wrong-colour free-kick']);
  });

  it('H9: hand, by holding on to the wall; once let go, the same shot is no foul', () => {
    const play = new TestMatch({ help: { away: 'pro' } });
    const shoot = (aim: number, letGo: boolean) => {
      play.at(0).send('away', { type: 'wall', x: 20, z: 0 });
      if (letGo) play.send('away', { type: 'let-go' });
      return play.kick(0.7, { aim }).fouls;
    };
    const aim = search(steps(-0.16, 0.16, 33), (aim) => shoot(aim, false).length > 0);
    expect(play.fouls).toEqual(['away hand free-kick']);
    expect(shoot(aim, true)).toEqual([]);
  });

  it('R11: wall-too-near, which the view warns of before the kick', () => {
    const play = new TestMatch().at(0).send('away', { type: 'wall', x: 10, z: 0 });
    expect(play.view.sides.away.wallFoul).toBe('wall-too-near');
    expect(play.kick(SOFT, ASIDE).fouls).toEqual(['away wall-too-near free-kick']);
    expect(play.until('turn').view).toMatchObject({ wallDistance: 23.4, turn: { at: { x: 10, z: 0 } } });
  });

  it('H7: a wall that is moved back before the kick is no foul', () => {
    const play = new TestMatch().at(0).send('away', { type: 'wall', x: 10, z: 0 }).run(1);
    expect(play.send('away', { type: 'wall', x: 22, z: 0 }).kick(SOFT, ASIDE).fouls).toEqual([]);
  });

  it('H8: wall-not-allowed, by putting the wall back once it has been lifted', () => {
    const play = new TestMatch({ help: { away: 'pro' } });
    search(steps(0.1, 0.5, 41), (power) => {
      play.at(32, 14).send('away', { type: 'wall', x: 10, z: -10 }, { type: 'let-go' }).kick(power, { aim: 0 });
      return play.last('wall-lifted')?.side === 'away';
    });
    expect(play.match.poses().kickers.away).toBeNull();
    play.send('away', { type: 'wall', x: 30, z: 0 }).kick(SOFT, ASIDE);
    expect(play.fouls).toEqual(['away wall-not-allowed free-kick']);
  });

  it('R19: kicker-in-area, by standing the wall in front of his own goal', () => {
    const play = new TestMatch().at(0).send('away', { type: 'wall', x: 46, z: 0 });
    expect(play.kick(SOFT).fouls).toEqual(['away kicker-in-area penalty']);
  });

  it('R6: short-kick-off with a nudge, and none with a proper kick', () => {
    const play = new TestMatch();
    expect(play.at(0, 0, { restart: 'kick-off' }).kick(0).fouls).toEqual(['home short-kick-off free-kick']);
    expect(play.at(0, 0, { restart: 'kick-off' }).kick(0.55, ASIDE).fouls).toEqual([]);
  });

  it('H5: a goal kick that comes back off the wall into the area is not short', () => {
    const play = new TestMatch();
    search(pairs(steps(1, 0.6, 21), steps(-0.2, 0.2, 21)), ([power, aim]) => {
      play.at(-48, 0, { restart: 'goal-kick' }).send('away', { type: 'wall', x: -29.5, z: 0, lying: true });
      const { ball } = play.send('away', { type: 'let-go' }).kick(power, { aim, foot: 'hard' }).view;
      return play.touched('figure') && ball.resting && ballInArea(-1, ball.position);
    });
    expect(play.fouls).toEqual([]);
  });

  it('R18: short-goal-kick with a nudge, and none with a proper kick', () => {
    const play = new TestMatch();
    expect(play.at(-48, 9, { restart: 'goal-kick' }).kick(0).fouls).toEqual(['home short-goal-kick free-kick']);
    expect(play.at(-48, 9, { restart: 'goal-kick' }).kick(0.55, { aim: 0.3 }).fouls).toEqual([]);
  });

  it('H12: keeper-early, by diving before the penalty is struck', () => {
    const play = new TestMatch().at(42, 0, { restart: 'penalty' }).send('away', { type: 'ready' });
    play.send('away', { type: 'dive', towards: 1 }).run(0.2).kick(SOFT, ASIDE);
    expect(play.fouls).toEqual(['away keeper-early retake']);
    expect(play.until('turn').view.turn?.restart).toBe('penalty');
  });

  it('R20: the keeper takes his place upright on the line, and may dive once the ball is struck', () => {
    const play = new TestMatch().at(42, 0, { restart: 'penalty' });
    play.send('away', { type: 'keeper', z: 2, forward: 5 }, { type: 'dive', towards: 1 }).run(0.5);
    expect(play.match.layout().keepers.away).toEqual({ slide: 2, forward: 0, dive: 0 });
    play.swing(SOFT, ASIDE).until('kick').send('away', { type: 'dive', towards: 1 }).settle();
    expect(play.fouls).toEqual([]);
  });

  it('H13: delay, by doing nothing', () => {
    expect(new TestMatch().at(0).until('foul').fouls).toEqual(['home delay free-kick']);
  });
});

describe('what is no kick', () => {
  it('H6: the attacker aims during the wait, and cannot kick until it is over', () => {
    const play = new TestMatch().at(0).send('home', { type: 'stance', aim: 1 }, { type: 'kick', power: 0.5 });
    expect(play.run(1).last('refused')?.reason).toBe('wait-for-wall');
    expect(play.view).toMatchObject({ phase: 'wait', sides: { home: { stance: { aim: 1 }, may: { kick: false } } } });
    expect(play.until('may-kick').send('home', { type: 'kick', power: 0.5 }).settle().all('kick')).toHaveLength(1);
  });

  it('H10: a kicker cannot kick a moving ball', () => {
    const play = new TestMatch().at(0).swing(0.3).until('kick').send('home', { type: 'kick', power: 1 }).settle();
    expect(play.last('refused')?.reason).toBe('ball-moving');
    expect(play.all('kick')).toHaveLength(1);
  });

  it('H10: a swing that has not met the ball is no kick, and leaves the turn as it was', () => {
    const play = new TestMatch().at(0).swing(0, { gap: MAX_GAP }).run(0.01);
    play.send('home', { type: 'role', role: 'defend' }).run(1);
    expect(play.all('kick')).toEqual([]);
    expect(play.view).toMatchObject({ phase: 'kick', turn: { side: 'home' } });
  });

  it('ignores an input that holds no number', () => {
    const play = new TestMatch().at(0).send('home', { type: 'stance', aim: Number.NaN });
    expect(play.view.sides.home.stance.aim).toBe(0);
  });
});
