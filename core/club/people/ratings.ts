import type { PlayerId } from './player.ts';

export const FIRST_RATING = 1500;
/** The most that one match can move a rating. */
const K_FACTOR = 24;

export interface RatedMatch {
  readonly playedAt: number;
  /** Orders the matches of one moment. A correction keeps the turn of the match that it corrects. */
  readonly turn: number;
  readonly home: PlayerId;
  readonly away: PlayerId;
  /** In doubles. A pair is as strong as its mean, and both partners gain or lose alike. */
  readonly homePartner?: PlayerId;
  readonly awayPartner?: PlayerId;
  /** 1 for a home win, 0 for an away win, and ½ for a draw or a shoot-out. */
  readonly homeShare: number;
}

export interface Rating {
  rating: number;
  played: number;
  /** From the latest match. */
  change: number;
}

/** Elo ratings after all the matches, taken in order of play. `onRated` sees each player's rating after each match. */
export function ratingsAfter(
  matches: readonly RatedMatch[],
  onRated?: (player: PlayerId, rating: number, match: RatedMatch) => void,
): Map<PlayerId, Rating> {
  const ratings = new Map<PlayerId, Rating>();
  const ratingOf = (player: PlayerId): number => ratings.get(player)?.rating ?? FIRST_RATING;
  const strengthOf = (player: PlayerId, partner?: PlayerId): number =>
    partner ? (ratingOf(player) + ratingOf(partner)) / 2 : ratingOf(player);
  const move = (player: PlayerId, change: number, match: RatedMatch): void => {
    const own = ratings.get(player) ?? { rating: FIRST_RATING, played: 0, change };
    if (own.played++ === 0) ratings.set(player, own);
    own.rating += change;
    own.change = change;
    onRated?.(player, own.rating, match);
  };
  for (const match of matches.toSorted((a, b) => a.playedAt - b.playedAt || a.turn - b.turn)) {
    const { home, away, homePartner, awayPartner } = match;
    const expected =
      1 / (1 + Math.exp(((strengthOf(away, awayPartner) - strengthOf(home, homePartner)) * Math.LN10) / 400));
    const gain = K_FACTOR * (match.homeShare - expected);
    move(home, gain, match);
    move(away, -gain, match);
    if (homePartner) move(homePartner, gain, match);
    if (awayPartner) move(awayPartner, -gain, match);
  }
  return ratings;
}
