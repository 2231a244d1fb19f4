import type { FixtureMatch } from '../core/club/competitions/changes/records.ts';
import type { MatchFoul, StoredFoul } from '../core/club/competitions/score.ts';
import type { PlayerId } from '../core/club/people/player.ts';
import { handicapsSchema, movesRatings } from '../core/game/rules/handicap.ts';
import { refusal } from '../core/refusal.ts';
import { bySide, type Decider, type FoulKind, type Sanction, SIDES, type Side } from '../core/vocabulary.ts';
import type { Db } from './connection.ts';
import { parseStored } from './reports/stored-json.ts';
import { statement } from './statement.ts';

export interface NewMatch extends FixtureMatch {
  /** Both null for a friendly. */
  readonly competitionId: number | null;
  readonly fixtureId: number | null;
}

export interface StoredMatch extends NewMatch {
  readonly id: number;
  /** False once it is corrected or undone. */
  readonly counts: boolean;
}

/** A match as it was played on screen. */
export interface PlayedMatch extends Pick<NewMatch, 'players' | 'score' | 'fouls'> {
  readonly now: number;
}

type MatchRow = Omit<StoredMatch, 'players' | 'score' | 'fouls' | 'counts'> &
  Record<Side | 'handicaps', string | null> &
  Record<'homeGoals' | 'awayGoals' | 'counts', number> &
  Record<'homeShootOut' | 'awayShootOut', number | null> & { readonly decider: Decider };

type FoulRow = Pick<StoredFoul, 'side' | 'kind'> &
  Record<'second' | 'x' | 'z', number | null> & { readonly sanction: Sanction | null };

const playersColumn = (side: string): string =>
  `(SELECT group_concat(player_id ORDER BY position) FROM match_players WHERE match_id = id AND side = '${side}') AS ${side}`;

const SELECT = `
  SELECT id, competition_id AS competitionId, fixture_id AS fixtureId, ${SIDES.map(playersColumn).join()},
    home_goals AS homeGoals, away_goals AS awayGoals, decider, home_shoot_out AS homeShootOut,
    away_shoot_out AS awayShootOut, handicaps, origin, played_at AS playedAt, corrects, counts
  FROM matches`;

export type MatchWithoutFouls = Omit<StoredMatch, 'fouls'>;

function fromRow(row: MatchRow): MatchWithoutFouls {
  const { id, competitionId, fixtureId, origin, playedAt, corrects, decider, homeShootOut, awayShootOut } = row;
  const shootOut = homeShootOut === null || awayShootOut === null ? null : { home: homeShootOut, away: awayShootOut };
  const handicaps = row.handicaps !== null && { handicaps: parseStored(handicapsSchema, row.handicaps) };
  return {
    ...{ id, competitionId, fixtureId, origin, playedAt, corrects },
    players: bySide((side) => row[side]?.split(',').map(Number) ?? []),
    score: { goals: { home: row.homeGoals, away: row.awayGoals }, decider, shootOut, ...handicaps },
    counts: row.counts === 1,
  };
}

/** Prepares once for any number of matches. The function returns each one's id: the given one, or else the next. */
export function matchWriter(
  db: Db,
  { counts = true, tablePrefix = '' } = {},
): (match: NewMatch, id?: number) => number {
  const insertMatch = db.prepare(
    `INSERT INTO ${tablePrefix}matches (id, competition_id, fixture_id, home_goals, away_goals, decider, home_shoot_out, away_shoot_out,
       handicaps, origin, played_at, corrects, counts) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ${Number(counts)})`,
  );
  const insertPlayer = db.prepare(`INSERT INTO ${tablePrefix}match_players VALUES (?, ?, ?, ?)`);
  const insertFoul = db.prepare(
    `INSERT INTO ${tablePrefix}fouls (match_id, side, kind, sanction, second, x, z) VALUES (?, ?, ?, ?, ?, ?, ?)`,
  );
  return (match, givenId) => {
    const { goals, decider, shootOut } = match.score;
    const score = [goals.home, goals.away, decider, shootOut?.home ?? null, shootOut?.away ?? null];
    const handicaps = movesRatings(match.score) ? null : JSON.stringify(match.score.handicaps);
    const source = [handicaps, match.origin, match.playedAt, match.corrects];
    const inserted = insertMatch.run(givenId ?? null, match.competitionId, match.fixtureId, ...score, ...source);
    const id = givenId ?? Number(inserted.lastInsertRowid);
    for (const side of SIDES)
      for (const [position, player] of match.players[side].entries()) insertPlayer.run(id, side, position, player);
    for (const { side, kind, sanction = null, second = null, place } of match.fouls)
      insertFoul.run(id, side, kind, sanction, second, place?.x ?? null, place?.z ?? null);
    return id;
  };
}

function foulsOf(db: Db, matchId: number): StoredFoul[] {
  const rows = statement<[number], FoulRow>(
    db,
    'SELECT side, kind, sanction, second, x, z FROM fouls WHERE match_id = ? ORDER BY id',
  ).all(matchId);
  return rows.map(({ side, kind, sanction, second, x, z }) => ({
    side,
    kind,
    ...(sanction !== null && { sanction }),
    ...(second !== null && { second }),
    ...(x !== null && z !== null && { place: { x, z } }),
  }));
}

export function getMatch(db: Db, id: number): StoredMatch {
  const row = statement<[number], MatchRow>(db, `${SELECT} WHERE id = ?`).get(id);
  if (!row) throw refusal('unknown-match', { id });
  return { ...fromRow(row), fouls: foulsOf(db, id) };
}

/** A competition's matches that count, or all of them with `withReplaced`. An id of null gives the friendlies. */
export const matchesOfCompetition = (db: Db, id: number | null, { withReplaced = false } = {}): MatchWithoutFouls[] =>
  statement<[number | null, number], MatchRow>(db, `${SELECT} WHERE competition_id IS ? AND (counts OR ?)`)
    .all(id, Number(withReplaced))
    .map(fromRow);

const OUTSIDE_CAREERS = 'NOT EXISTS (SELECT 1 FROM competitions WHERE competitions.id = competition_id AND career_id)';

/** A player's matches that count in that career, or else outside careers, newest first. */
export const matchesOfPlayer = (db: Db, id: PlayerId, careerId: number | null = null): MatchWithoutFouls[] =>
  db
    .prepare<[number | null, PlayerId], MatchRow>(
      `${SELECT} WHERE counts AND (SELECT career_id FROM competitions WHERE competitions.id = competition_id) IS ?
       AND id IN (SELECT match_id FROM match_players WHERE player_id = ?)
       ORDER BY played_at DESC, coalesce(corrects, id) DESC`,
    )
    .all(careerId, id)
    .map(fromRow);

export const foulCountsOfPlayer = (db: Db, id: PlayerId): [FoulKind, number][] =>
  db
    .prepare<[PlayerId], [FoulKind, number]>(
      `SELECT kind, count(*) FROM match_players JOIN fouls USING (match_id, side) JOIN matches ON matches.id = match_id
       WHERE player_id = ? AND counts AND ${OUTSIDE_CAREERS} GROUP BY kind`,
    )
    .raw()
    .all(id);

export const foulsOfCompetition = (db: Db, id: number): MatchFoul[] =>
  db
    .prepare<[number], MatchFoul>(
      'SELECT match_id AS matchId, side, kind FROM matches JOIN fouls ON match_id = matches.id WHERE competition_id = ?',
    )
    .all(id);
