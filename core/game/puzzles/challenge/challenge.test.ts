import { beforeAll, describe, expect, it } from 'vitest';
import { createRandom } from '../../../random.ts';
import { readKicks } from '../../match/kick-log.ts';
import { simulateMatch } from '../../opponent/simulate.ts';
import { rehearse } from '../../practice/rehearsal.ts';
import { kicking, shown } from '../../practice/showing.ts';
import { RULE_SET_IDS } from '../../rules/rule-sets.ts';
import { restartPose, WHITE_AXIS } from '../../table/ball.ts';
import { distance, dot, headingTo, rotate } from '../../table/space.ts';
import { loadPhysics } from '../../table/world.ts';
import { beating, showingOf } from './beating.ts';
import { resultOfKick } from './challenge.ts';
import { codeOf, readCode } from './code.ts';
import { seal, unseal } from './envelope.ts';
import { pack, unpack } from './fields.ts';

beforeAll(loadPhysics);

const at = { x: 20, z: 6 };
const GOAL = {
  side: 'home',
  restart: null,
  ball: restartPose(at, 'white'),
  stroke: { aim: headingTo(at, { x: 53, z: 2 }), gap: 0, offset: 0, foot: 'hard', power: 0.7 },
  wall: { kind: 'wall', at: { x: 30, z: -12 }, facing: Math.PI, lying: true, held: false },
  keeper: { slide: -2, forward: 0, dive: 0 },
  outcome: 'goal',
  to: { x: 53.5, y: 1, z: 2 },
};
const CODE = '12ZY-ZK0F-5XMA-K5HF-MQAN-WE6D-VEN5';

describe('a code', () => {
  it('means what it meant when it was sent', () => {
    expect(codeOf(GOAL, 'amateur')).toBe(CODE);
    expect(readCode(CODE).challenge).toMatchObject({
      ruleSet: 'amateur',
      ball: { position: at },
      wall: { at: GOAL.wall.at, lying: true },
      stroke: { foot: 'hard', power: 0.7 },
      result: { kind: 'goal', measure: 23 },
    });
  });

  it.each(RULE_SET_IDS)('holds every kick of a match by the %s rules', (ruleSet) => {
    const levels = { home: 'beginner', away: 'club' };
    const kicks = readKicks(simulateMatch({ levels, seed: 3, settings: { ruleSet } }).kicks);
    expect(kicks.length).toBeGreaterThan(80);
    for (const kick of kicks) {
      const { challenge } = readCode(codeOf(kick, ruleSet));
      expect(challenge, JSON.stringify(kick)).toMatchObject({
        ruleSet,
        restart: kick.restart,
        result: resultOfKick(kick),
      });
      expect(distance(challenge.ball.position, kick.ball.position)).toBeLessThan(1.5);
      expect(dot(...[challenge, kick].map(({ ball }) => rotate(ball.rotation, WHITE_AXIS)))).toBeGreaterThan(0.99);
      expect(challenge.wall === null).toBe(kick.wall === null);
    }
  });

  it.each([
    ['in lower case', CODE.toLowerCase()],
    ['without dashes', CODE.replaceAll('-', '')],
    ['over several lines', ` ${CODE.replaceAll('-', ' –\r\n\u200b')}\n`],
    ['with look-alikes', CODE.replaceAll('1', 'l').replaceAll('0', 'O').replaceAll('V', 'u')],
    ['inside a message', `[12:01] Mia: A goal, 11 mm from the post ⚽ Beat this shot: ${CODE} 1 more thing`],
  ])('is found %s', (_, text) => {
    expect(readCode(text).code).toBe(CODE);
  });

  it('is wrong with any one character changed, swapped, left out or doubled', () => {
    const letters = [...CODE.replaceAll('-', '')];
    const spoilt = letters.flatMap((letter, index) => [
      ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => letters.with(index, other)),
      letters.toSpliced(index, 2, letters[index + 1], letter),
      letters.toSpliced(index, 1),
      letters.toSpliced(index, 0, letter),
    ]);
    const changed = spoilt.map((one) => one.join('')).filter((text) => !text.includes(letters.join('')));
    expect(new Set(changed.map((text) => readCode(text).fault))).toEqual(new Set(['wrong']));
  });

  it('is told from a newer one, from nothing and from a book', () => {
    const texts = [`Try ${seal(5n, 2)}!`, seal(32n ** 30n, 3), ' \n', 'x'.repeat(3000) + CODE, 'Hello'];
    expect(texts.map((text) => readCode(text).fault)).toEqual(['newer', 'newer', 'empty', 'too-long', 'wrong']);
  });

  it.each([
    ['a wall on the ball', { wallX: 20, wallZ: 6 }],
    ['a wall in the area', { wallX: 48, wallZ: 0 }],
    ['a penalty from elsewhere', { restart: 6, posture: 0 }],
    ['a ball inside a post', { ballX: 53, ballZ: 4.4, posture: 0 }],
    ['a keeper off his rod', { slide: 9 }],
    ['a goal wider than the goal', { measure: 80 }],
  ])('with %s is impossible', (_, change) => {
    expect(readCode(seal(pack({ ...unpack(unseal(CODE)), ...change })))).toEqual({ fault: 'impossible' });
  });

  it('of any number is refused, or else can be watched to its end', () => {
    const random = createRandom(1);
    const number = () => [0, 1, 2, 3, 4].reduce((sum) => (sum << 22n) + BigInt(random.integer(0, 2 ** 22 - 1)), 0n);
    const legal = Array.from({ length: 3000 }, () => readCode(seal(number())).challenge).filter(Boolean);
    expect(legal.length).toBeGreaterThan(30);
    for (const challenge of legal.slice(0, 60)) {
      const exercise = shown(beating(challenge), () => kicking(challenge.stroke));
      expect(rehearse(exercise, 1, challenge).kicks.length).toBeLessThan(2);
    }
  });
});

describe('a friend’s kick', () => {
  const challengeOf = (change) => readCode(codeOf({ ...GOAL, ...change }, 'amateur')).challenge;
  const outcomes = (challenge, stroke) =>
    new Set(
      [1, 2, 3, 4, 5, 6, 7, 8].map(
        (seed) =>
          rehearse(
            shown(beating(challenge), () => kicking(stroke)),
            seed,
          ).outcome,
      ),
    );
  const towards = (z) => ({ ...GOAL.stroke, aim: headingTo(at, { x: 53, z }), power: 0.62 });

  it('is shown as it ended', () => {
    const { exercise, seed } = showingOf(challengeOf({}));
    const { kind, measure } = resultOfKick(rehearse(exercise, seed).kicks[0]);
    expect([kind, Math.abs(measure - 23) <= 2]).toEqual(['goal', true]);
  });

  it('that scored is beaten only nearer to a post, and one that missed by any goal', () => {
    expect(outcomes(challengeOf({}), towards(3.1))).toContain('beaten');
    expect(outcomes(challengeOf({}), towards(0.9))).toContain('less-placed');
    expect(outcomes(challengeOf({ outcome: 'missed' }), towards(0.9))).not.toContain('less-placed');
    expect(outcomes(challengeOf({ outcome: 'missed' }), towards(0.9))).toContain('beaten');
  });

  it('that kept the colour is beaten only nearer to the goal', () => {
    const placing = { ...GOAL.stroke, power: 0.3 };
    expect(outcomes(challengeOf({ outcome: 'kept', to: { x: 22, z: 6 } }), placing)).toContain('beaten');
    expect(outcomes(challengeOf({ outcome: 'kept', to: { x: 45, z: 0 } }), placing)).not.toContain('beaten');
  });
});
