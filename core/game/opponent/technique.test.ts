import { describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import { scene as turnAt } from '../rules/testing/scene.ts';
import { wallFoul } from '../rules/walls.ts';
import { colourOnTop } from '../table/ball.ts';
import { GOAL, HALF_LENGTH } from '../table/dimensions.ts';
import { cornerSpot } from '../table/pitch.ts';
import { distance, headingTo, type Spot } from '../table/space.ts';
import { MAX_OFFSET } from '../table/stance.ts';
import { DEGREE, only, type Position, scored, useKicks, wallAt } from '../table/testing/scenes.ts';
import type { Trial } from '../table/trial.ts';
import { shaken } from './hand-noise.ts';
import type { Stroke } from './plan-types.ts';
import type { Tremor } from './skills.ts';

const kick = useKicks();

/** About 0.7° in aim, 2.4% in speed and 0.6° in loft, with one kick in twenty three times as far out. */
const PRACTISED_HAND: Tremor = { aim: 0.016, power: 0.007, gap: 0.04, offset: 0.03 };

/** The same stroke again and again, with an unsteady hand and the ball turned any way. */
function attempts(meant: Partial<Stroke> & { power: number }, scene: Position, count = 60): Trial[] {
  const random = createRandom(1);
  return Array.from({ length: count }, () => {
    const { power, ...stance } = shaken(
      { aim: 0, gap: 0, offset: 0, foot: 'all-round', ...meant },
      PRACTISED_HAND,
      random,
    );
    return kick({ turned: random.between(0, 2 * Math.PI), ...scene, ...stance }, power);
  });
}

const share = (trials: Trial[], succeeded: (trial: Trial) => boolean) =>
  trials.filter(succeeded).length / trials.length;
const highest = ({ path }: Trial) => Math.max(...path.map(({ y }) => y));
const landings = ({ events }: Trial) => only(events, 'contact').filter(({ part }) => part === 'felt');
const keptColour = ({ ball }: Trial) => colourOnTop(ball.rotation) === 'white';
const intoCorner = (at: Spot) => headingTo(at, { x: HALF_LENGTH, z: 2.8 });

describe('with hand noise, a player can repeat', () => {
  it('a placing kick that keeps the colour, where a chip leaves it to luck', () => {
    const slid = attempts({ power: 0.3 }, {});
    expect(share(slid, ({ path, ball }) => Math.abs(distance(path[0]!, ball.position) - 13.5) < 2)).toBeGreaterThan(
      0.9,
    );
    expect(share(slid, keptColour)).toBeGreaterThan(0.9);
    expect(share(attempts({ power: 0.36, gap: 1.48 }, {}), keptColour)).toBeLessThan(0.65);
  });

  it('a flat drive', () => {
    const at = { x: 25, z: 4 };
    const drives = attempts({ foot: 'hard', gap: 0.28, aim: intoCorner(at), power: 0.95 }, { at });
    expect(share(drives, (trial) => scored(trial) && highest(trial) < 2)).toBeGreaterThan(0.8);
  });

  it.each([
    ['lying', true, { gap: 1.38, power: 0.585 }],
    ['standing', false, { foot: 'lob', gap: 2.08, power: 0.549 }],
  ] as const)('a lob over a legal %s wall that drops under the bar', (_name, lying, stroke) => {
    const at = { x: 15, z: 2.8 };
    const wall = wallAt({ x: 32.6, z: lying ? 2.8 : 2 }, { lying });
    expect(wallFoul(turnAt({ at }).turn!, wall)).toBeNull();
    expect(share(attempts({ foot: 'hard', power: 0.95 }, { at, wall }, 10), scored)).toBe(0);
    const lobs = attempts(stroke, { at, wall });
    const dropsIn = (trial: Trial) => scored(trial) && trial.ball.velocity.y < 0 && landings(trial).length === 0;
    expect(share(lobs, dropsIn)).toBeGreaterThan(0.4);
    if (!lying) expect(share(lobs, (trial) => highest(trial) > GOAL.height)).toBe(1);
  });

  it('a bouncing shot', () => {
    const at = { x: 22, z: 2.8 };
    const shots = attempts({ gap: 1.08, power: 0.535 }, { at });
    const bouncesIn = (trial: Trial) =>
      scored(trial) && highest(trial) > 2 && (landings(trial)[0]?.at.x ?? Infinity) < HALF_LENGTH;
    expect(share(shots, bouncesIn)).toBeGreaterThan(0.55);
  });

  it.each([-1, 1])('a spin kick that turns off its line after landing (%i)', (way) => {
    const turn = (trial: Trial) => {
      const landing = trial.path.find(({ y }, index) => y < 0.8 && y < (trial.path[index - 1]?.y ?? 0))!;
      return (headingTo(landing, trial.ball.position) - headingTo(trial.path[0]!, landing)) / DEGREE;
    };
    const stroke = { gap: 0.98, power: 0.55 };
    expect(
      share(attempts({ ...stroke, offset: way * MAX_OFFSET }, {}), (trial) => way * turn(trial) > 10),
    ).toBeGreaterThan(0.8);
    expect(share(attempts(stroke, {}), (trial) => way * turn(trial) > 10)).toBeLessThan(0.25);
  });

  it('a goal straight from a corner, by spin', () => {
    const scene = { at: cornerSpot(1, { x: HALF_LENGTH, z: -20 }), turned: 0 };
    const stroke = { gap: 2.1, aim: 1.672, power: 0.48 };
    expect(share(attempts({ ...stroke, offset: -MAX_OFFSET }, scene), scored)).toBeGreaterThan(0.15);
    expect(share(attempts(stroke, scene), scored)).toBeLessThan(0.05);
  });
});
