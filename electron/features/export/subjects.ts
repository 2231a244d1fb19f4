import type { ExportChoices, ExportSubject } from '../../../core/api/files.ts';
import type { ClubDetails } from '../../../core/club/club-details.ts';
import { type CompetitionData, named } from '../../../core/club/competitions/views/competition-data.ts';
import { matchDayView } from '../../../core/club/competitions/views/match-day.ts';
import { overviewOf } from '../../../core/club/competitions/views/overview.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import type { CompetitionSummary } from '../../../core/club/competitions/views/types.ts';
import type { Player, PlayerId } from '../../../core/club/people/player.ts';
import type { PrivateDetails } from '../../../core/club/people/private-details.ts';
import type { PublicCompetition } from '../../../core/club/privacy/public-view.ts';
import type { SeasonView } from '../../../core/club/views.ts';
import type { Language } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { clockOf } from '../../../db/competitions/clocks.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { identityOf } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { listPlayers } from '../../../db/players.ts';
import { allPrivateDetails } from '../../../db/private-details.ts';
import { isLeftOut } from '../../../db/site.ts';
import type { Subject } from '../../../files/export/compose.ts';
import type { CalendarEvent, Shapes } from '../../../files/export/document.ts';
import { resultSheets } from '../../../files/export/result-sheets.ts';
import { calendarEvents, calendarShapes } from '../../../files/export/sheets/calendar.ts';
import { playerShapes, rankingShapes } from '../../../files/export/sheets/club.ts';
import { entrantShapes } from '../../../files/export/sheets/entrants.ts';
import { foulShapes } from '../../../files/export/sheets/fouls.ts';
import { scoreSheetShapes } from '../../../files/export/sheets/score-sheets.ts';
import { placesShapes } from '../../../files/export/sheets/standings.ts';
import { longDay, wordsIn } from '../../../files/export/words.ts';
import { competitionSummary, fairPlayTable, listCompetitions } from '../competitions/views.ts';
import { eventView } from '../events/views.ts';
import { ratingList } from '../players/record.ts';
import { publicCopy, publicEventName, publicPlayers, publicView } from '../privacy/public-view.ts';
import { seasonView } from '../seasons/handlers.ts';

function competitionSubject(
  db: Db,
  { data, host }: { data: CompetitionData; host: ClubDetails },
  now: number,
  isPublic = false,
): Subject {
  const { id, setup } = data.state.competition;
  const entrants = (language: Language): Shapes => entrantShapes(data, language, isPublic);
  if (competitionSummary(db, id).status === 'entries')
    return { title: () => setup.name, subtitle: (language) => longDay(setup.date, language), sheets: { entrants } };
  const results = resultSheets({ data, identity: identityOf(db, id) }, host);
  const fouls = fairPlayTable(db, id).map((row) => ({ ...row, entrant: named(data, row.entrant.id) }));
  return {
    ...results,
    sheets: {
      ...results.sheets,
      fouls: (language) => foulShapes(fouls, language),
      entrants,
      'score-sheets': (language) =>
        scoreSheetShapes(matchDayView(data, clockOf(db, id), now).tables, fixturePage(data).rounds, language),
    },
    everything: [...results.everything, ...(fouls.some((row) => row.fouls > 0) ? (['fouls'] as const) : [])],
  };
}

function withPlaces(subject: Subject, data: CompetitionData, passes?: ReadonlyMap<PlayerId, PrivateDetails>): Subject {
  const { places } = overviewOf(data);
  const shapes = (language: Language): Shapes => placesShapes(places, data, language, passes);
  return places.length > 0 ? { ...subject, sheets: { ...subject.sheets, places: shapes } } : subject;
}

/** A single table's standings are its places, so it has that sheet only for an event's file or for its pass numbers. */
function withPassNumbers(db: Db, subject: Subject, data: CompetitionData): Subject {
  const passes = allPrivateDetails(db);
  const hasPasses = [...data.playersById.keys()].some((id) => passes.get(id)?.passNumber);
  return subject.sheets.places || data.elsewhere || hasPasses ? withPlaces(subject, data, passes) : subject;
}

/** Adds the sheet `event`, once any of its competitions is drawn. The public's leaves out those that the website does. */
function withEvent(db: Db, id: number, subjectOf: (id: number) => Subject, isPublic: boolean): Subject {
  const [subject, event] = [subjectOf(id), eventView(db, id)];
  const isShown = (other: number): boolean => other === id || !isPublic || !isLeftOut(db, 'competitions', other);
  const drawn = event?.competitions.filter((one) => one.status !== 'entries' && isShown(one.id)) ?? [];
  if (!event || drawn.length === 0) return subject;
  const inOrder = drawn.toSorted((a, b) => Number(b.id === event.mainId) - Number(a.id === event.mainId));
  const days = drawn.map(({ date }) => date).sort();
  return {
    ...subject,
    event: {
      title: (language) => (isPublic ? (publicEventName(db, id) ?? subject.title(language)) : event.name),
      subtitle: (language) =>
        [...new Set([days[0], days.at(-1)])].map((day = '') => longDay(day, language)).join(' – '),
      competitions: () => inOrder.map((one) => subjectOf(one.id)),
    },
  };
}

const seasonSubject = (season: SeasonView): Subject => ({
  title: () => season.name,
  subtitle: (language) => translate(language, 'sheets:count.events', { count: season.events.length }),
  sheets: { ranking: (language) => rankingShapes(season, language) },
});

function playersSubject(db: Db, players: readonly Player[]): Subject {
  const count = players.filter(({ archived }) => !archived).length;
  return {
    title: (language) => wordsIn(language).titles.players,
    subtitle: (language) => translate(language, 'sheets:count.players', { count }),
    sheets: { players: (language) => playerShapes(players, ratingList(db, true), language) },
  };
}

function clubSubject(
  { name }: ClubDetails,
  competitions: readonly CompetitionSummary[],
  load: (id: number) => Omit<PublicCompetition, 'divisions' | 'event'>,
): Subject {
  const events = (language: Language): CalendarEvent[] =>
    competitions.flatMap(({ id, archived }) => {
      if (archived) return [];
      const { data, identity } = load(id);
      return calendarEvents(data, identity, language);
    });
  return {
    title: () => name || 'Tipp Club',
    subtitle: () => '',
    sheets: { calendar: (language) => calendarShapes(events(language), language) },
  };
}

/** Its sheets read the database, so they must be made within the same transaction. */
export function storedSubject(db: Db, subject: ExportSubject, now: number): Subject {
  switch (subject.kind) {
    case 'competition': {
      const subjectOf = (id: number): Subject => {
        const data = loadData(db, id);
        return withPassNumbers(db, competitionSubject(db, { data, host: readClubDetails(db) }, now), data);
      };
      return withEvent(db, subject.id, subjectOf, false);
    }
    case 'season':
      return seasonSubject(seasonView(db, subject.id));
    case 'players':
      return playersSubject(db, listPlayers(db));
    case 'club':
      return clubSubject(readClubDetails(db), listCompetitions(db), (id) => ({
        data: loadData(db, id),
        identity: identityOf(db, id),
      }));
  }
}

function publicSubject(db: Db, subject: ExportSubject, { sheet }: ExportChoices, now: number): Subject {
  switch (subject.kind) {
    case 'competition': {
      const subjectOf = (id: number): Subject => {
        const withEntries = sheet === 'entrants' || competitionSummary(db, id).status === 'entries';
        const copy = publicCopy(db, id, withEntries);
        const own = competitionSubject(db, copy, now, true);
        return sheet === 'places' ? withPlaces(own, copy.data) : own;
      };
      return withEvent(db, subject.id, subjectOf, true);
    }
    case 'season':
      return seasonSubject(publicView(db).season(subject.id));
    case 'players':
      return playersSubject(db, publicPlayers(db));
    case 'club': {
      const { club, competitions, drawn, competition } = publicView(db);
      const published = competitions.filter(({ id }) => drawn.has(id));
      return clubSubject(club, published, competition);
    }
  }
}

/** A web page, a calendar file and the report for the paper are for the public. All else is the organiser's own, and complete. */
export function subjectToExport(db: Db, subject: ExportSubject, choices: ExportChoices, now: number): Subject {
  const isPublic = choices.format === 'html' || choices.format === 'ics' || choices.sheet === 'report';
  return isPublic ? publicSubject(db, subject, choices, now) : storedSubject(db, subject, now);
}
