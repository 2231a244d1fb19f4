/** A puzzle for the rating has this many tries. The puzzle of the day has any number. */
export const RATED_TRIES = 3;

export const TRY_OUTCOMES = ['missed', 'solved', 'given-up'] as const;
export type TryOutcome = (typeof TRY_OUTCOMES)[number];

/** One try at a puzzle. Only these are stored: the rating, the streak and the next puzzle are worked out from them. */
export interface PuzzleTry {
  /** Its place in the catalogue. */
  readonly puzzle: number;
  /** The puzzle's rating at the time. */
  readonly rating: number;
  /** The day whose puzzle it was, or null if it was played for the rating. */
  readonly day: string | null;
  readonly outcome: TryOutcome;
}

/** How far a player has got with one puzzle. */
export interface PuzzleStanding {
  readonly puzzle: number;
  readonly misses: number;
  /** Null while it is open. */
  readonly end: 'solved' | 'failed' | null;
}

export interface PuzzleRecord {
  readonly rating: number;
  /** What the last puzzle did to the rating. */
  readonly change: number;
  /** How many rated puzzles are over, and how many of them were solved. */
  readonly played: number;
  readonly solved: number;
  /** The rated puzzle to play now. */
  readonly next: PuzzleStanding;
  readonly daily: PuzzleStanding;
  /** The days in a row whose puzzle was solved, now and at most. */
  readonly streak: number;
  readonly longestStreak: number;
}
