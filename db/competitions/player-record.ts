import type { PlayerId } from '../../core/club/player.ts';
import { FIRST_RATING } from '../../core/tournament/elo.ts';
import { type Score, winnerOf } from '../../core/tournament/score.ts';
import { levelSets, ranked } from '../../core/tournament/standings.ts';
import type { MatchTotals, PlayerRecord, RatingRow } from '../../core/tournament/views/club-types.ts';
import { noFouls } from '../../core/tournament/views/fair-play.ts';
import type { FormMark } from '../../core/tournament/views/types.ts';
import { scoreText } from '../../core/tournament/wording.ts';
import type { BySide, FoulKind } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { currentRatings } from './ledger.ts';
import { type MatchRow, SELECT_MATCHES, scoreOfRow } from './matches.ts';
import { rosterOf } from './sheet.ts';

const MOST_CHART_POINTS = 500;
const MOST_RECENT = 20;

export function ratingList(db: Db): RatingRow[] {
  const { ratings } = currentRatings(db);
  const rows = [...rosterOf(db, ratings.keys()).values()].flatMap((player) => {
    const rated = ratings.get(player.id);
    return rated
      ? { player, rating: Math.round(rated.rating), played: rated.played, change: Math.round(rated.change) || 0 }
      : [];
  });
  return ranked(levelSets(rows, [({ rating }) => rating]));
}

/** A match with the player on the home side. */
interface OwnMatch {
  readonly row: MatchRow;
  readonly opponent: PlayerId;
  readonly score: Score;
  readonly mark: FormMark;
}

const turned = ({ home, away }: BySide<number>): BySide<number> => ({ home: away, away: home });

function ownMatch(row: MatchRow, id: PlayerId): OwnMatch {
  const stored = scoreOfRow(row);
  const score =
    row.home === id
      ? stored
      : { ...stored, goals: turned(stored.goals), shootOut: stored.shootOut && turned(stored.shootOut) };
  const winner = winnerOf(score);
  return {
    row,
    opponent: row.home === id ? row.away : row.home,
    score,
    mark: winner === null ? 'drawn' : winner === 'home' ? 'won' : 'lost',
  };
}

function totalsOf(matches: readonly OwnMatch[]): MatchTotals {
  const totals = { played: matches.length, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0 };
  for (const { mark, score } of matches) {
    totals[mark]++;
    totals.goalsFor += score.goals.home;
    totals.goalsAgainst += score.goals.away;
  }
  return totals;
}

function foulsByKind(db: Db, id: PlayerId): Record<FoulKind, number> {
  const counts = db.prepare<{ id: PlayerId }, [FoulKind, number]>(
    `SELECT kind, count(*) FROM matches JOIN fouls ON match_id = matches.id
     WHERE counts AND (home_player_id = @id OR away_player_id = @id) AND (side = 'home') = (home_player_id = @id) GROUP BY kind`,
  );
  return { ...noFouls(), ...Object.fromEntries(counts.raw().all({ id })) };
}

function competitionsOf(db: Db, id: PlayerId): PlayerRecord['competitions'] {
  return db
    .prepare<[PlayerId], PlayerRecord['competitions'][number]>(
      `SELECT competitions.id, name, date, iif(status = 'finished', place, NULL) AS place FROM entrant_players
       JOIN entrants ON entrants.competition_id = entrant_players.competition_id AND entrants.id = entrant_id
       JOIN competitions ON competitions.id = entrants.competition_id
       WHERE player_id = ? ORDER BY date DESC, competitions.id DESC`,
    )
    .all(id);
}

export function playerRecord(db: Db, id: PlayerId): PlayerRecord {
  const player = getPlayer(db, id);
  const matches = db
    .prepare<{ id: PlayerId }, MatchRow>(
      `${SELECT_MATCHES} WHERE counts AND (home_player_id = @id OR away_player_id = @id) ORDER BY played_at DESC, coalesce(corrects, id) DESC`,
    )
    .all({ id })
    .map((row) => ownMatch(row, id));
  const byOpponent = Map.groupBy(matches, ({ opponent }) => opponent);
  const roster = rosterOf(db, byOpponent.keys());
  const opponentOf = (other: PlayerId): { id: PlayerId; name: string } => ({
    id: other,
    name: roster.get(other)?.name ?? '',
  });
  const competition = db.prepare<[number | null], { id: number; name: string }>(
    'SELECT id, name FROM competitions WHERE id = ?',
  );
  const { history } = currentRatings(db, id);
  const step = Math.ceil(history.length / MOST_CHART_POINTS);
  return {
    player,
    totals: totalsOf(matches),
    rating: Math.round(history.at(-1)?.rating ?? FIRST_RATING),
    ratingHistory: history
      .filter((_, at) => (history.length - 1 - at) % step === 0)
      .map(({ at, rating }) => ({ at, rating: Math.round(rating) })),
    headToHead: [...byOpponent]
      .map(([other, met]) => ({ opponent: opponentOf(other), ...totalsOf(met) }))
      .sort((a, b) => b.played - a.played),
    foulsByKind: foulsByKind(db, id),
    recent: matches.slice(0, MOST_RECENT).map(({ row, opponent, score, mark }) => ({
      matchId: row.id,
      playedAt: row.playedAt,
      opponent: opponentOf(opponent),
      competition: competition.get(row.competitionId) ?? null,
      mark,
      scoreText: scoreText(score),
      onScreen: row.origin === 'screen',
    })),
    competitions: competitionsOf(db, id),
  };
}
