import type { Caller } from '../../../core/api/caller.ts';
import {
  isToCome,
  type LiveCall,
  type LiveGame,
  type LiveMatch,
  type LiveRow,
  type LiveView,
} from '../../../core/api/live-page.ts';
import { progressText } from '../../../core/club/competitions/progress.ts';
import type { FixtureSide, FixtureView, RowView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import type { Phrase } from '../../../core/text/phrase.ts';
import { bySide } from '../../../core/vocabulary.ts';

const sideOf = ({ entrantId, label, partnerId }: FixtureSide): number | Phrase =>
  partnerId ? label : (entrantId ?? label);

function callOf(fixture: FixtureView): LiveCall {
  const { id, table, title, home, away, referee } = fixture;
  return {
    id,
    table,
    title,
    names: bySide((side) => sideLabel(fixture, side)),
    playerIds: [home, away].flatMap(({ players }) => players.map((player) => player.id)),
    referee: referee && { id: referee.id, name: referee.name },
  };
}

const rowOf = (row: RowView): LiveRow => ({
  entrantId: row.entrant.id,
  rank: row.rank,
  played: row.played,
  goals: `${row.goalsFor}:${row.goalsAgainst}`,
  points: row.pointsText,
  goesOn: row.played > 0 && row.goesTo?.sideEvent === false,
  moves: row.played > 0 ? row.moves : null,
  footnote: row.footnote,
});

const gamesOf = (games: readonly FixtureView[]): LiveGame[] =>
  games
    .filter((game) => !isToCome(game))
    .map(({ id, home, away, scoreText, winner }) => ({
      id,
      home: home.players[0]?.name ?? '–',
      away: away.players[0]?.name ?? '–',
      score: scoreText,
      winner,
    }));

function matchesOf(fixtures: readonly FixtureView[]): Pick<LiveView, 'titles' | 'matches'> {
  const titles: Phrase[] = [];
  const indexes = new Map<string, number>();
  const matches = fixtures.map(({ id, stage, title, status, home, away, scoreText, winner, games }): LiveMatch => {
    const key = `${stage} ${JSON.stringify(title)}`;
    const index = indexes.get(key) ?? titles.push(title) - 1;
    indexes.set(key, index);
    const match = { id, title: index, status, home: sideOf(home), away: sideOf(away), score: scoreText, winner };
    return games.length > 0 ? { ...match, games: gamesOf(games) } : match;
  });
  return { titles, matches };
}

/** Picks out what the phones may see. Ratings, history, fouls and every other competition stay behind. */
export async function readLiveView(call: Caller, id: number): Promise<LiveView> {
  const { competition, matchDay, tables, fixtures } = await call('hall.live', { id });
  return {
    name: competition.name,
    played: competition.played,
    progress: competition.total > 0 ? progressText(competition) : null,
    entrants: competition.entrants.map(({ id, name, players }) => ({
      id,
      name,
      playerIds: players.flatMap((player) => player?.id ?? []),
      ...(players.length > 1 && { members: players.flatMap((one) => (one ? { id: one.id, name: one.name } : [])) }),
    })),
    playing: matchDay.tables.flatMap(({ fixture }) => (fixture ? callOf(fixture) : [])),
    next: matchDay.next.map(callOf),
    ...matchesOf(fixtures.filter(({ status }) => status !== 'bye')),
    tables: tables.map(({ name, rows, footnotes }) => ({
      name,
      rows: rows.map(rowOf),
      footnotes: footnotes.map(({ text }) => text),
    })),
    places: competition.places.map(({ place, entrant }) => ({ place, entrantId: entrant.id })),
  };
}
