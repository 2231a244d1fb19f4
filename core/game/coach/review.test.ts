import { beforeAll, describe, expect, it } from 'vitest';
import { type LoggedKick, packKick } from '../match/kick-log.ts';
import { wallFacingBall } from '../match/positions.ts';
import { wallFoul } from '../rules/walls.ts';
import { restartPose } from '../table/ball.ts';
import { HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER_AT_HOME } from '../table/keeping.ts';
import { ZERO } from '../table/space.ts';
import { loadPhysics } from '../table/world.ts';
import { positionOf } from './position.ts';
import { reviewMatch } from './review.ts';

beforeAll(loadPhysics);

const kickAt = (x: number, more: Partial<LoggedKick> = {}, stroke = {}): LoggedKick => ({
  side: 'home',
  second: 1,
  restart: null,
  mustShoot: false,
  ball: restartPose({ x, z: 0 }, 'white'),
  stroke: { aim: 0, gap: 0, offset: 0, foot: 'hard', power: 1, ...stroke },
  wall: null,
  keeper: KEEPER_AT_HOME,
  outcome: 'goal',
  to: ZERO,
  path: [],
  ...more,
});

const review = (kicks: LoggedKick[], onProgress?: (share: number) => void) =>
  reviewMatch({ kicks: kicks.map(packKick), side: 'home', ruleSet: 'amateur' }, onProgress);

describe('the coach', () => {
  it('says nothing of a match without a log', () => {
    expect(review([])).toEqual({ moments: [], weakness: null });
  });

  it('shows a stroke that scores for one that went at the keeper, and leaves a sound one alone', () => {
    const shares: number[] = [];
    const unlucky = kickAt(41, { outcome: 'missed' }, { aim: 0.225 });
    const { moments } = review([unlucky, kickAt(41, { outcome: 'saved' })], (share) => shares.push(share));
    expect(moments).toMatchObject([{ kind: 'stroke', index: 1, isShot: true }]);
    expect(moments[0].path.at(-1).x).toBeGreaterThan(HALF_LENGTH);
    expect(shares).toEqual([0, 0.5, 1]);
  });

  it('shows a legal wall for a goal against none', () => {
    const goal = kickAt(28, { side: 'away' });
    const [moment] = review([goal]).moments;
    expect(moment).toMatchObject({ kind: 'wall', index: 0 });
    expect(wallFoul(positionOf(goal, 'amateur').turn, moment.better)).toBeNull();
  });

  it.each([
    ['colour', kickAt(-45, { outcome: 'lost', restart: 'goal-kick' }, { power: 0.3 })],
    ['range', kickAt(28)],
    ['aim', kickAt(30, {}, { aim: 0.3 })],
    [
      'wall',
      kickAt(10, { side: 'away', outcome: 'saved', wall: wallFacingBall({ x: 10, z: 0 }, { x: 28, z: 15 }, false) }),
    ],
  ])('names the weakness %s after five such kicks, and not after four', (kind, kick) => {
    expect(review(Array(4).fill(kick)).weakness).toBeNull();
    expect(review(Array(5).fill(kick)).weakness).toMatchObject({ kind, count: 5, of: 5 });
  });
});
