import { describe, expect, it } from 'vitest';
import type { MatchSettingsInput } from './settings.ts';
import { type Scene, scene, spot, TICK } from './testing/scene.ts';

const lastSecond = (home: number, away: number, settings: MatchSettingsInput = {}) =>
  scene({}, { period: 'second-half', clock: 299, score: { home, away } }, settings);

describe('time', () => {
  it('R4: after 5 minutes, and no sooner, ends and colours are swapped', () => {
    const half = scene({}, {}, { placingLimit: null }).wait(300 - TICK);
    expect(half.game).toMatchObject({ period: 'first-half', homeEnd: -1, homeColour: 'white' });
    expect(half.wait(TICK).game).toMatchObject({ period: 'second-half', clock: 0, homeEnd: 1, homeColour: 'black' });
    half.playOn().kick().leave('centre-circle').rest('black');
    expect(half.turn?.side).toBe('home');
    expect(half.kick().intoGoal(-1).last('goal')).toMatchObject({ side: 'home', second: 300 });
    expect(half.playOn().wait(300).phase).toBe('full-time');
  });

  it.each([
    ['home', 'away'],
    ['away', 'home'],
  ] as const)('H2: %s won the toss, so %s kicks off the second half', (tossWinner, side) => {
    expect(scene({}, { tossWinner, clock: 299 }).wait(1).turn).toMatchObject({ side, restart: 'kick-off' });
  });

  it.each([
    [2, 1, 'home'],
    [0, 1, 'away'],
    [3, 3, null],
  ])('R5: %i:%i is won by %s', (home, away, winner) => {
    expect(lastSecond(home, away).wait(1).last('full-time')).toMatchObject({ winner, decider: 'regular-time' });
  });

  it('H14: a shot struck before the whistle counts, and one after it does not', () => {
    const inTime = lastSecond(0, 0).kick().wait(2).intoGoal().playOn();
    expect(inTime.last('goal')?.second).toBe(600);
    expect(inTime.last('full-time')?.winner).toBe('home');
    expect(lastSecond(0, 0).wait(1).kickBy('home').intoGoal().game.score.home).toBe(0);
  });

  it('H14: a penalty already given is taken, but not its rebound', () => {
    const given = (x: number) => lastSecond(0, 0).kick().wait(1).touch('away', 'hand', spot(x)).playOn();
    expect(given(45).wait(5).kick().intoGoal().playOn().last('full-time')?.winner).toBe('home');
    expect(given(45).kick().rest('white', spot(45)).phase).toBe('full-time');
  });

  it('H14: the clock stands for the replay of a goal, and runs while the ball is fetched', () => {
    expect(scene().kick().intoGoal().playOn().game.clock).toBe(0);
    expect(scene().kick().cross('side', spot(0, 36)).playOn().game.clock).toBeGreaterThan(0);
  });

  it('lets two ready players cut a break short, but not one alone', () => {
    const goal = scene().kick().intoGoal().tell({ type: 'ready', side: 'home' });
    expect(goal.wait(1).phase).toBe('break');
    expect(goal.tell({ type: 'ready', side: 'away' }).wait(TICK).phase).toBe('wait');
  });
});

describe('a match that needs a winner', () => {
  const knockout = { needsWinner: true, placingLimit: null };
  const extraTime = (settings: MatchSettingsInput = {}) =>
    lastSecond(1, 1, { ...knockout, ...settings })
      .wait(1)
      .playOn();
  const homeScores = (match: Scene) =>
    match
      .at({ side: 'home' })
      .kick()
      .intoGoal(match.game.homeEnd === 1 ? -1 : 1)
      .playOn();
  const shootOut = (settings: MatchSettingsInput = {}) => extraTime(settings).wait(120).playOn().wait(120).playOn();

  /** One letter a penalty, in the order taken: x scores and o misses. */
  function takePenalties(match: Scene, kicks: string) {
    for (const kick of kicks) {
      const end = match.turn!.at.x < 0 ? -1 : 1;
      if (kick === 'x') match.kick().intoGoal(end);
      else match.kick().rest('white');
      match.playOn();
    }
    return match;
  }

  it('H15: a draw goes to 2 x 2 minutes of extra time, and a win does not', () => {
    expect(lastSecond(2, 1, knockout).wait(1).phase).toBe('full-time');
    const match = homeScores(extraTime());
    expect(match.wait(120 - TICK).game.period).toBe('extra-first');
    expect(match.wait(TICK).playOn().wait(120).last('full-time')).toMatchObject({
      winner: 'home',
      decider: 'extra-time',
    });
  });

  it('H15: a golden goal ends the match, and without one the shoot-out follows', () => {
    const golden = { overtime: 'golden-goal' } as const;
    expect(homeScores(extraTime(golden)).last('full-time')).toMatchObject({ winner: 'home', decider: 'golden-goal' });
    expect(shootOut(golden).game.period).toBe('shoot-out');
  });

  it.each([
    ['xxxxxxxxxo', 'home'],
    ['xoxoxo', 'home'],
    ['oxoxox', 'away'],
    ['xxxxxoxo', 'home'],
    ['xxxxxoxxx', 'home'],
    ['xxxxxxxxxxooxxox', 'away'],
  ])('H15: the shoot-out %s is won by %s with its last kick, and not before', (kicks, winner) => {
    const match = takePenalties(shootOut(), kicks.slice(0, -1));
    expect(match.turn?.restart).toBe('penalty');
    expect(takePenalties(match, kicks.slice(-1)).last('full-time')).toMatchObject({ winner, decider: 'shoot-out' });
  });

  it('H15: shoot-out goals stay out of the score', () => {
    const match = takePenalties(shootOut(), 'xoxoxo');
    expect(match.game.score).toEqual({ home: 1, away: 1 });
    expect(match.all('goal')).toEqual([]);
  });

  it('H15: in a shoot-out the taker’s foul is a miss, and the keeper’s means a retake', () => {
    expect(shootOut().touch('home', 'figure').game.shootOut.home).toEqual([false]);
    const early = shootOut()
      .ready()
      .tell({ type: 'keeper-moved', side: 'away', at: spot(52) });
    expect(early.kick().rest('black').game.shootOut.home).toEqual([]);
    expect(early.turn).toMatchObject({ side: 'home', restart: 'penalty' });
  });
});
