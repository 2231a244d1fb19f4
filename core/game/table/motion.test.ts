import { World } from '@dimforge/rapier3d-compat';
import { describe, expect, it } from 'vitest';
import { createRandom, type Random } from '../../random.ts';
import { BALL_INRADIUS, BALL_RADIUS } from './ball.ts';
import { BOARD, GOAL, HALF_LENGTH } from './dimensions.ts';
import { FEET } from './figures.ts';
import { dot, headingTo, length, type Spot, vector } from './space.ts';
import { MAX_GAP, MAX_OFFSET } from './stance.ts';
import { Table } from './table.ts';
import type { BallState } from './table-types.ts';
import {
  layoutOf,
  only,
  type Position,
  partsMet,
  runToRest,
  scored,
  tableWith,
  useKicks,
  wallAt,
} from './testing/scenes.ts';
import { GRAVITY } from './world.ts';

const kick = useKicks();

const anyLie = (random: Random): Position => ({ face: random.integer(0, 6), turned: random.between(0, 7) });

/** Any kick at all, more or less towards a wall and the goal. */
function anyKick(seed: number): { scene: Position; power: number } {
  const random = createRandom(seed);
  const at = { x: random.between(-10, 30), z: random.between(-15, 15) };
  const scene = {
    ...anyLie(random),
    at,
    aim: headingTo(at, { x: HALF_LENGTH, z: random.normal(4) }),
    gap: random.between(0, MAX_GAP) * random.next(),
    offset: random.between(-MAX_OFFSET, MAX_OFFSET),
    foot: FEET[random.integer(0, 2)],
    wall: wallAt({ x: 37, z: random.normal(5) }, { lying: random.next() < 0.5, held: random.next() < 0.3 }),
  };
  return { scene, power: random.next() };
}

function play(table: Table, seed: number) {
  const { scene, power } = anyKick(seed);
  table.arrange(layoutOf(scene));
  table.swing('home', power);
  return { events: runToRest(table).events, ball: table.ball };
}

describe('no shot passes through', () => {
  /** Flat shots of 4 to 12 m/s from a spot, at a target give or take `spread`. */
  const volley = (at: Spot, target: Spot, spread: number, more: Position = {}) =>
    Array.from({ length: 60 }, (_, seed) => {
      const random = createRandom(seed);
      const aim = headingTo(at, { x: target.x, z: target.z + random.between(-spread, spread) });
      return kick(
        { ...anyLie(random), at, aim, foot: 'hard', ...more },
        seed % 2 ? 1 : random.between(0.7, 1),
        (_ball, events) => partsMet(events).some((part) => part !== 'foot'),
      );
    });

  it.each([
    ['an upright keeper', 'keeper', { x: HALF_LENGTH - 0.7, z: 0 }, 0.9, {}],
    ['a diving keeper', 'keeper', { x: HALF_LENGTH - 0.7, z: 2 }, 1.5, { keeper: { dive: 1 } }],
    ['a standing wall', 'figure', { x: 45, z: 1.2 }, 0.3, { wall: wallAt({ x: 45, z: 0 }) }],
    ['a lying wall', 'figure', { x: 45, z: -1 }, 1, { wall: wallAt({ x: 45, z: 0 }, { lying: true }) }],
    ['a post', 'post', { x: HALF_LENGTH, z: GOAL.width / 2 + GOAL.postRadius }, 0.3, {}],
  ] as const)('%s', (_name, part, target, spread, more) => {
    for (const { events, ball } of volley({ x: target.x - 8, z: target.z }, target, spread, more)) {
      expect(partsMet(events)[1]).toBe(part);
      expect(ball.position.x).toBeLessThan(target.x + 1);
    }
  });

  it('a keeper who is diving into it', () => {
    for (let seed = 0; seed < 40; seed++) {
      const table = tableWith({ ...anyLie(createRandom(seed)), at: { x: 20 + seed / 2, z: 0 }, foot: 'hard' });
      table.swing('home', 1);
      table.moveKeeper('away', { slide: 0, forward: 9, dive: seed % 2 ? 1 : -1 });
      const { events } = runToRest(table);
      expect(partsMet(events)[1]).toBe('keeper');
      expect(only(events, 'crossed').filter(({ line, end }) => line === 'goal' && end === 1)).toEqual([]);
    }
  });

  it('the side net, from outside', () => {
    for (const trial of volley({ x: HALF_LENGTH + 0.2, z: 30 }, { x: HALF_LENGTH + 2.5, z: 4.6 }, 0.5))
      expect(scored(trial)).toBe(false);
    const table = tableWith();
    for (let seed = 0; seed < 40; seed++) {
      table.arrange(
        layoutOf({ ...anyLie(createRandom(seed)), at: { x: HALF_LENGTH + 2, z: 20 }, aim: -Math.PI / 2, foot: 'hard' }),
      );
      table.swing('home', 1);
      expect(partsMet(runToRest(table).events)[1]).toBe('net');
      expect(table.ball.position.z).toBeGreaterThan(GOAL.width / 2);
    }
  });

  it('the back of the net, the rails or the felt', () => {
    const table = tableWith();
    let goals = 0;
    for (let seed = 0; seed < 150; seed++) {
      const { scene } = anyKick(seed);
      table.arrange(layoutOf({ ...scene, ...(seed % 2 ? { wall: undefined, gap: 0, offset: 0, foot: 'hard' } : {}) }));
      table.swing('home', 1);
      const events = [];
      while (only(events, 'rest').length === 0) {
        events.push(...table.step());
        const { x, y, z } = table.ball.position;
        expect(y > BALL_INRADIUS - 0.15 && Math.abs(x) < BOARD.length / 2 && Math.abs(z) < BOARD.width / 2).toBe(true);
      }
      if (only(events, 'crossed')[0]?.line !== 'goal') continue;
      goals++;
      expect(table.ball.position.x).toBeLessThan(HALF_LENGTH + GOAL.depth);
    }
    expect(goals).toBeGreaterThan(10);
  });
});

describe('the ball', () => {
  /** A cuboctahedron turns equally easily about every axis, with 0.26 of its edge squared. */
  const energy = ({ position, velocity, spin }: BallState) =>
    GRAVITY * position.y + dot(velocity, velocity) / 2 + (0.26 * BALL_RADIUS ** 2 * dot(spin, spin)) / 2;

  it('never gains energy by itself', () => {
    const table = tableWith();
    for (let seed = 0; seed < 200; seed++) {
      const { scene, power } = anyKick(seed);
      table.arrange(layoutOf(scene));
      table.swing('home', power);
      while (table.ball.resting) table.step();
      for (let least = energy(table.ball); !table.ball.resting; least = Math.min(least, energy(table.ball))) {
        table.step();
        // A corner may sink half a millimetre into the felt before it is lifted out again.
        expect(energy(table.ball), `seed ${seed}`).toBeLessThanOrEqual(least * 1.001 + GRAVITY * 0.06);
      }
    }
  });

  it('behaves alike towards either end', () => {
    for (const [gap, power] of [
      [0, 0.3],
      [0, 0.45],
    ] as const) {
      const east = kick({ at: { x: -20, z: 5 }, gap }, power).ball.position;
      const west = kick({ at: { x: 20, z: -5 }, aim: Math.PI, turned: Math.PI, gap }, power).ball.position;
      expect(length(vector(east.x + west.x, 0, east.z + west.z))).toBeLessThan(0.2);
    }
  });
});

describe('the same inputs give the same result', () => {
  it('whatever was played on the table before', () => {
    const used = tableWith();
    for (let seed = 0; seed < 100; seed++) expect(play(used, seed)).toEqual(play(tableWith(), seed));
  });

  it('in a trial as on the table', () => {
    for (let seed = 0; seed < 40; seed++) {
      const { scene, power } = anyKick(seed);
      const { events } = kick(scene, power);
      expect(play(tableWith(), seed).events.slice(0, events.length)).toEqual(events);
    }
  });

  it('in a world that was set up differently and has held a table before', () => {
    const world = new World({ x: 0, y: -9.81, z: 0 });
    Object.assign(world.integrationParameters, {
      dt: 1 / 60,
      numSolverIterations: 8,
      maxCcdSubsteps: 4,
      lengthUnit: 1,
      contact_natural_frequency: 30,
    });
    const earlier = new Table(world);
    play(earlier, 99);
    earlier.toss(1);
    earlier.step();
    earlier.dispose();
    expect([world.bodies.len(), world.colliders.len()]).toEqual([0, 0]);
    const table = new Table(world);
    for (let seed = 0; seed < 30; seed++) expect(play(table, seed)).toEqual(play(tableWith(), seed));
  });
});
