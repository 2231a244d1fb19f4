import type { CompetitionSummary } from '../../core/club/competitions/views/types.ts';
import type { Db } from '../connection.ts';
import { competitionRow } from './store.ts';

export type SummaryRow = Pick<CompetitionSummary, 'id' | 'status' | 'entrantCount' | 'played' | 'total'> & {
  readonly name: string | null;
  readonly setup: string;
  readonly archived: number;
  readonly winners: string;
};

const COLUMNS = `
  id, name, setup, status, archived, entrant_count AS entrantCount, played, total, (
    SELECT json_group_array(coalesce(team_name, (
      SELECT group_concat(players.name, ' / ' ORDER BY position) FROM entrant_players JOIN players ON players.id = player_id
      WHERE entrant_players.competition_id = entrants.competition_id AND entrant_id = entrants.id)))
    FROM entrants INDEXED BY winners WHERE competition_id = competitions.id AND place = 1 AND status = 'finished'
  ) AS winners`;

/** Newest first, without those of careers. */
export const summaryRows = (db: Db): SummaryRow[] =>
  db
    .prepare<[], SummaryRow>(
      `SELECT ${COLUMNS} FROM competitions WHERE deleted_at IS NULL AND career_id IS NULL ORDER BY date DESC, id DESC`,
    )
    .all();

export const summaryRow = (db: Db, id: number): SummaryRow => competitionRow(db, id, COLUMNS);
