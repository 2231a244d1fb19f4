import { SIDES } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import { isPlayed } from '../competition.ts';
import { type Meeting, type Standing, standings } from '../standings.ts';
import { type CompetitionData, nameOf } from './competition-data.ts';

export interface IndividualRow
  extends Pick<
    Standing<PlayerId>,
    'rank' | 'played' | 'won' | 'drawn' | 'lost' | 'points' | 'goalsFor' | 'goalsAgainst'
  > {
  readonly playerId: PlayerId;
  readonly name: string;
  /** Every team that they have played for. */
  readonly team: string;
}

/**
 * The players of a team competition by their game points, then goal difference and goals.
 * Only games that were really played count: no walkover, no deciding game, and none of an annulled meeting.
 */
export function individualRows(data: CompetitionData): IndividualRow[] {
  const teams = new Map<PlayerId, Set<string>>();
  const games: Meeting<PlayerId>[] = [];
  for (const { fixture, result } of data.state.matches) {
    if (!isPlayed(result) || !fixture.game || fixture.game.positions === 'decider') continue;
    const players = data.matchPlayers.get(result.matchId);
    const [home, away] = [players?.home[0], players?.away[0]];
    const annulled = data.state.stages[fixture.stage]?.annulled;
    if (!home || !away || SIDES.some((side) => annulled?.has(result.between[side]))) continue;
    games.push({ home, away, goals: result.score.goals });
    for (const [id, side] of [
      [home, 'home'],
      [away, 'away'],
    ] as const)
      teams.set(id, (teams.get(id) ?? new Set<string>()).add(nameOf(data, result.between[side])));
  }
  return standings([...teams.keys()], games, { points: [2, 1, 0], tiebreaks: ['goal-difference', 'goals-for'] }).map(
    ({ id, rank, played, won, drawn, lost, points, goalsFor, goalsAgainst }) => ({
      playerId: id,
      name: data.playersById.get(id)?.name ?? '',
      team: [...(teams.get(id) ?? [])].join(', '),
      ...{ rank, played, won, drawn, lost, points, goalsFor, goalsAgainst },
    }),
  );
}
