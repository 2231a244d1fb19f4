import type { ExportSubject } from '../../../core/api/files.ts';
import type { Language } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import { formatOf, hasTable } from '../../../core/tournament/formats/registry.ts';
import { prizesOf } from '../../../core/tournament/prizes.ts';
import { bracketViews } from '../../../core/tournament/views/brackets.ts';
import { individualRows } from '../../../core/tournament/views/individuals.ts';
import { fixturePage } from '../../../core/tournament/views/rounds.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionView, fairPlayTable, listCompetitions, matchDay } from '../../../db/competitions/queries.ts';
import { identityOf } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { listPlayers } from '../../../db/players.ts';
import type { Subject } from '../../../files/export/compose.ts';
import type { CalendarEvent, Shapes } from '../../../files/export/document.ts';
import { leagueSheets } from '../../../files/export/league-sheets.ts';
import { bracketShapes } from '../../../files/export/sheets/brackets.ts';
import { calendarEvents, calendarShapes, hasDates } from '../../../files/export/sheets/calendar.ts';
import { certificateShapes } from '../../../files/export/sheets/certificates.ts';
import { playerShapes, rankingShapes } from '../../../files/export/sheets/club.ts';
import { entrantShapes } from '../../../files/export/sheets/entrants.ts';
import { foulShapes } from '../../../files/export/sheets/fouls.ts';
import { groupSheetShapes, stagesOnPaper } from '../../../files/export/sheets/group-sheets.ts';
import { individualShapes } from '../../../files/export/sheets/individuals.ts';
import { matchSheetShapes } from '../../../files/export/sheets/match-sheets.ts';
import { prizeShapes } from '../../../files/export/sheets/prizes.ts';
import { reportShapes } from '../../../files/export/sheets/report.ts';
import { fixtureShapes, meetingGroups } from '../../../files/export/sheets/results.ts';
import { scoreSheetShapes } from '../../../files/export/sheets/score-sheets.ts';
import { placesShapes } from '../../../files/export/sheets/standings.ts';
import { longDay, WORDS } from '../../../files/export/words.ts';
import { ratingList } from '../players/record.ts';
import { seasonView } from '../seasons.ts';

function competitionSubject(db: Db, id: number, now: number): Subject {
  const { name, date, imported, status, setup, stages, places, played, total } = competitionView(db, id);
  const { rules } = setup;
  const sheet = loadData(db, id);
  const entrants = (language: Language): Shapes => entrantShapes(sheet, language);
  if (status === 'entries')
    return { title: () => name, subtitle: (language) => longDay(date, language), sheets: { entrants } };
  const league = leagueSheets(sheet, rules);
  const drawn = setup.stages.filter((_, index) => stages[index]?.status !== 'waiting');
  const isOneTable = setup.stages.every(hasTable) && stages.flatMap(({ groups }) => groups).length === 1;
  const fouls = fairPlayTable(db, id);
  const prizes = prizesOf(sheet);
  const finish = places.length > 0 && { data: sheet, places, prizes, host: readClubDetails(db) };
  const games = (language: Language): Shapes =>
    fixtureShapes(meetingGroups(fixturePage(sheet).rounds, language), rules, language);
  const hasPrizes = prizes.some(({ kind }) => kind !== 'place');
  return {
    title: () => name,
    // An imported league's date is at best its first matchday.
    subtitle: (language) =>
      [...(imported ? [] : [longDay(date, language)]), translate(language, 'sheets:progress', { played, total })].join(
        ' · ',
      ),
    sheets: {
      standings: drawn.some(hasTable) && league.standings,
      places: places.length > 0 && !isOneTable && ((language) => placesShapes(places, sheet, language)),
      prizes: hasPrizes && ((language) => prizeShapes(prizes, language)),
      'cross-table': drawn.some((stage) => formatOf(stage).allMeet) && league['cross-table'],
      results: league.results,
      calendar:
        hasDates(sheet) &&
        ((language) => calendarShapes(calendarEvents(sheet, identityOf(db, id), language), language)),
      games: setup.teamSize !== null && games,
      individuals: setup.teamSize !== null && ((language) => individualShapes(individualRows(sheet), language)),
      brackets: !setup.stages.every(hasTable) && ((language) => bracketShapes(bracketViews(sheet), rules, language)),
      fouls: (language) => foulShapes(fouls, language),
      entrants,
      'score-sheets': (language) => scoreSheetShapes(matchDay(db, id, now).tables, fixturePage(sheet).rounds, language),
      'group-sheets': stagesOnPaper(sheet).length > 0 && ((language) => groupSheetShapes(sheet, language)),
      'match-sheets':
        setup.teamSize !== null && ((language) => ({ ...games(language), ...matchSheetShapes(sheet, language) })),
      certificates: finish && ((_, choices) => certificateShapes(finish, choices)),
      report: finish && ((language, { text }) => reportShapes(finish, language, text)),
    },
    everything: [
      'prizes',
      'places',
      'brackets',
      'standings',
      'cross-table',
      'results',
      'games',
      ...(fouls.some((row) => row.fouls > 0) ? (['fouls'] as const) : []),
    ],
  };
}

function seasonSubject(db: Db, id: number): Subject {
  const season = seasonView(db, id);
  return {
    title: () => season.name,
    subtitle: (language) => translate(language, 'sheets:count.events', { count: season.events.length }),
    sheets: { ranking: (language) => rankingShapes(season, language) },
  };
}

function playersSubject(db: Db): Subject {
  const players = listPlayers(db);
  const count = players.filter(({ archived }) => !archived).length;
  return {
    title: (language) => WORDS[language].titles.players,
    subtitle: (language) => translate(language, 'sheets:count.players', { count }),
    sheets: { players: (language) => playerShapes(players, ratingList(db, true), language) },
  };
}

function clubSubject(db: Db): Subject {
  const events = (language: Language): CalendarEvent[] =>
    listCompetitions(db).flatMap(({ id, archived }) =>
      archived ? [] : calendarEvents(loadData(db, id), identityOf(db, id), language),
    );
  return {
    title: () => readClubDetails(db).name || 'Tipp Club',
    subtitle: () => '',
    sheets: { calendar: (language) => calendarShapes(events(language), language) },
  };
}

/** Its sheets read the database, so they must be made within the same transaction. */
export function storedSubject(db: Db, subject: ExportSubject, now: number): Subject {
  switch (subject.kind) {
    case 'competition':
      return competitionSubject(db, subject.id, now);
    case 'season':
      return seasonSubject(db, subject.id);
    case 'players':
      return playersSubject(db);
    case 'club':
      return clubSubject(db);
  }
}
