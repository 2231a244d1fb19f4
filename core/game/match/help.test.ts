import { beforeAll, describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import { otherSide } from '../../vocabulary.ts';
import { RESTARTS } from '../rules/terms.ts';
import { scene } from '../rules/testing/scene.ts';
import { wallFoul } from '../rules/walls.ts';
import { ENDS, goalCentre } from '../table/dimensions.ts';
import { distance, headingTo } from '../table/space.ts';
import { loadPhysics } from '../table/world.ts';
import { openingWall } from './positions.ts';
import { pairs, steps, TestMatch } from './testing/test-match.ts';

beforeAll(loadPhysics);

const both = (help: 'beginner' | 'club' | 'pro') => new TestMatch({ help: { home: help, away: help } });

describe('the set-up at each turn', () => {
  it.each(['beginner', 'club'] as const)('brings a %s’s kicker to the ball and stands the wall', (help) => {
    const { sides } = both(help).at(10, 12).view;
    expect(sides.home.role).toBe('attack');
    expect(sides.home.stance.aim).toBeCloseTo(headingTo({ x: 10, z: 12 }, goalCentre(1)));
    expect(sides.away).toMatchObject({ role: 'defend', wallOnPitch: true, wallFoul: null, wall: { held: false } });
  });

  it('never stands an illegal wall, and finds a place for nearly every one that is allowed', () => {
    const turns = pairs(pairs(steps(-52, 52, 27), steps(-34, 34, 18)), pairs(ENDS, [null, RESTARTS[4]])).map(
      ([[x, z], [end, restart]]) => scene({ at: { x, z }, restart }, { homeEnd: end }).turn!,
    );
    const allowed = turns.filter((turn) => turn.wallDistance !== null);
    const fouls = allowed.flatMap((turn) => {
      const wall = openingWall(turn);
      return wall ? [wallFoul(turn, wall)] : [];
    });
    expect(new Set(fouls)).toEqual(new Set([null]));
    expect(fouls.length / allowed.length).toBeGreaterThan(0.9);
  });

  it('leaves a pro to read the ball and take it, except at a restart', () => {
    const play = both('pro').at(10);
    expect(play.match.poses().kickers).toEqual({ home: null, away: null });
    expect(play.send('home', { type: 'kick', power: 0.3 }).last('refused')?.reason).toBe('not-at-ball');
    expect(play.send('home', { type: 'role', role: 'attack' }).kick(0.3).all('kick')).toHaveLength(1);
    expect(play.at(0, 0, { restart: 'kick-off' }).view.sides.home.role).toBe('attack');
  });

  it('lets go of a club player’s wall by itself, but not of a pro’s', () => {
    const hand = (help: 'club' | 'pro', seconds: number) =>
      both(help).at(0).send('away', { type: 'wall', x: 25, z: 0 }).run(seconds).match.poses().kickers.away?.hand;
    expect([hand('club', 0.1), hand('club', 0.5), hand('pro', 2)].map(Boolean)).toEqual([true, false, true]);
  });

  it('gives two club players who only aim and kick no foul in a whole match', () => {
    const random = createRandom(5);
    const play = new TestMatch({ halfSeconds: 90 }).until('turn');
    while (!play.match.finished) {
      const { turn, sides } = play.view;
      play.send(otherSide(turn!.side), { type: 'keeper', z: random.normal(2) }).run(0.3);
      const aim = sides[turn!.side].stance.aim + random.normal(0.25);
      if (play.view.phase !== 'break' && !play.match.finished) play.swing(random.between(0.5, 0.9), { aim });
      if (!play.match.finished) play.until('turn', 'full-time');
    }
    expect(play.all('kick').length).toBeGreaterThan(40);
    expect(play.fouls).toEqual([]);
  });
});

describe('a beginner’s illegal moves are blocked', () => {
  it('keeps him off the other colour, and from pushing', () => {
    const play = both('beginner').at(0);
    play.send('away', { type: 'role', role: 'attack' }, { type: 'kick', power: 1 }).send('home', { type: 'push' });
    expect(
      play
        .run(1)
        .all('refused')
        .map(({ reason }) => reason),
    ).toEqual(['not-your-turn', 'not-your-turn', 'no-pushing']);
    expect(play.all('contact')).toEqual([]);
  });

  it('stops his wall at the nearest legal place, with no hand on it', () => {
    const play = both('beginner');
    for (const [[x, z], lying] of pairs(pairs([0, 6, 40, 53], [0, 5, -19]), [false, true])) {
      const { wall, wallFoul } = play.at(0).send('away', { type: 'wall', x, z, lying }).view.sides.away;
      expect([wallFoul, wall.held]).toEqual([null, false]);
      expect(distance(wall.at, { x, z })).toBeLessThan(25);
    }
    expect(play.at(45, 12).send('away', { type: 'wall', x: 0, z: 0 }).last('refused')?.reason).toBe('no-wall');
  });

  it('holds his keeper still at a penalty', () => {
    const play = both('beginner').at(42, 0, { restart: 'penalty' }).send('away', { type: 'ready' });
    expect(play.send('away', { type: 'dive', towards: 1 }).run(0.3).kick(0.1).fouls).toEqual([]);
  });

  it('makes his kick-off and goal kick long enough', () => {
    const play = both('beginner');
    expect(play.at(0, 0, { restart: 'kick-off' }).kick(0).fouls).toEqual([]);
    for (const aim of steps(-3, 3, 7)) {
      expect(play.at(-48, 14, { restart: 'goal-kick' }).kick(0, { aim }).fouls).toEqual([]);
    }
  });

  it('previews the path that the ball then takes, but for the luck of the kick', () => {
    const play = both('beginner').at(-10, 4);
    const path = play.match.previewKick('home', 0.3);
    expect(distance(path.at(-1)!, play.kick(0.3).view.ball.position)).toBeLessThan(3);
    expect(play.at(0).match.previewKick('away', 0.3)).toEqual([]);
  });
});
