import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FITTED_WORTH } from '../../core/game/opponent/fitted-worth.ts';
import { worthAt } from '../../core/game/opponent/position-worth.ts';
import { PLAIN_SKILLS } from '../../core/game/opponent/skills.ts';
import { loadPhysics } from '../../core/game/table/world.ts';
import { fitWorth } from './fit.ts';
import { playAlone, type Situation, type Step } from './self-play.ts';
import { sourceOf } from './source.ts';

const open = (x: number): Situation => ({ at: { x, z: 0 }, restart: null, mustShoot: false });
const [NEAR, MIDDLE, OWN_END] = [open(39), open(1), open(-53)];
const KICK_OFF: Situation = { ...MIDDLE, restart: 'kick-off' };

const times = (count: number, from: Situation, to: Situation, more: Partial<Step>): Step[] =>
  Array(count * 100).fill({ from, to, experiment: false, goals: 0, kept: false, kick: null, ...more });

describe('fitting the worth of a position', () => {
  it('finds the figures of a game that is small enough to work out', () => {
    const shot = { intent: 'shot', foot: 'hard', face: 'square', length: 14, promise: 0.8 } as const;
    const slide = { ...shot, intent: 'placing', promise: null } as const;
    // Near = 0.4 (1 - middle), middle = 0.8 near, and nothing comes of a ball at one's own end.
    const steps = [
      ...times(4, NEAR, KICK_OFF, { kick: shot, goals: 1 }),
      ...times(6, NEAR, OWN_END, { kick: shot }),
      ...[MIDDLE, KICK_OFF].flatMap((from) => [
        ...times(8, from, NEAR, { kick: slide, kept: true }),
        ...times(2, from, OWN_END, { kick: slide }),
      ]),
      ...times(10, OWN_END, OWN_END, {}),
    ];
    const worth = fitWorth(steps, steps);
    expect(worthAt(worth.turn, NEAR.at, 1)).toBeCloseTo(0.303, 2);
    expect(worthAt(worth.turn, { x: -1, z: 0 }, -1)).toBeCloseTo(0.242, 2);
    expect(worth.goal).toBeCloseTo(0.758, 2);
    expect(worth.scoring.hard[1]).toBeCloseTo(0.5, 2);
    expect(worth.keeping.square[0]).toBeCloseTo(0.8, 2);
  });

  it('learns the same from the same seed', async () => {
    await loadPhysics();
    const order = { skill: PLAIN_SKILLS.beginner, seed: 1 };
    const steps = playAlone(order);
    expect(steps.filter(({ goals }) => goals === 1).map(({ to }) => to.restart)).toContain('kick-off');
    expect(playAlone(order)).toEqual(steps);
  });

  it('writes the file that the computers read', () => {
    const stored = readFileSync(new URL('../../core/game/opponent/fitted-worth.ts', import.meta.url), 'utf8');
    expect(sourceOf(FITTED_WORTH)).toBe(stored.replaceAll('\r\n', '\n'));
  });
});
