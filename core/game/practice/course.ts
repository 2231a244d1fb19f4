import type { Side } from '../../vocabulary.ts';
import type { Weakness } from '../coach/weakness.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import type { Spot } from '../table/space.ts';
import { defendAgainst, kickAgain, weaknessDrill } from './again.ts';
import { type AttemptOutcome, type Exercise, RESULTS } from './exercise.ts';
import {
  chip,
  colour,
  corner,
  freePlay,
  keeper,
  keeping,
  lob,
  type PracticeWall,
  penalties,
  place,
  shape,
  shoot,
  walling,
} from './exercises.ts';
import { DRILL_ATTEMPTS, type Drill } from './record.ts';

interface CourseStep {
  readonly exercise: Exercise;
  readonly attempts: number;
  /** The first success ends the station. */
  readonly untilPassed: boolean;
}

/** Stations to be taken in order. */
export type Course = readonly CourseStep[];

export interface CourseProgress {
  /** The index of the present station. Once the course is over, it equals the course's length. */
  readonly station: number;
  /** The counted attempts at this station, or at the last one once the course is over. */
  readonly results: readonly AttemptOutcome[];
}

export const NO_PROGRESS: CourseProgress = { station: 0, results: [] };

export const LESSON_STEPS = ['place', 'colour', 'shoot', 'shape', 'keeper'] as const;
export type LessonStep = (typeof LESSON_STEPS)[number];

const EXERCISES: Readonly<Record<LessonStep | Drill, Exercise>> = {
  place,
  colour,
  shoot,
  shape,
  keeper,
  lob,
  chip,
  corner,
  penalties,
  walling,
  keeping,
};

/** The lesson moves on after a success, or after three misses. */
export const LESSON: Course = LESSON_STEPS.map((step) => ({
  exercise: EXERCISES[step],
  attempts: 3,
  untilPassed: true,
}));

export const drillCourse = (drill: Drill): Course => [
  { exercise: EXERCISES[drill], attempts: DRILL_ATTEMPTS, untilPassed: false },
];

/** One exercise, until it succeeds or the attempts are used up. */
export const untilPassed = (exercise: Exercise, attempts = Infinity): Course => [
  { exercise, attempts, untilPassed: true },
];

const endless = (exercise: Exercise): Course => [{ exercise, attempts: Infinity, untilPassed: false }];

export const freeCourse = (spot: Spot, walls: PracticeWall): Course => endless(freePlay(spot, walls));

/** Repeats one logged kick without limit. The learner attacks or defends as he did in the match. */
export const againCourse = (kick: LoggedKick, side: Side): Course =>
  endless(kick.side === side ? kickAgain(kick) : defendAgainst(kick, kick.stroke));

export const weaknessCourse = (kind: Weakness['kind'], kicks: readonly [LoggedKick, ...LoggedKick[]]): Course => [
  { exercise: weaknessDrill(kind, kicks), attempts: DRILL_ATTEMPTS, untilPassed: false },
];

export const scoreOf = (results: readonly AttemptOutcome[]): number =>
  results.filter((result) => RESULTS[result]).length;

export const count = (progress: CourseProgress, result: AttemptOutcome): CourseProgress =>
  result === 'void' ? progress : { ...progress, results: [...progress.results, result] };

export const skipStation = (course: Course, { station, results }: CourseProgress): CourseProgress =>
  station + 1 < course.length ? { station: station + 1, results: [] } : { station: course.length, results };

/** Goes to the next station if this one is passed or out of attempts. */
export function moveOn(course: Course, progress: CourseProgress): CourseProgress {
  const station = course[progress.station];
  if (!station) return progress;
  const passed = station.untilPassed && scoreOf(progress.results) > 0;
  return passed || progress.results.length >= station.attempts ? skipStation(course, progress) : progress;
}
