import type { Database as Db } from 'better-sqlite3';
import { clubTables } from './001/club.ts';
import { competitionTables } from './001/competitions.ts';
import { importTables } from './001/imports.ts';
import { reportTables } from './001/reports.ts';
import { seasonTables } from './001/seasons.ts';
import { careerTables } from './002/careers.ts';
import { entryLists } from './002/entries.ts';
import { historyFacts } from './002/history.ts';
import { importChoices, keysWithoutDirectionMarks } from './002/imports.ts';
import { leagueColumns } from './002/leagues.ts';
import { people } from './002/people.ts';
import { reportColumns } from './002/reports.ts';
import { rightTables } from './002/rights.ts';
import { sampleHistory } from './002/sample.ts';
import { sharingTables } from './002/sharing.ts';
import { matchSides } from './002/sides.ts';
import { competitionColumns } from './003/competitions.ts';
import { rightsToLaptop } from './003/laptop.ts';
import { keysWithoutNoncharacters } from './003/names.ts';
import { privacyTables } from './003/privacy.ts';
import { withoutStaging } from './004/imports.ts';
import { setupUnions } from './004/unions.ts';
import { daysOfPlay, timeZone } from './005/days.ts';
import { eventDetails } from './005/people.ts';
import { kickOffs, matchSettings } from './006/matches.ts';
import { deflatedReplays, nearThings, regularSeconds } from './007/replays.ts';
import { characterNames, featTable } from './008/careers.ts';
import { handicaps } from './008/handicaps.ts';
import { guestsDrillScores, practiceTables } from './008/practice.ts';
import { eventColumn, sharedPlayersToEvents } from './009/events.ts';
import { passesAndAges } from './009/people.ts';

/** Its steps run in order. Each is SQL, or code for what SQL cannot say. None uses the app's own queries, which change. */
export type Migration = readonly (string | ((db: Db) => void))[];

/** Entry n takes a database from format n to n + 1. A released entry is never edited. */
export const MIGRATIONS: readonly Migration[] = [
  [clubTables, competitionTables, reportTables, seasonTables, importTables],
  [
    matchSides,
    entryLists,
    keysWithoutDirectionMarks,
    people,
    sampleHistory,
    historyFacts,
    reportColumns,
    importChoices,
    rightTables,
    leagueColumns,
    sharingTables,
    careerTables,
  ],
  [rightsToLaptop, competitionColumns, privacyTables, keysWithoutNoncharacters],
  [withoutStaging, setupUnions],
  [eventDetails, timeZone, daysOfPlay],
  [matchSettings, kickOffs],
  [deflatedReplays, nearThings, regularSeconds],
  [handicaps, practiceTables, guestsDrillScores, featTable, characterNames],
  [eventColumn, sharedPlayersToEvents, passesAndAges],
];

/** "TIPP" in ASCII: marks a SQLite file as a club's. */
export const APPLICATION_ID = 0x54495050;

export const formatOf = (db: Db): number => Number(db.pragma('user_version', { simple: true }));

export function migrate(db: Db, migrations: readonly Migration[]): void {
  if (formatOf(db) >= migrations.length) return;
  db.transaction(() => {
    // Read again inside the transaction: another program may have migrated a moment ago.
    for (const step of migrations.slice(formatOf(db)).flat()) {
      if (typeof step === 'string') db.exec(step);
      else step(db);
    }
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
