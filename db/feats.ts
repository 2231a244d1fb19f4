import { winnerOf } from '../core/club/competitions/score.ts';
import { movesRatings } from '../core/game/rules/handicap.ts';
import { momentsOf } from '../core/game/show/moments.ts';
import { type EarnedMedal, featsOf } from '../core/medals.ts';
import type { Side } from '../core/vocabulary.ts';
import { unlessDamaged } from './competitions/damage.ts';
import type { Db } from './connection.ts';
import { getMatch } from './matches.ts';
import { readDetails, readStory } from './reports/reports.ts';
import { statement } from './statement.ts';

const OWN_MATCHES = `
  SELECT match_id AS matchId, side FROM careers JOIN competitions ON career_id = careers.id
  JOIN matches ON competition_id = competitions.id
  JOIN match_players ON match_id = matches.id AND match_players.player_id = careers.player_id`;

type OwnMatch = { matchId: number; side: Side };

/** A match with a handicap has none. */
function insertFeats(db: Db, { matchId, side }: OwnMatch): void {
  const [{ score }, figures] = [getMatch(db, matchId), readDetails(db, matchId)];
  if (!figures || !movesRatings(score)) return;
  const moments = momentsOf(readStory(db, matchId));
  for (const feat of featsOf(side, { ...figures, score: score.goals, winner: winnerOf(score), moments }))
    statement(db, 'INSERT INTO feats VALUES (?, ?)').run(matchId, feat);
}

/** For a report that has just been stored. Only the matches of a career's own player have feats. */
export function noteFeats(db: Db, matchId: number): void {
  const own = statement<[number], OwnMatch>(db, `${OWN_MATCHES} WHERE matches.id = ?`).get(matchId);
  if (own) insertFeats(db, own);
}

export function rewriteFeats(db: Db): void {
  db.exec('DELETE FROM feats');
  for (const own of db.prepare<[], OwnMatch>(OWN_MATCHES).all()) unlessDamaged(() => insertFeats(db, own));
}

/** Each feat of a career, with the first match that still counts for it. */
export const firstFeats = (db: Db, careerId: number): EarnedMedal[] =>
  statement<[number], EarnedMedal>(
    db,
    `SELECT feat AS medal, career_season AS season, min(match_id) AS matchId FROM competitions
     JOIN matches ON competition_id = competitions.id JOIN feats ON match_id = matches.id
     WHERE career_id = ? AND counts GROUP BY feat`,
  ).all(careerId);
