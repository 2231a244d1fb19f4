import { describe, expect, it } from 'vitest';
import { LIFTED } from '../table/stance.ts';
import { scene, spot, wallAt } from './testing/scene.ts';

describe('a foul never pays', () => {
  it('H7: a wall in the far corner gives the free kick where the ball lay', () => {
    const at = spot(45, 10);
    const kicked = scene({ at })
      .kick(wallAt(spot(-50, 30), at))
      .rest('black');
    expect(kicked.turn).toMatchObject({ side: 'home', restart: 'free-kick', at });
  });

  it('H8: a kicker left in his own area is whistled when the wait ends, and one outside it is not', () => {
    const left = (x: number) =>
      scene()
        .ready()
        .tell({ type: 'wall-stands', blocker: wallAt(spot(x), spot(0)) }).fouls;
    expect([left(45), left(30)]).toEqual([['away kicker-in-area penalty'], []]);
  });

  it('H11: the other side’s Ready does not take the play from the taker’s keeper', () => {
    const own = () => scene().kick().rest('black', spot(49, 1)).ready();
    expect(own().wait(2).keeperPlay('away').phase).toBe('rolling');
    expect(own().wait(3).keeperPlay('away').phase).toBe('kick');
  });

  it('H16: the clock stands from the whistle until the free kick is struck', () => {
    const fouled = scene().kickBy('away').playOn().wait(6);
    expect(fouled.game.clock).toBe(0);
    expect(fouled.kick().wait(1).game.clock).toBe(1);
  });

  it('H16: a second foul before the free kick is a penalty with the kicker off, and one after it is not', () => {
    const fouled = () => scene().kickBy('away').playOn();
    expect(fouled().kickBy('away').turn).toMatchObject({ side: 'home', restart: 'penalty', kickerOff: 'away' });
    expect(fouled().place().kickBy('away').turn).toMatchObject({ restart: 'free-kick', kickerOff: null });
  });

  it('H16: a match in which nobody plays still ends, without a penalty', () => {
    const idle = scene({}, {}, { halfSeconds: 40 }).kickBy('away').wait(120);
    expect(idle.phase).toBe('full-time');
    expect(idle.fouls.filter((foul) => foul.endsWith('penalty'))).toEqual([]);
  });
});

describe('no playing for time', () => {
  const placed = (times: number, settings = {}) =>
    Array.from({ length: times }).reduce((play) => play.place(), scene({}, {}, settings));

  it('H17: the sixth placing kick in a row is a delay, unless the limit is off', () => {
    expect([placed(5).fouls, placed(5).turn?.mustShoot]).toEqual([[], 'H17']);
    expect(placed(6).fouls).toEqual(['home delay free-kick']);
    expect(placed(9, { placingLimit: null }).fouls).toEqual([]);
  });

  it('H17: a real shot starts the count afresh, and one on paper does not', () => {
    const after = (kind: 'shot' | 'soft-shot') => placed(5).kick(LIFTED, kind).rest('white');
    expect([after('shot').turn?.placingsLeft, after('soft-shot').turn?.placingsLeft]).toEqual([5, 0]);
    expect(after('soft-shot').fouls).toEqual([]);
  });

  it('H17: no kick takes more than 4 s off the clock', () => {
    expect(placed(1).ready().wait(9).game.clock).toBe(4);
    expect(scene().ready().wait(9).game.clock).toBe(4);
    expect(placed(1, { shotClockSeconds: null }).ready().wait(9).game.clock).toBe(9);
  });
});
