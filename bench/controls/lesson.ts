import { slide } from '../../core/game/opponent/placing.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { LESSON, LESSON_STEPS, type LessonStep, NO_PROGRESS } from '../../core/game/practice/course.ts';
import { type PracticeStatus, PracticeTable } from '../../core/game/practice/practice-table.ts';
import { HALF_LENGTH } from '../../core/game/table/dimensions.ts';
import { distance, headingTo, type Pose, type Spot } from '../../core/game/table/space.ts';
import { createWorld } from '../../core/game/table/world.ts';
import { seedsFrom } from '../cores.ts';
import { below, type Measurement, median, percentile } from '../measurement.ts';
import { DEVICES, type ScriptedDevice } from '../people/hand.ts';
import { SoloTable } from './solo-table.ts';

/** He takes this long to read a step's sentence, and this long to look before each further attempt. */
const SECONDS = { reading: 3.5, looking: 0.7 } as const;

function strokeFor(step: LessonStep, ball: Pose, ring: Spot, foot: Stroke['foot']): Stroke {
  const at = ball.position;
  const flat = { foot, gap: 0, offset: 0 };
  const aim = headingTo(at, { x: HALF_LENGTH, z: -1.5 * Math.sign(at.z) });
  if (step === 'shoot') return { ...flat, aim, power: 1 };
  if (step === 'shape') return { foot, aim, gap: 1.2, offset: 0.6, power: 0.6 };
  const placing = step === 'place' ? ([headingTo(at, ring), distance(at, ring)] as const) : ([0, 12] as const);
  return { ...slide(ball, { ...flat, foot: 'hard', aim: placing[0] }, placing[1]), foot };
}

/** The seconds from the lesson's start to its end, for somebody who does as it says, with a person's errors. */
function takeLesson(device: ScriptedDevice, seed: number): number {
  const world = createWorld();
  let status: PracticeStatus = { ...NO_PROGRESS, latest: null, ring: null, over: false };
  const practice = new PracticeTable({
    world,
    course: LESSON,
    help: 'beginner',
    seed,
    onChange: (now) => (status = now),
  });
  const table = new SoloTable(practice, device, seed);
  while (!status.over) {
    const attempt = status;
    const [step = 'keeper', ring] = [LESSON_STEPS[attempt.station], attempt.ring ?? { x: 0, z: 0 }];
    table.wait(attempt.results.length === 0 ? SECONDS.reading : SECONDS.looking);
    const { ball, sides } = practice.view();
    if (step === 'keeper') table.play(table.hand.move('keeper', { x: ring.x, z: sides.home.keeper.slide }, ring));
    else table.play(table.hand.kick(strokeFor(step, ball, ring, sides.home.stance.foot)));
    while (!status.over && (status === attempt || practice.view().phase === 'break')) table.wait(0.05);
  }
  world.free();
  return table.seconds;
}

export function lesson(times: number, firstSeed: number): Measurement[] {
  return DEVICES.map((device) => {
    const seconds = seedsFrom(firstSeed, times).map((seed) => takeLesson(device, seed));
    const detail = `of ${times}; 90th percentile ${percentile(seconds, 0.9).toFixed(0)}`;
    return below(`${device}: the lesson with reading, median in s`, median(seconds), 60, detail);
  });
}
