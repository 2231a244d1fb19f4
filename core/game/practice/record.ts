import { z } from 'zod';
import { LEVELS } from '../../vocabulary.ts';

export const DRILLS = ['colour', 'lob', 'chip', 'corner', 'penalties', 'walling', 'keeping'] as const;
export type Drill = (typeof DRILLS)[number];

/** A drill is scored out of this many attempts. */
export const DRILL_ATTEMPTS = 10;
/** How many scores of each drill are shown, and how many results against computers are kept. */
export const REMEMBERED = { scores: 20, results: 200 } as const;

export interface DrillScore {
  readonly drill: Drill;
  readonly score: number;
}

/** For each drill that a player has tried, his best score and his last ones, the oldest first. */
export type DrillRecords = Partial<Record<Drill, { readonly best: number; readonly latest: readonly number[] }>>;

export function drillRecordsOf(scores: readonly DrillScore[]): DrillRecords {
  const records: DrillRecords = {};
  for (const { drill, score } of scores) {
    const { best = 0, latest = [] } = records[drill] ?? {};
    records[drill] = { best: Math.max(best, score), latest: [...latest, score].slice(-REMEMBERED.scores) };
  }
  return records;
}

const computerResultSchema = z.object({
  /** The match's key, so that one shown twice counts once. */
  key: z.string(),
  /** Null for a guest. */
  playerId: z.int().nullable(),
  level: z.enum(LEVELS),
  /** 1 for a win, ½ for a draw and 0 for a loss. */
  share: z.number().min(0).max(1),
});
export type ComputerResult = z.output<typeof computerResultSchema>;

/** What the app remembers of learning, apart from each player's drills and puzzles. */
export const learnSettings = z.object({
  /** The lesson is offered before a match until it has been finished or turned down. */
  lesson: z.enum(['new', 'declined', 'finished']).default('new'),
  /** Who practises. Null is a guest. */
  playerId: z.int().nullable().default(null),
  /** The oldest first. Kept here because a guest's match, or one against a computer who is no club player, is not stored. */
  results: z.array(computerResultSchema).max(REMEMBERED.results).default([]),
});
