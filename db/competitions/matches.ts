import type { PlayerId } from '../../core/club/player.ts';
import { refusal } from '../../core/tournament/changes/change.ts';
import { checkScore, type Score, type StoredFoul } from '../../core/tournament/score.ts';
import type { BySide, Decider, FoulKind, Sanction, Side } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { packLedger } from './ledger.ts';

export interface NewMatch {
  /** Both null for a friendly. */
  readonly competitionId: number | null;
  readonly fixtureId: number | null;
  readonly players: BySide<PlayerId>;
  readonly score: Score;
  readonly fouls: readonly StoredFoul[];
  readonly origin: 'screen' | 'typed' | 'imported';
  readonly playedAt: number;
  /** The first match of those that this one replaces. */
  readonly corrects: number | null;
}

export interface StoredMatch extends NewMatch {
  readonly id: number;
  /** False once it is corrected or undone. */
  readonly counts: boolean;
}

export interface MatchRow extends Omit<StoredMatch, 'players' | 'score' | 'fouls' | 'counts'> {
  readonly home: PlayerId;
  readonly away: PlayerId;
  readonly homeGoals: number;
  readonly awayGoals: number;
  readonly decider: Decider;
  readonly homeShootOut: number | null;
  readonly awayShootOut: number | null;
  readonly counts: number;
}

interface FoulRow {
  readonly side: Side;
  readonly kind: FoulKind;
  readonly sanction: Sanction | null;
  readonly second: number | null;
  readonly x: number | null;
  readonly z: number | null;
}

export const SELECT_MATCHES = `
  SELECT id, competition_id AS competitionId, fixture_id AS fixtureId, home_player_id AS home, away_player_id AS away,
    home_goals AS homeGoals, away_goals AS awayGoals, decider, home_shoot_out AS homeShootOut,
    away_shoot_out AS awayShootOut, origin, played_at AS playedAt, corrects, counts
  FROM matches`;

export const scoreOfRow = ({ homeGoals, awayGoals, decider, homeShootOut, awayShootOut }: MatchRow): Score => ({
  goals: { home: homeGoals, away: awayGoals },
  decider,
  shootOut: homeShootOut === null || awayShootOut === null ? null : { home: homeShootOut, away: awayShootOut },
});

export const nextMatchId = (db: Db): number =>
  (db.prepare<[], number>("SELECT seq FROM sqlite_sequence WHERE name = 'matches'").pluck().get() ?? 0) + 1;

/** Prepares once for any number of matches. The function returns each one's id. */
export function matchWriter(db: Db): (match: NewMatch) => number {
  const insertMatch = db.prepare(
    `INSERT INTO matches (competition_id, fixture_id, home_player_id, away_player_id, home_goals, away_goals, decider,
       home_shoot_out, away_shoot_out, origin, played_at, corrects) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const insertFoul = db.prepare(
    'INSERT INTO fouls (match_id, side, kind, sanction, second, x, z) VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  return ({
    competitionId,
    fixtureId,
    players,
    score: { goals, decider, shootOut },
    fouls,
    origin,
    playedAt,
    corrects,
  }) => {
    const scores = [goals.home, goals.away, decider, shootOut?.home ?? null, shootOut?.away ?? null];
    const id = Number(
      insertMatch.run(competitionId, fixtureId, players.home, players.away, ...scores, origin, playedAt, corrects)
        .lastInsertRowid,
    );
    for (const { side, kind, sanction = null, second = null, place } of fouls) {
      insertFoul.run(id, side, kind, sanction, second, place?.x ?? null, place?.z ?? null);
    }
    return id;
  };
}

function foulsOf(db: Db, matchId: number): StoredFoul[] {
  const rows = db
    .prepare<[number], FoulRow>('SELECT side, kind, sanction, second, x, z FROM fouls WHERE match_id = ? ORDER BY id')
    .all(matchId);
  return rows.map(({ side, kind, sanction, second, x, z }) => ({
    side,
    kind,
    ...(sanction !== null && { sanction }),
    ...(second !== null && { second }),
    ...(x !== null && z !== null && { place: { x, z } }),
  }));
}

export function getMatch(db: Db, id: number): StoredMatch {
  const row = db.prepare<[number], MatchRow>(`${SELECT_MATCHES} WHERE id = ?`).get(id);
  if (!row)
    throw refusal(
      'unknown-match',
      `There is no match with the number ${id}.`,
      `Es gibt kein Spiel mit der Nummer ${id}.`,
    );
  const { competitionId, fixtureId, home, away, origin, playedAt, corrects, counts } = row;
  return {
    id,
    competitionId,
    fixtureId,
    players: { home, away },
    score: scoreOfRow(row),
    fouls: foulsOf(db, id),
    origin,
    playedAt,
    corrects,
    counts: counts === 1,
  };
}

/** A match as it was played on screen. */
export interface PlayedMatch extends Pick<NewMatch, 'players' | 'score' | 'fouls'> {
  readonly now: number;
}

export function recordFriendly(db: Db, { players, score, fouls, now }: PlayedMatch): number {
  const { name } = getPlayer(db, players.home);
  if (getPlayer(db, players.away).id === players.home) {
    throw refusal(
      'same-player',
      `“${name}” cannot play against themselves.`,
      `„${name}“ kann nicht gegen sich selbst spielen.`,
    );
  }
  checkScore(score);
  const id = matchWriter(db)({
    competitionId: null,
    fixtureId: null,
    players,
    score,
    fouls,
    origin: 'screen',
    playedAt: now,
    corrects: null,
  });
  packLedger(db);
  return id;
}
