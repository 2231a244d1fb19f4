import { startOf } from '../../game/rules/handicap.ts';
import { type BySide, bySide, otherSide, type Side } from '../../vocabulary.ts';
import type { PlayerId } from '../people/player.ts';
import { type Competition, isPlayed } from './competition.ts';
import type { Entrant } from './entrant.ts';
import { meanOf } from './entrant-details.ts';
import { entrantsOn, type FixtureState } from './state/fixture-state.ts';
import { playersOn } from './state/players.ts';
import type { State } from './state/state.ts';

/** Goals of start follow from ratings that are noted once, so they stay as they are whatever happens to the ratings later. */

const startRatingOf = ({ players, startRatings }: Entrant, player: PlayerId): number | null =>
  startRatings?.[players.indexOf(player)] ?? null;

/** The entrant with another line-up. Those who stay keep their ratings, and newcomers get theirs with the change. */
export const withPlayers = <One extends Entrant>(entrant: One, players: Entrant['players']): One => ({
  ...entrant,
  players,
  ...(entrant.startRatings && {
    startRatings: players.map((player) => (player === null ? null : startRatingOf(entrant, player))),
  }),
});

const lacksRating = (entrant: Entrant): boolean =>
  !entrant.undrawn && entrant.players.some((player) => player !== null && startRatingOf(entrant, player) === null);

/** Notes today's rating of each drawn player who has none yet, if the rules give goals of start. */
export function withStartRatings(
  competition: Competition,
  loadRatings: () => (player: PlayerId) => number,
): Competition {
  if (!competition.setup.rules.goalsOfStart || !competition.entrants.some(lacksRating)) return competition;
  const ratingOf = loadRatings();
  const noted = (entrant: Entrant): Entrant => ({
    ...entrant,
    startRatings: entrant.players.map((player) =>
      player === null ? null : (startRatingOf(entrant, player) ?? Math.round(ratingOf(player))),
    ),
  });
  return { ...competition, entrants: competition.entrants.map((one) => (lacksRating(one) ? noted(one) : one)) };
}

/** The mean for those who stand at the table. */
function strengthOn(state: State, match: FixtureState, side: Side): number | undefined {
  const players = playersOn(state, match, side);
  const entrants = entrantsOn(match, side).flatMap((id) => state.entrants.get(id) ?? []);
  return meanOf(entrants.flatMap((entrant) => players.flatMap((player) => startRatingOf(entrant, player) ?? [])));
}

function startByRule(state: State, match: FixtureState): BySide<number> | null {
  const rule = state.competition.setup.rules.goalsOfStart;
  if (!rule || match.status !== 'ready' || match.games.length > 0) return null;
  const { home, away } = bySide((side) => strengthOn(state, match, side));
  if (home === undefined || away === undefined) return null;
  const behind = (side: Side): number => Math.max(0, { home, away }[otherSide(side)] - { home, away }[side]);
  return bySide((side) => Math.min(rule.most, Math.floor(behind(side) / rule.every)));
}

/**
 * The score at which a match starts, or null for 0:0. A played match keeps the start that it had, also through a
 * correction. A walkover has none, and in a meeting of teams each game has its own.
 */
export function startIn(state: State, match: FixtureState): BySide<number> | null {
  const start = isPlayed(match.result) ? startOf(match.result.score.handicaps) : startByRule(state, match);
  return start && start.home + start.away > 0 ? start : null;
}
