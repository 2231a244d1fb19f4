import { checkedName, nameKey, type PlayerId } from '../../core/club/player.ts';
import { refusal } from '../../core/tournament/changes/change.ts';
import { DEFAULT_SEASON_RULES, seasonRanking } from '../../core/tournament/season.ts';
import type { SeasonRules, SeasonSummary, SeasonView } from '../../core/tournament/views/club-types.ts';
import type { Db } from '../connection.ts';
import { competitionSummary } from './queries.ts';

type SeasonRow = Omit<SeasonSummary, 'placePoints' | 'competitionIds'> &
  Record<'placePoints' | 'competitionIds', string>;

const SELECT = `
  SELECT id, name, place_points AS placePoints, other_points AS otherPoints, best_of AS bestOf, (
    SELECT json_group_array(competitions.id ORDER BY date, competitions.id)
    FROM season_events JOIN competitions ON competitions.id = competition_id WHERE season_id = seasons.id
  ) AS competitionIds FROM seasons`;

const fromRow = (row: SeasonRow): SeasonSummary => ({
  ...row,
  placePoints: JSON.parse(row.placePoints),
  competitionIds: JSON.parse(row.competitionIds),
});

export const listSeasons = (db: Db): SeasonSummary[] =>
  db.prepare<[], SeasonRow>(`${SELECT} ORDER BY id DESC`).all().map(fromRow);

function getSeason(db: Db, id: number): SeasonSummary {
  const row = db.prepare<[number], SeasonRow>(`${SELECT} WHERE id = ?`).get(id);
  if (row) return fromRow(row);
  throw refusal(
    'unknown-season',
    `There is no season with the number ${id}.`,
    `Es gibt keine Saison mit der Nummer ${id}.`,
  );
}

function writeSeason(
  db: Db,
  before: SeasonRules & { id: number | null; name: string },
  changes: Partial<SeasonRules & { name: string }>,
): SeasonSummary {
  const { placePoints = before.placePoints, otherPoints = before.otherPoints, bestOf = before.bestOf } = changes;
  const name = checkedName(changes.name ?? before.name);
  if (db.prepare('SELECT 1 FROM seasons WHERE name_key = ? AND id IS NOT ?').get(nameKey(name), before.id)) {
    throw refusal(
      'name-taken',
      `There is already a season called “${name}”.`,
      `Es gibt schon eine Saison namens „${name}“.`,
    );
  }
  const { lastInsertRowid } = db
    .prepare(
      `INSERT INTO seasons (id, name, name_key, place_points, other_points, best_of) VALUES (@id, @name, @key, @points, @otherPoints, @bestOf)
       ON CONFLICT (id) DO UPDATE SET name = @name, name_key = @key, place_points = @points, other_points = @otherPoints, best_of = @bestOf`,
    )
    .run({ id: before.id, name, key: nameKey(name), points: JSON.stringify(placePoints), otherPoints, bestOf });
  return getSeason(db, before.id ?? Number(lastInsertRowid));
}

export const createSeason = (db: Db, season: Partial<SeasonRules> & { name: string }): SeasonSummary =>
  writeSeason(db, { ...DEFAULT_SEASON_RULES, id: null, name: season.name }, season);

export const updateSeason = (db: Db, id: number, changes: Partial<SeasonRules & { name: string }>): SeasonSummary =>
  writeSeason(db, getSeason(db, id), changes);

export function deleteSeason(db: Db, id: number): void {
  db.prepare('DELETE FROM seasons WHERE id = ?').run(getSeason(db, id).id);
}

export function addSeasonEvent(db: Db, id: number, competitionId: number): void {
  const { name, status, imported } = competitionSummary(db, competitionId);
  if (status !== 'finished' && !imported) {
    throw refusal(
      'not-finished',
      `“${name}” is not finished, so it has no places yet.`,
      `„${name}“ ist noch nicht beendet und hat daher keine Platzierungen.`,
    );
  }
  db.prepare('INSERT OR IGNORE INTO season_events (season_id, competition_id) VALUES (?, ?)').run(
    getSeason(db, id).id,
    competitionId,
  );
}

export function removeSeasonEvent(db: Db, id: number, competitionId: number): void {
  db.prepare('DELETE FROM season_events WHERE season_id = ? AND competition_id = ?').run(
    getSeason(db, id).id,
    competitionId,
  );
}

/** Each player of a team gets the team's place. Whoever withdrew without playing gets none. */
export function seasonView(db: Db, id: number): SeasonView {
  const season = getSeason(db, id);
  const places = db
    .prepare<[number], [PlayerId, string, number, number]>(
      `SELECT player_id, players.name, entrants.competition_id, place FROM season_events
       JOIN entrants USING (competition_id)
       JOIN entrant_players ON entrant_players.competition_id = entrants.competition_id AND entrant_id = entrants.id
       JOIN players ON players.id = player_id
       WHERE season_id = ? AND place IS NOT NULL AND (NOT withdrawn OR EXISTS (
         SELECT 1 FROM matches WHERE matches.competition_id = entrants.competition_id AND counts
           AND player_id IN (home_player_id, away_player_id)))
       ORDER BY players.name_key`,
    )
    .raw()
    .all(id);
  const players = new Map<PlayerId, { playerId: PlayerId; name: string; places: (number | null)[] }>();
  for (const [playerId, name, competitionId, place] of places) {
    const player = players.get(playerId) ?? { playerId, name, places: season.competitionIds.map(() => null) };
    player.places[season.competitionIds.indexOf(competitionId)] = place;
    players.set(playerId, player);
  }
  const events = season.competitionIds.map((competitionId) => competitionSummary(db, competitionId));
  return { ...season, events, rows: seasonRanking([...players.values()], season) };
}
