import { z } from 'zod';
import type { Player } from '../club/people/player.ts';
import { DRILL_ATTEMPTS, DRILLS, type DrillRecords } from '../game/practice/record.ts';
import { type PuzzleRecord, TRY_OUTCOMES } from '../game/puzzles/tries.ts';
import { id, nothing, read, write } from './call.ts';

/** All guests share the record that has no player. */
const whose = z.object({ playerId: id.nullable() });

export const practiceCalls = {
  /** The player who was chosen to practise, or null for a guest. */
  'practice.learner': read(nothing).returns<Player | null>(),
  'practice.drills': read(whose).returns<DrillRecords>(),
  'practice.score': write(
    whose.extend({ drill: z.enum(DRILLS), score: z.int().min(0).max(DRILL_ATTEMPTS) }),
  ).returns<void>(),
  'practice.puzzles': read(whose.extend({ day: z.iso.date() })).returns<PuzzleRecord>(),
  /**
   * A try is sent as missed when the ball is struck, so that leaving is no way out, and again with the same key once it has
   * succeeded. It is not counted if its puzzle is no longer open, as after playing it in another window.
   */
  'practice.try': write(
    whose.extend({
      key: z.string().regex(/^[\w-]{1,64}$/),
      puzzle: z.int().min(0),
      day: z.iso.date().nullable(),
      outcome: z.enum(TRY_OUTCOMES),
    }),
  ).returns<{ isCounted: boolean }>(),
};
