import type { PlayerId } from '../club/player.ts';

export const FIRST_RATING = 1500;
/** The most that one match can move a rating. */
const K_FACTOR = 24;

/** What the home side gains and the away side loses. `score` is 1, ½ or 0, from the home side. */
export const ratingGain = (home: number, away: number, score: number): number =>
  K_FACTOR * (score - 1 / (1 + Math.exp(((away - home) * Math.LN10) / 400)));

/** A match is this many numbers in a ledger: when it was played, its turn among those played then, both players, the score. */
export const ENTRY_LENGTH = 5;

export interface Rating {
  rating: number;
  played: number;
  /** From the latest match. */
  change: number;
}

export interface RatingPoint {
  readonly at: number;
  readonly rating: number;
}

/** Plays through all matches in the order of time, and notes one player's rating after each of theirs. */
export function replayRatings(
  ledger: Float64Array,
  followed?: PlayerId,
): { ratings: Map<PlayerId, Rating>; history: RatingPoint[] } {
  const field = (entry: number, at: number): number => ledger[entry + at] ?? 0;
  const entries = Array.from({ length: ledger.length / ENTRY_LENGTH }, (_, index) => index * ENTRY_LENGTH);
  entries.sort((a, b) => field(a, 0) - field(b, 0) || field(a, 1) - field(b, 1));
  const ratings = new Map<PlayerId, Rating>();
  const history: RatingPoint[] = [];
  const ratingOf = (player: PlayerId): Rating => {
    const known = ratings.get(player);
    if (known) return known;
    const first = { rating: FIRST_RATING, played: 0, change: 0 };
    ratings.set(player, first);
    return first;
  };
  const move = (rating: Rating, change: number, entry: number, side: number): void => {
    rating.rating += change;
    rating.change = change;
    rating.played++;
    if (field(entry, side) === followed) history.push({ at: field(entry, 0), rating: rating.rating });
  };
  for (const entry of entries) {
    const home = ratingOf(field(entry, 2));
    const away = ratingOf(field(entry, 3));
    const gain = ratingGain(home.rating, away.rating, field(entry, 4));
    move(home, gain, entry, 2);
    move(away, -gain, entry, 3);
  }
  return { ratings, history };
}
