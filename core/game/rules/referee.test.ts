import { describe, expect, it } from 'vitest';
import { LIFTED } from '../table/stance.ts';
import { judge } from './referee/judge.ts';
import { matchSettingsSchema } from './settings.ts';
import { Scene, scene, spot, TICK } from './testing/scene.ts';

describe('the referee', () => {
  it('changes nothing that he is given, and answers the same twice', () => {
    const { state } = scene().ready();
    const copy = structuredClone(state);
    const strike = { type: 'strike', side: 'home', kind: 'shot', blocker: LIFTED } as const;
    expect(judge(state, strike)).toEqual(judge(state, strike));
    expect(state).toEqual(copy);
  });

  it('has a match by the book as his default, and refuses settings that make no match', () => {
    expect(matchSettingsSchema.parse({})).toMatchObject({ halfSeconds: 300, wallSeconds: 3, shotClockSeconds: 10 });
    expect(matchSettingsSchema.parse({ help: { home: 'pro' } }).help).toEqual({ home: 'pro', away: 'club' });
    expect(matchSettingsSchema.safeParse({ halfSeconds: 0 }).success).toBe(false);
  });
});

describe('colours and turns', () => {
  it.each([
    ['white', 'white', 'home'],
    ['white', 'black', 'away'],
    ['black', 'black', 'home'],
  ] as const)('R2: home has picked %s, the ball rests %s up, and %s kicks', (homeColour, colour, side) => {
    expect(scene({}, {}, { homeColour }).kick().rest(colour).turn).toMatchObject({ side, restart: null });
  });

  it.each([
    ['white', 'home'],
    ['black', 'away'],
  ] as const)('R3: the toss lands %s, so %s kicks off', (colour, side) => {
    const toss = new Scene().wait(1);
    expect(toss.turn).toBeNull();
    expect(toss.rest(colour).playOn().turn).toMatchObject({ side, restart: 'kick-off', at: spot(0) });
    expect(toss.game.clock).toBe(0);
  });

  it('H1: a level or stuck ball is dropped again, and a clear one is not', () => {
    expect(scene().kick().rest(null).last('drop')).toMatchObject({ reason: 'level', at: spot(20) });
    expect(scene().kick().rest('white', spot(20), true).last('drop')?.reason).toBe('stuck');
    expect(scene().kick().rest('white').last('drop')).toBeUndefined();
    expect(scene().kick().rest(null).rest('black').turn?.side).toBe('away');
  });

  it('H1: a ball is dropped after 6 s on the move, and not before', () => {
    const rolling = scene().kick();
    expect(rolling.wait(6 - TICK).last('drop')).toBeUndefined();
    expect(rolling.wait(TICK, spot(7, 9)).last('drop')).toMatchObject({ reason: 'still-moving', at: spot(7, 9) });
  });

  it('H1: a dropped ball scores no goal, and an undecided toss is thrown again', () => {
    const dropped = scene().kick().rest(null, spot(52)).intoGoal();
    expect(dropped.game.score).toEqual({ home: 0, away: 0 });
    expect(dropped.last('drop')).toMatchObject({ reason: 'off-pitch', at: spot(50) });
    expect(new Scene().rest(null)).toMatchObject({ phase: 'toss', verdicts: [{ type: 'drop' }] });
    expect(new Scene().wait(6).last('drop')?.reason).toBe('still-moving');
  });

  it('H2: a restart is set down with the colour of its taker, and open play is not set down', () => {
    const out = scene().kick().cross('side', spot(5, 36)).playOn();
    expect(out.last('turn')).toMatchObject({ colour: 'black', turn: { side: 'away', restart: 'kick-in' } });
    expect(out.kick().rest('white').last('turn')?.turn.restart).toBeNull();
  });
});

describe('the wait and the shot clock', () => {
  it('H6: the defender has 3 s, or as long as the setting says', () => {
    expect(scene().wait(3 - TICK).phase).toBe('wait');
    expect(scene().wait(3).last('may-kick')?.side).toBe('home');
    expect(scene({}, {}, { wallSeconds: 5 }).wait(4).phase).toBe('wait');
    expect(scene({}, {}, { wallSeconds: 0 }).phase).toBe('kick');
  });

  it('H6: the defender can signal ready, and the attacker cannot do it for him', () => {
    expect(scene().tell({ type: 'ready', side: 'away' }).phase).toBe('kick');
    expect(scene().tell({ type: 'ready', side: 'home' }).phase).toBe('wait');
  });

  it('H6: there is no wait with no wall to place, unless the keeper can play the ball', () => {
    expect(scene().kick().rest('white', spot(38, 15)).phase).toBe('kick');
    expect(scene().kick().rest('white', spot(49)).phase).toBe('wait');
  });

  it('H13: 10 s after he may kick, the attacker has given away a free kick', () => {
    const idle = scene({ at: spot(4, 5) }).wait(13 - TICK);
    expect(idle.fouls).toEqual([]);
    expect(idle.wait(TICK).fouls).toEqual(['home delay free-kick']);
    expect(idle.turn).toMatchObject({ side: 'away', restart: 'free-kick', at: spot(4, 5) });
  });

  it('H13: the shot clock can be changed or switched off', () => {
    expect(scene({}, {}, { shotClockSeconds: 4 }).wait(7).fouls).toHaveLength(1);
    expect(scene({}, {}, { shotClockSeconds: null }).wait(200).fouls).toEqual([]);
  });

  it('H13: with the shot clock off, the match clock runs for 10 s of a kick and then stands until the kick', () => {
    const idle = scene({}, {}, { shotClockSeconds: null }).wait(13 - TICK);
    expect(idle.game.clock).toBe(13 - TICK);
    expect([idle.wait(1000).game.clock, idle.phase]).toEqual([13, 'kick']);
    expect(idle.kick().wait(1).game.clock).toBe(14);
  });

  it('H13: a longer shot clock does not stop the match clock after 10 s', () => {
    expect(scene({}, {}, { shotClockSeconds: 30, placingLimit: null }).wait(25).game.clock).toBe(25);
  });
});

describe('keepers', () => {
  const nearAwayGoal = (colour: 'white' | 'black') => scene().kick().rest(colour, spot(49, 1));

  it.each(['white', 'black'] as const)('R10: a keeper may play a %s ball without a foul', (colour) => {
    const played = nearAwayGoal(colour).keeperPlay('away').touch('away', 'keeper').rest('black', spot(49, 1));
    expect(played.fouls).toEqual([]);
    expect(played.turn?.side).toBe('away');
  });

  it('H11: he plays only within his reach, at his own end, in open play', () => {
    expect(nearAwayGoal('white').turn?.keeper).toBe('away');
    expect(nearAwayGoal('white').keeperPlay('home').phase).toBe('wait');
    expect(scene().kick().rest('white', spot(38)).turn?.keeper).toBeNull();
    expect(scene().kick().cross('end', spot(53.6, 6)).playOn().keeperPlay('away').phase).toBe('wait');
  });

  it('H11: he plays only during the wait, and once until a kicker has kicked again', () => {
    expect(nearAwayGoal('white').ready().keeperPlay('away').phase).toBe('kick');
    const played = nearAwayGoal('white').keeperPlay('away').rest('black', spot(49, 1));
    expect(played.keeperPlay('away').phase).toBe('wait');
    expect(played.kick().rest('white', spot(48)).keeperPlay('away').phase).toBe('rolling');
  });

  it('H11: a ball that he disturbs at any other time is put back', () => {
    const nudged = nearAwayGoal('white').ready().touch('away', 'keeper');
    expect(nudged.last('put-back')).toMatchObject({ at: spot(49, 1), colour: 'white' });
    expect(nudged).toMatchObject({ phase: 'kick', fouls: [] });
  });
});
