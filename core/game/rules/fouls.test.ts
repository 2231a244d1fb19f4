import { describe, expect, it } from 'vitest';
import { BALL_RADIUS } from '../table/ball.ts';
import { HALF_LENGTH, PENALTY_AREA } from '../table/dimensions.ts';
import { distanceToWall, type Wall } from '../table/stance.ts';
import { scene, spot, wallAt } from './testing/scene.ts';
import type { Award } from './turn.ts';

const LINE = HALF_LENGTH - PENALTY_AREA.depth;
const BALL = spot(0);

/** A wall whose nearest point is this far from the ball's edge. */
function wallOff(gap: number, lying = false): Wall {
  const depth = 20 - distanceToWall(BALL, wallAt(spot(20), BALL, lying));
  return wallAt(spot(gap + BALL_RADIUS + depth), BALL, lying);
}

const foulsWith = (wall: Wall, turn: Partial<Award> = {}) => scene(turn).kick(wall).rest('white', spot(5)).fouls;
const TOO_NEAR = ['away wall-too-near free-kick'];

describe('walls', () => {
  it.each([false, true])('R11: a wall keeps 15.6 cm (lying: %s)', (lying) => {
    expect(foulsWith(wallOff(15.61, lying))).toEqual([]);
    expect(foulsWith(wallOff(15.59, lying))).toEqual(TOO_NEAR);
  });

  it('R12: a wall on the penalty-area line may be nearer, and one in front of the line may not', () => {
    const at = spot(LINE - 8);
    expect(foulsWith(wallAt(spot(LINE), at), { at })).toEqual([]);
    expect(foulsWith(wallAt(spot(LINE), at, true), { at })).toEqual([]);
    expect(foulsWith(wallAt(spot(LINE - 2), at), { at })).toEqual(TOO_NEAR);
    const wide = spot(45, 28);
    expect(foulsWith(wallAt(spot(45, PENALTY_AREA.width / 2), wide), { at: wide })).toEqual([]);
  });

  it('R12: only the defender’s own line counts', () => {
    const at = spot(-LINE - 5);
    expect(foulsWith(wallAt(spot(-LINE), at), { at })).toEqual(TOO_NEAR);
  });

  it('R13: no wall is allowed once the ball touches the line', () => {
    const farOff = wallAt(spot(0), spot(LINE));
    expect(foulsWith(farOff, { at: spot(LINE - BALL_RADIUS) })).toEqual(['away wall-not-allowed free-kick']);
    expect(foulsWith(farOff, { at: spot(45, 10) })).toEqual(['away wall-not-allowed free-kick']);
    expect(foulsWith(farOff, { at: spot(LINE - BALL_RADIUS - 0.01) })).toEqual([]);
  });

  it('H8: the wall is lifted when R13 begins, and putting it back is a free kick or a penalty', () => {
    const inArea = () => scene().kick().rest('white', spot(40, 12));
    expect(inArea().last('wall-lifted')?.side).toBe('away');
    expect(scene().kick().rest('white', spot(30)).last('wall-lifted')).toBeUndefined();
    expect(scene().kick().rest('black', spot(40, 12)).last('wall-lifted')).toBeUndefined();
    const putBack = (x: number) =>
      inArea()
        .kick(wallAt(spot(x, 5), spot(40, 12)))
        .rest('white').fouls;
    expect([putBack(LINE), putBack(47)]).toEqual([
      ['away wall-not-allowed free-kick'],
      ['away kicker-in-area penalty'],
    ]);
  });

  it('R22: at a free kick the wall keeps 23.4 cm, and at a corner the usual distance', () => {
    expect(foulsWith(wallOff(23.41), { restart: 'free-kick' })).toEqual([]);
    expect(foulsWith(wallOff(23.39), { restart: 'free-kick' })).toEqual(TOO_NEAR);
    expect(foulsWith(wallOff(16), { restart: 'corner' })).toEqual([]);
  });

  it('R22: the free kick is from where the offence happened', () => {
    const handled = scene().kick().touch('away', 'hand', spot(21, -7));
    expect(handled.turn).toMatchObject({ side: 'home', restart: 'free-kick', at: spot(21, -7) });
    expect(handled.last('foul')?.foul).toMatchObject({ at: spot(21, -7), second: 0 });
  });

  it('H7: a wall offence is punished where the figure stands, however the kick ends', () => {
    const wall = wallOff(10);
    const freeKick = { side: 'home', restart: 'free-kick', at: wall.at };
    expect(scene().kick(wall).fouls).toEqual([]);
    expect(scene().kick(wall).rest('black').turn).toMatchObject(freeKick);
    expect(scene().kick(wall).cross('side', spot(9, 36)).turn).toMatchObject(freeKick);
    expect(scene().kick(wall).intoGoal(-1).turn).toMatchObject(freeKick);
    expect(scene({ restart: 'kick-off' }).kick(wall).rest('white', spot(3)).fouls).toEqual(TOO_NEAR);
  });

  it('H7: if the shot scores, the goal stands and the foul is counted', () => {
    const scored = scene().kick(wallOff(10)).intoGoal();
    expect(scored.game.score.home).toBe(1);
    expect(scored).toMatchObject({ fouls: ['away wall-too-near none'], turn: { restart: 'kick-off' } });
    expect(scene({ restart: 'kick-in' }).kick(wallOff(10)).intoGoal().fouls).toEqual(TOO_NEAR);
  });

  it('H7: R12 holds at a free kick too', () => {
    const at = spot(LINE - 8);
    expect(foulsWith(wallAt(spot(LINE), at), { at, restart: 'free-kick' })).toEqual([]);
  });
});

describe('offences with the ball', () => {
  it('R9: a push is a foul and a kick is not, nor is a ball that runs into a figure', () => {
    expect(scene().touch('home', 'figure').fouls).toEqual(['home push free-kick']);
    expect(scene().kick().touch('home', 'figure').rest('white').fouls).toEqual([]);
  });

  it('R21: hand, wrong colour, short restart, near wall and push each give a free kick', () => {
    const sanctioned = [
      scene().touch('away', 'hand'),
      scene().kickBy('away'),
      scene().touch('away', 'figure'),
      scene({ restart: 'kick-off' }).kick().rest('white', spot(3)),
      scene().kick(wallOff(5)).rest('white'),
      scene({ at: spot(-45) }).touch('home', 'figure'),
    ];
    expect(sanctioned.map(({ fouls, turn }) => `${fouls} for ${turn?.side}`)).toEqual([
      'away hand free-kick for home',
      'away wrong-colour free-kick for home',
      'away wrong-colour free-kick for home',
      'home short-kick-off free-kick for away',
      'away wall-too-near free-kick for home',
      'home push free-kick for away',
    ]);
  });

  it('R19: a hand is a penalty in the player’s own area, line included, and nowhere else', () => {
    const hand = (x: number) => scene().kick().touch('away', 'hand', spot(x)).fouls[0];
    expect([45, LINE - BALL_RADIUS].map(hand)).toEqual(['away hand penalty', 'away hand penalty']);
    expect([LINE - 1, -45].map(hand)).toEqual(['away hand free-kick', 'away hand free-kick']);
  });

  it('R19: kicking the other colour in his own area is a penalty, and kicking his own is fair', () => {
    const at = spot(45, 10);
    expect(scene({ at }).kickBy('away').fouls).toEqual(['away wrong-colour penalty']);
    expect(scene({ at, side: 'away' }).kick().rest('black').fouls).toEqual([]);
  });

  it('R19: a kicker put in his own area to defend, or touching the ball there, is a penalty', () => {
    const penalty = ['away kicker-in-area penalty'];
    expect(foulsWith(wallAt(spot(LINE + 2), BALL))).toEqual(penalty);
    expect(foulsWith(wallAt(spot(LINE + 1), BALL))).toEqual([]);
    expect(foulsWith({ ...wallAt(spot(LINE), BALL, true), facing: Math.PI / 2 })).toEqual(penalty);
    expect(scene({ at: spot(45, 10) }).touch('away', 'figure').fouls).toEqual(penalty);
  });

  it('R19: of two offences both are counted, and the penalty is the one given', () => {
    const both = scene().kick(wallOff(5)).touch('away', 'hand', spot(40));
    expect(both.fouls).toEqual(['away wall-too-near none', 'away hand penalty']);
  });

  it('H9: a ball that hits the hand is a foul, and one that hits only the figure is not', () => {
    expect(scene().kick().touch('away', 'hand').intoGoal()).toMatchObject({
      fouls: ['away hand free-kick'],
      game: { score: { home: 0 } },
    });
    expect(scene().kick().touch('away', 'figure').fouls).toEqual([]);
  });

  it('H10: a strike at a moving ball is no kick', () => {
    const rolling = scene().kick().kickBy('away');
    expect(rolling.cross('side', spot(9, 36))).toMatchObject({ fouls: [], turn: { side: 'away' } });
  });
});

describe('penalties', () => {
  const penalty = () => scene().kick().touch('away', 'hand', spot(45)).playOn();
  const moved = { type: 'keeper-moved', side: 'away', at: spot(52.6, 1) } as const;

  it('R20: a penalty is from the spot, with no wall and no keeper’s play', () => {
    expect(penalty().turn).toMatchObject({ side: 'home', restart: 'penalty', at: spot(42), keeper: null });
    expect(penalty().last('wall-lifted')?.side).toBe('away');
  });

  it('R20: the keeper is still from the whistle until the kick, and free before and after', () => {
    expect(penalty().ready().tell(moved).kick().rest('black').fouls).toHaveLength(2);
    expect(penalty().tell(moved).kick().tell(moved).rest('black').fouls).toHaveLength(1);
    expect(scene().ready().tell(moved).kick().rest('black').fouls).toEqual([]);
  });

  it('H12: an early keeper has fouled once, and the penalty is retaken unless it scored', () => {
    const early = () => penalty().ready().tell(moved).tell(moved).kick();
    const saved = early().touch('away', 'keeper').cross('end', spot(53.6, 7));
    expect(saved.fouls.slice(1)).toEqual(['away keeper-early retake']);
    expect(saved.turn).toMatchObject({ side: 'home', restart: 'penalty' });
    const scored = early().intoGoal();
    expect(scored.fouls.slice(1)).toEqual(['away keeper-early none']);
    expect(scored.game.score.home).toBe(1);
  });
});
