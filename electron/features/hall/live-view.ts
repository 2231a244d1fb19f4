import { setImmediate } from 'node:timers/promises';
import {
  type CallWithPlayers,
  isToCome,
  type LiveCompetition,
  type LiveGame,
  type LiveMatch,
  type LiveRow,
  type LiveSection,
  type LiveView,
} from '../../../core/api/live-page.ts';
import { dayInHall, firstDayOf } from '../../../core/club/competitions/match-day/due.ts';
import { isOpen } from '../../../core/club/competitions/state/fixture-state.ts';
import { placesOf } from '../../../core/club/competitions/state/places.ts';
import type { State } from '../../../core/club/competitions/state/state.ts';
import { type CompetitionData, nameOf, peopleOf } from '../../../core/club/competitions/views/competition-data.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import { tableViews } from '../../../core/club/competitions/views/tables.ts';
import type { FixtureView, RowView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import { phrase } from '../../../core/text/phrase.ts';
import { bySide } from '../../../core/vocabulary.ts';
import type { TaskContext } from '../../context.ts';
import { hallHead } from './head.ts';
import { shownHall } from './views.ts';

function callOf(fixture: FixtureView, competition: string | null): CallWithPlayers {
  const { id, competitionId, table, title, home, away, referee } = fixture;
  return {
    table,
    competition,
    title,
    ...bySide((side) => sideLabel(fixture, side)),
    referee: referee?.name ?? null,
    id,
    competitionId,
    players: [home, away].flatMap(({ players }) => players.map(({ name }) => name)),
  };
}

const rowOf = (row: RowView): LiveRow => ({
  name: row.entrant.name,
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

function matchOf(data: CompetitionData, fixture: FixtureView, date: string | undefined): LiveMatch {
  const { id, status, scoreText, winner, games } = fixture;
  const sides = bySide((side) => {
    const { entrantId, partnerId, label } = fixture[side];
    return entrantId === null || partnerId ? label : nameOf(data, entrantId);
  });
  return {
    id,
    status,
    ...sides,
    score: scoreText,
    winner,
    ...(date && { date }),
    ...(games.length > 0 && { games: gamesOf(games) }),
  };
}

/** By fixture, the day of each open one that is not called today. */
const laterDays = (state: State, today: string): Map<number, string> =>
  new Map(
    state.fixtures.filter(isOpen).flatMap((match) => {
      const day = firstDayOf(state, match);
      return day && day > today ? [[match.fixture.id, day]] : [];
    }),
  );

function roundsOf(data: CompetitionData, today: string): LiveSection<LiveMatch>[] {
  const days = laterDays(data.state, today);
  const fixtures = fixturePage(data).rounds.flatMap((round) => round.fixtures.filter(({ status }) => status !== 'bye'));
  return [...Map.groupBy(fixtures, ({ stage, title }) => `${stage} ${JSON.stringify(title)}`).values()].map((own) => ({
    title: own[0]?.title ?? '',
    rows: own.map((fixture) => matchOf(data, fixture, days.get(fixture.id))),
  }));
}

function competitionOf(data: CompetitionData, today: string): LiveCompetition {
  const { state } = data;
  const places = state.finished ? [...placesOf(state)] : [];
  return {
    id: state.competition.id,
    name: state.competition.setup.name,
    entrants: [...state.entrants.keys()].map((id) => ({
      name: nameOf(data, id),
      players: peopleOf(data, id).map(({ name }) => name),
    })),
    rounds: roundsOf(data, today),
    tables: tableViews(data).map(({ name, rows, footnotes }) => ({
      title: name,
      rows: rows.map(rowOf),
      footnotes: footnotes.map(({ text }) => text),
    })),
    places: { title: phrase('phones:places'), rows: places.map(([id, rank]) => ({ name: nameOf(data, id), rank })) },
  };
}

/**
 * Picks out what the phones may see. Ratings, history, fouls and the entry list stay behind. It reads the club once, and
 * then lets the organiser's calls go first before each competition.
 */
export async function liveView({ read }: TaskContext, id: number): Promise<LiveView> {
  const { head, now, hall, matchDay } = read((context) => ({
    head: hallHead(context.db, id),
    now: context.now,
    ...shownHall(context, id),
  }));
  const competitions: LiveCompetition[] = [];
  for (const data of hall.filter(({ state }) => state.entrants.size > 0)) {
    await setImmediate();
    competitions.push(competitionOf(data, dayInHall(data.state.competition.setup, { now, zone: data.zone })));
  }
  const names = new Map(competitions.length > 1 ? competitions.map((one) => [one.id, one.name]) : []);
  const call = (fixture: FixtureView): CallWithPlayers => callOf(fixture, names.get(fixture.competitionId) ?? null);
  return {
    head,
    competitions,
    playing: matchDay.tables.flatMap(({ fixture }) => (fixture ? call(fixture) : [])),
    next: matchDay.next.map(call),
  };
}
