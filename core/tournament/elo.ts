import type { PlayerId } from '../club/player.ts';

export const FIRST_RATING = 1500;
/** The most that one match can move a rating. */
const K_FACTOR = 24;

/** What the home side gains and the away side loses. `score` is 1, ½ or 0, from the home side. */
const ratingGain = (home: number, away: number, score: number): number =>
  K_FACTOR * (score - 1 / (1 + Math.exp(((away - home) * Math.LN10) / 400)));

/** A match is this many numbers in a ledger: when it was played, its turn among those played then, both players, the score. */
const ENTRY_LENGTH = 5;

export interface Rating {
  readonly rating: number;
  readonly played: number;
  /** From the latest match. */
  readonly change: number;
}

export interface RatingPoint {
  readonly at: number;
  readonly rating: number;
}

export interface Replay {
  readonly ratings: ReadonlyMap<PlayerId, Rating>;
  readonly history: readonly RatingPoint[];
}

/** Where each entry begins, in the order of time. */
function inOrderOfTime(ledger: Float64Array): number[] {
  const entries: number[] = [];
  for (let entry = 0; entry < ledger.length; entry += ENTRY_LENGTH) entries.push(entry);
  return entries.sort(
    (a, b) => Math.sign((ledger[a] ?? 0) - (ledger[b] ?? 0) || (ledger[a + 1] ?? 0) - (ledger[b + 1] ?? 0)) | 0,
  );
}

/** Plays through all matches, and notes one player's rating after each of theirs. Arrays by player id keep it quick. */
export function replayRatings(ledger: Float64Array, lastPlayer: PlayerId, followed?: PlayerId): Replay {
  const rating = new Float64Array(lastPlayer + 1).fill(FIRST_RATING);
  const change = new Float64Array(lastPlayer + 1);
  const played = new Uint32Array(lastPlayer + 1);
  const history: RatingPoint[] = [];
  for (const entry of inOrderOfTime(ledger)) {
    const home = (ledger[entry + 2] ?? 0) | 0;
    const away = (ledger[entry + 3] ?? 0) | 0;
    const gain = ratingGain(rating[home] ?? 0, rating[away] ?? 0, ledger[entry + 4] ?? 0);
    rating[home] = (rating[home] ?? 0) + gain;
    rating[away] = (rating[away] ?? 0) - gain;
    change[home] = gain;
    change[away] = -gain;
    played[home] = (played[home] ?? 0) + 1;
    played[away] = (played[away] ?? 0) + 1;
    if (home === followed || away === followed) history.push({ at: ledger[entry] ?? 0, rating: rating[followed] ?? 0 });
  }
  const ratings = new Map<PlayerId, Rating>();
  for (const [id, count] of played.entries()) {
    if (count > 0) ratings.set(id, { rating: rating[id] ?? 0, played: count, change: change[id] ?? 0 });
  }
  return { ratings, history };
}
