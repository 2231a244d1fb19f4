import type { Caller } from '../../core/api/caller.ts';
import type { LiveCall, LiveMatch, LiveRow, LiveView } from '../../core/api/live-page.ts';
import type { Translated } from '../../core/language.ts';
import type { FixtureView, RowView, SideView } from '../../core/tournament/views/types.ts';

const sideOf = ({ entrantId, label }: SideView): number | Translated => entrantId ?? label;

const callOf = ({ id, table, title, home, away, referee }: FixtureView): LiveCall => ({
  id,
  table,
  title,
  names: { home: home.label, away: away.label },
  entrantIds: [home.entrantId, away.entrantId].filter((id) => id !== null),
  referee: referee && { id: referee.id, name: referee.name },
});

const rowOf = (row: RowView): LiveRow => ({
  entrantId: row.entrant.id,
  rank: row.rank,
  played: row.played,
  goals: `${row.goalsFor}:${row.goalsAgainst}`,
  points: row.pointsText,
  goesOn: row.played > 0 && row.goesTo?.sideEvent === false,
});

function matchesOf(fixtures: readonly FixtureView[]): Pick<LiveView, 'titles' | 'matches'> {
  const titles: Translated[] = [];
  const indexes = new Map<string, number>();
  const matches = fixtures.map(({ id, stage, title, status, home, away, scoreText, winner }): LiveMatch => {
    const key = `${stage} ${title.en}`;
    const index = indexes.get(key) ?? titles.push(title) - 1;
    indexes.set(key, index);
    return { id, title: index, status, home: sideOf(home), away: sideOf(away), score: scoreText, winner };
  });
  return { titles, matches };
}

/** Picks out what the phones may see. Ratings, history, fouls and every other competition stay behind. */
export async function readLiveView(call: Caller, id: number): Promise<LiveView> {
  const [competition, matchDay, tables, { rounds }] = await Promise.all([
    call('competitions.get', { id }),
    call('competitions.matchDay', { id }),
    call('competitions.tables', { id }),
    call('competitions.fixtures', { id, limit: Number.MAX_SAFE_INTEGER }),
  ]);
  return {
    name: competition.name,
    played: competition.played,
    total: competition.total,
    entrants: competition.entrants.map(({ id, name, players }) => ({
      id,
      name,
      playerIds: players.flatMap((player) => player?.id ?? []),
    })),
    playing: matchDay.tables.flatMap(({ fixture }) => (fixture ? callOf(fixture) : [])),
    next: matchDay.next.map(callOf),
    ...matchesOf(rounds.flatMap(({ fixtures }) => fixtures).filter(({ status }) => status !== 'bye')),
    tables: tables.map(({ name, rows }) => ({ name, rows: rows.map(rowOf) })),
    places: competition.places.map(({ place, entrant }) => ({ place, entrantId: entrant.id })),
  };
}
