import type { ExportSubject } from '../../../core/api/files.ts';
import { SHEET_TITLES } from '../../../core/files/exporting.ts';
import { hasTable } from '../../../core/tournament/format.ts';
import { bracketViews } from '../../../core/tournament/views/brackets.ts';
import { fixturePage } from '../../../core/tournament/views/rounds.ts';
import { ratingList } from '../../../db/competitions/player-record.ts';
import { competitionView, fairPlayTable, matchDay } from '../../../db/competitions/queries.ts';
import { seasonView } from '../../../db/competitions/seasons.ts';
import { openSheet } from '../../../db/competitions/sheet.ts';
import type { Db } from '../../../db/connection.ts';
import { listPlayers } from '../../../db/players.ts';
import type { Subject } from './compose.ts';
import { leagueSheets } from './league-sheets.ts';
import { bracketShapes } from './sheets/brackets.ts';
import { playerShapes, rankingShapes } from './sheets/club.ts';
import { foulShapes } from './sheets/fouls.ts';
import { fixtureShapes, meetingGroups } from './sheets/results.ts';
import { scoreSheetShapes } from './sheets/score-sheets.ts';
import { placesShapes } from './sheets/standings.ts';
import { longDay, WORDS } from './words.ts';

function competitionSubject(db: Db, id: number, now: number): Subject {
  const { name, date, imported, setup, stages, places, played, total } = competitionView(db, id);
  const { rules } = setup;
  const sheet = openSheet(db, id);
  const league = leagueSheets(sheet, rules);
  const drawn = setup.stages.filter((_, index) => stages[index]?.status !== 'waiting');
  const isOneTable = setup.stages.every(hasTable) && stages.flatMap(({ groups }) => groups).length === 1;
  const fouls = fairPlayTable(db, id);
  return {
    title: () => name,
    // An imported league's date is at best its first matchday.
    subtitle: (language) =>
      [...(imported ? [] : [longDay(date, language)]), WORDS[language].progress(played, total)].join(' · '),
    sheets: {
      standings: drawn.some(hasTable) && league.standings,
      places: places.length > 0 && !isOneTable && ((language) => placesShapes(places, language)),
      'cross-table': drawn.some(({ kind }) => kind === 'round-robin') && league['cross-table'],
      results: league.results,
      games:
        setup.teamSize !== null &&
        ((language) => fixtureShapes(meetingGroups(fixturePage(sheet).rounds, language), rules, language)),
      brackets: !setup.stages.every(hasTable) && ((language) => bracketShapes(bracketViews(sheet), rules, language)),
      fouls: (language) => foulShapes(fouls, language),
      'score-sheets': (language) => scoreSheetShapes(matchDay(db, id, now).tables, fixturePage(sheet).rounds, language),
    },
    everything: [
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
    subtitle: (language) => WORDS[language].eventCount(season.events.length),
    sheets: { ranking: (language) => rankingShapes(season, language) },
  };
}

function playersSubject(db: Db): Subject {
  const players = listPlayers(db);
  return {
    title: (language) => SHEET_TITLES.players[language],
    subtitle: (language) => WORDS[language].playerCount(players.filter(({ archived }) => !archived).length),
    sheets: { players: (language) => playerShapes(players, ratingList(db), language) },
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
  }
}
