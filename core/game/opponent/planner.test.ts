import { beforeAll, describe, expect, it } from 'vitest';
import { LEVELS } from '../../vocabulary.ts';
import { RESTARTS, type Restart } from '../rules/terms.ts';
import { scene as turnAt } from '../rules/testing/scene.ts';
import { colourOnTop } from '../table/ball.ts';
import { CENTRE_SPOT, penaltySpot } from '../table/dimensions.ts';
import { ballInArea, cornerSpot } from '../table/pitch.ts';
import { layoutOf, only, type Position, scored, useKicks, wallAt } from '../table/testing/scenes.ts';
import { loadPhysics } from '../table/world.ts';
import { SKILLS } from './ladder.ts';
import type { PlanRequest } from './plan-types.ts';
import { plan } from './planner.ts';

beforeAll(loadPhysics);
const kick = useKicks();

function request(scene: Position, restart: Restart | null = null, more: Partial<PlanRequest> = {}): PlanRequest {
  const layout = layoutOf(scene);
  const { x, z } = layout.ball.position;
  const turn = turnAt({ at: { x, z }, restart }).turn!;
  return { skill: SKILLS.champion, seed: 1, layout, turn, colour: 'white', lastChance: false, ...more };
}

/** The plan carried out with a perfectly steady hand. */
function carryOut(scene: Position, restart: Restart | null = null, more: Partial<PlanRequest> = {}) {
  const { intent, stroke } = plan(request(scene, restart, more));
  const { power, ...stance } = stroke;
  return { intent, stroke, trial: kick({ ...scene, ...stance }, power) };
}

describe('the planner', () => {
  it('gives the same plan for the same request, whatever it has planned in between', () => {
    const asked = request({ at: { x: 10, z: 8 }, face: 5 });
    const first = plan(asked);
    plan(request({ at: { x: 38, z: -3 } }));
    expect(plan(JSON.parse(JSON.stringify(asked)))).toEqual(first);
  });

  it.each(LEVELS)('thinks no longer than a %s may', (level) => {
    for (const x of [-40, 0, 25, 40]) {
      const { trialKicks } = plan(request({ at: { x, z: 5 } }, null, { skill: SKILLS[level] }));
      expect(trialKicks).toBeLessThanOrEqual(SKILLS[level].trialKicks);
    }
  });

  it('brings the ball forward past a wall, and keeps its colour', () => {
    const { intent, trial } = carryOut({ at: { x: -25, z: 0 }, wall: wallAt({ x: -7, z: 0 }, { lying: true }) }, null, {
      skill: { ...SKILLS.champion, shotRange: 0 },
    });
    expect(intent).toBe('placing');
    expect(trial.ball.position.x).toBeGreaterThan(-12);
    expect(colourOnTop(trial.ball.rotation)).toBe('white');
  });

  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  it.each(['league', 'champion'] as const)('as a %s, walks the ball round a wall into the penalty area', (level) => {
    const scene = { at: { x: 26, z: 2 }, wall: wallAt({ x: 36.5, z: 1 }) };
    const kicks = SEEDS.map((seed) => carryOut(scene, null, { seed, skill: SKILLS[level] }));
    const walked = kicks.filter(({ intent, trial }) => intent === 'placing' && ballInArea(1, trial.ball.position));
    expect(walked.length).toBeGreaterThan(SEEDS.length / 2);
  });

  it('plays most corners short, towards the goal', () => {
    const kicks = SEEDS.map((seed) =>
      carryOut({ at: cornerSpot(1, { x: 53, z: 9 }) }, 'corner', { seed, skill: SKILLS.league }),
    );
    const short = kicks.filter(({ intent, trial }) => intent === 'placing' && trial.ball.position.z < 28);
    expect(short.length).toBeGreaterThan(SEEDS.length / 2);
  });

  it('is not baited at a penalty by a keeper who waits a little to one side', () => {
    const aims = SEEDS.map(
      (seed) => plan(request({ at: penaltySpot(1), keeper: { slide: 0.9 } }, 'penalty', { seed })).stroke.aim,
    );
    expect(new Set(aims.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
  });

  it('shoots where the keeper is not', () => {
    for (const slide of [-2.5, 2.5])
      expect(scored(carryOut({ at: { x: 36, z: 3 }, keeper: { slide } }).trial)).toBe(true);
  });

  it('lobs a wall that hides the goal, when it has to shoot', () => {
    const scene = { at: { x: 15, z: 0 }, wall: wallAt({ x: 32.6, z: 0 }, { lying: true }), keeper: { slide: -3 } };
    const trials = [1, 2, 3, 4, 5, 6].map((seed) => carryOut(scene, null, { lastChance: true, seed }).trial);
    const lobs = trials.filter(({ path }) => path.some(({ y }) => y > 3.5));
    expect(lobs.filter(scored).length).toBeGreaterThanOrEqual(3);
  });

  it('takes penalties to either side, and now and then down the middle', () => {
    const sides = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      Math.sign(plan(request({ at: penaltySpot(1) }, 'penalty', { seed })).stroke.aim),
    );
    expect(new Set(sides)).toEqual(new Set([-1, 0, 1]));
  });

  it.each([
    ['kick-off', CENTRE_SPOT, 'centre-circle'],
    ['goal-kick', { x: -48, z: 9 }, 'penalty-area'],
  ] as const)('plays a %s far enough, and does not shoot from it', (restart, at, area) => {
    const { intent, trial } = carryOut({ at }, restart, { lastChance: true });
    expect(intent).toBe('placing');
    expect(only(trial.events, 'left')[0]).toMatchObject({ area });
  });

  it('never places or shoots the ball into his own net', () => {
    for (const x of [-53.4, -52.5, -51, -47]) {
      for (const seed of [1, 2, 3]) {
        const scene = { at: { x, z: 3.2 * (seed % 2 ? 1 : -1) }, face: 2 * seed };
        const placed = carryOut(scene, null, { seed, skill: { ...SKILLS.club, shotRange: 0 } }).trial;
        expect(only(placed.events, 'crossed'), `${x}, ${seed}`).toEqual([]);
        const chosen = carryOut(scene, null, { seed, skill: SKILLS.club }).trial;
        expect(only(chosen.events, 'crossed'), `${x}, ${seed}`).not.toMatchObject([{ line: 'goal', end: -1 }]);
      }
    }
  });

  it('finds a stroke from every edge of the pitch, at every restart', () => {
    const places = [
      { x: 53.4, z: 35.4 },
      { x: 53.3, z: 0 },
      { x: 53, z: 6 },
      { x: -53.3, z: -2.5 },
      { x: 0, z: -35 },
    ];
    for (const at of places) {
      for (const restart of [null, ...RESTARTS]) {
        const { foot: _foot, ...numbers } = plan(
          request({ at }, restart, { skill: SKILLS.beginner, lastChance: true }),
        ).stroke;
        expect(Object.values(numbers).every(Number.isFinite), `${at.x}, ${at.z}`).toBe(true);
      }
    }
  });
});
