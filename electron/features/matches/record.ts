import type { MatchDetails, MatchRecord } from '../../../core/api/matches.ts';
import { findFixture } from '../../../core/club/competitions/state/state.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { withFiguresOfLog } from '../../../core/game/match/kick-log.ts';
import { Refusal } from '../../../core/refusal.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { getMatch, type StoredMatch } from '../../../db/matches.ts';
import { getPlayer } from '../../../db/players.ts';
import { readDetails, readKickLog } from '../../../db/reports/reports.ts';

function occasionOf(db: Db, { competitionId, fixtureId }: StoredMatch): MatchRecord['competition'] {
  if (competitionId === null) return null;
  const data = loadData(db, competitionId);
  const fixture = fixtureId === null ? undefined : findFixture(data.state, fixtureId);
  const round = fixture ? viewFixture(data, fixture).title : null;
  const careerId = careerOfCompetition(db, competitionId);
  return { id: competitionId, name: data.state.competition.setup.name, round, careerId, fixtureId };
}

function detailsOf(db: Db, matchId: number): MatchDetails | null {
  const details = readDetails(db, matchId);
  try {
    return details && withFiguresOfLog(details, readKickLog(db, matchId));
  } catch (error) {
    // A damaged log must not take the rest of the report with it.
    if (error instanceof Refusal && error.code === 'damaged-match') return details;
    throw error;
  }
}

export function readRecord(db: Db, id: number): MatchRecord {
  const match = getMatch(db, id);
  const { score, fouls, origin, playedAt, counts } = match;
  const players = bySide((side) => {
    const [first = 0, ...others] = match.players[side];
    return [getPlayer(db, first), ...others.map((other) => getPlayer(db, other))] as const;
  });
  return {
    id,
    players,
    score,
    fouls,
    origin,
    playedAt,
    counts,
    competition: occasionOf(db, match),
    details: detailsOf(db, id),
  };
}
