import type { Controller } from '../match/driver.ts';
import type { MatchEvent } from '../match/events.ts';
import { type LoggedKick, readKicks } from '../match/kick-log.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { createWorld } from '../table/world.ts';
import { untilPassed } from './course.ts';
import type { AttemptOutcome, Exercise } from './exercise.ts';
import { PracticeTable } from './practice-table.ts';

export interface Rehearsal {
  readonly outcome: AttemptOutcome;
  readonly kicks: readonly LoggedKick[];
}

interface Options {
  readonly ruleSet?: RuleSetId;
  /** Plays for the learner. Without one, only the exercise's stand-in and the partner act. */
  readonly learner?: Controller;
}

/** Plays one attempt on a practice table that nobody sees. A table on screen with the same seed has the same luck. */
export function rehearse(exercise: Exercise, seed: number, { ruleSet, learner }: Options = {}): Rehearsal {
  const world = createWorld();
  let outcome: AttemptOutcome | undefined;
  const table = new PracticeTable({
    world,
    course: untilPassed(exercise, 1),
    help: 'club',
    ruleSet,
    seed,
    onChange: ({ results, latest }) => (outcome = latest === 'void' ? latest : results[0]),
  });
  for (let events: readonly MatchEvent[] = []; !outcome; events = table.step()) learner?.(table, events);
  const kicks = readKicks(table.report().kicks);
  table.dispose();
  world.free();
  return { outcome, kicks };
}
