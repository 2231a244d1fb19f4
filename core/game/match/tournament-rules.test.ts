import { beforeAll, describe, expect, it } from 'vitest';
import { Scene, scene, spot, TICK } from '../rules/testing/scene.ts';
import { colourOnTop } from '../table/ball.ts';
import { loadPhysics } from '../table/world.ts';
import { TestMatch } from './testing/test-match.ts';

beforeAll(loadPhysics);

const TOURNAMENT = { ruleSet: 'tournament' } as const;

describe('the tournament rules', () => {
  it.each(['white', 'black'] as const)('T1: white kicks off each half without a toss (home is %s)', (homeColour) => {
    const match = new Scene({ ...TOURNAMENT, homeColour, halfSeconds: 2 }).wait(12);
    expect(match.all('turn').map(({ colour }) => colour)).toEqual(['white', 'white']);
    expect(match.all('toss')).toEqual([]);
  });

  it('T2: the attacker has 7 s, whatever the setting', () => {
    const idle = scene({}, {}, { ...TOURNAMENT, shotClockSeconds: null })
      .ready()
      .wait(7 - TICK);
    expect(idle.fouls).toEqual([]);
    expect(idle.wait(TICK).last('foul')).toMatchObject({ rule: 'T2', foul: { kind: 'delay' } });
  });

  it('T3: the kick after a kick-off must be a shot, and the one after a free kick need not', () => {
    const twice = (restart: 'kick-off' | 'free-kick', settings = {}) =>
      scene({ restart }, {}, settings).place().place();
    expect(twice('kick-off', TOURNAMENT).last('foul')).toMatchObject({ rule: 'T3' });
    expect([twice('free-kick', TOURNAMENT).fouls, twice('kick-off').fouls]).toEqual([[], []]);
  });

  it('T4: a kick-in that rolls less than 4.5 cm passes to the opponent', () => {
    const rolled = (length: number) =>
      scene({ restart: 'kick-in', at: spot(0, 35) }, {}, TOURNAMENT).place('white', spot(0, 35 - length)).turn;
    expect(rolled(4.4)).toMatchObject({ side: 'away', restart: 'kick-in' });
    expect(rolled(4.6)).toMatchObject({ side: 'home', restart: null });
  });

  it('T5: the taker chooses the lie, and at a goal kick the place within the goal area', () => {
    const play = new TestMatch(TOURNAMENT).at(-48, 9, { restart: 'goal-kick' });
    const { turn, ball } = play.send('home', { type: 'set-ball', x: 0, z: -4, face: 'triangle' }).view;
    expect([turn?.at, colourOnTop(ball.rotation)]).toEqual([{ x: -47.5, z: -4 }, 'white']);
    expect(ball.position.y).toBeGreaterThan(0.6);
    expect(play.at(5).send('home', { type: 'set-ball', x: 30 }).last('refused')?.reason).toBe('may-not-set-ball');
    expect(play.at(5, 0, { restart: 'free-kick' }).send('home', { type: 'set-ball', x: 30 }).view.turn?.at.x).toBe(5);
  });

  it('T6: the wall lies on its back, and does not move after 3 s', () => {
    const play = new TestMatch({ ...TOURNAMENT, wallSeconds: 20 }).at(0);
    play.run(2.9).send('away', { type: 'wall', x: 22, z: 0, lying: true }).run(0.2);
    play.send('away', { type: 'wall', x: 25, z: 5 }, { type: 'lift' }, { type: 'role', role: 'attack' });
    expect(play.match.layout().kickers.away).toMatchObject({ at: { x: 22, z: 0 }, onBack: true, held: false });
    expect(play.all('refused').map(({ reason }) => reason)).toEqual(Array(3).fill('wall-is-set'));
  });
});
