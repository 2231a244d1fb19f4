import type { MatchRecord } from '../../core/api/matches.ts';
import { findFixture } from '../../core/tournament/state/state.ts';
import { viewFixture } from '../../core/tournament/views/fixture-view.ts';
import { bySide } from '../../core/vocabulary.ts';
import { getMatch, type StoredMatch } from '../competitions/matches.ts';
import { openSheet } from '../competitions/sheet.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { readCoverage } from './coverage.ts';

function occasionOf(db: Db, { competitionId, fixtureId }: StoredMatch): MatchRecord['competition'] {
  if (competitionId === null) return null;
  const sheet = openSheet(db, competitionId);
  const fixture = fixtureId === null ? undefined : findFixture(sheet.state, fixtureId);
  const round = fixture ? viewFixture(sheet, fixture).title : null;
  return { id: competitionId, name: sheet.state.competition.setup.name, round };
}

export function readRecord(db: Db, id: number): MatchRecord {
  const match = getMatch(db, id);
  const { score, fouls, origin, playedAt, counts } = match;
  const players = bySide((side) => getPlayer(db, match.players[side]));
  return {
    id,
    players,
    score,
    fouls,
    origin,
    playedAt,
    counts,
    competition: occasionOf(db, match),
    coverage: readCoverage(db, id),
  };
}
