import { checkedName, type PlayerId } from '../../core/club/player.ts';
import { calendarDay } from '../../core/notation.ts';
import { refusal } from '../../core/tournament/changes/change.ts';
import { sidesOf } from '../../core/tournament/changes/results.ts';
import {
  type Competition,
  type Fixture,
  type FixtureId,
  isPlayed,
  withFixtures,
} from '../../core/tournament/competition.ts';
import {
  type ListedResult,
  listedSetup,
  type Registrar,
  regularScore,
  timeOf,
  withListed,
} from '../../core/tournament/listed-league.ts';
import { playerOn } from '../../core/tournament/match-day/floor.ts';
import { type Rules, withRules } from '../../core/tournament/rules.ts';
import type { Sheet } from '../../core/tournament/views/sheet.ts';
import { say } from '../../core/tournament/wording.ts';
import { type BySide, bySide } from '../../core/vocabulary.ts';
import type { Db } from '../connection.ts';
import { addPlayer, findPlayerByName } from '../players.ts';
import { applyOrRefuse } from './apply.ts';
import { getMatch, matchWriter } from './matches.ts';
import { openSheet, sheetOf } from './sheet.ts';
import { insertCompetition } from './store.ts';

interface Listing {
  readonly rules?: Partial<Rules>;
  readonly rows: readonly ListedResult[];
  readonly now: number;
}

/** A result from a file for a fixture that is stored already. */
export interface FileResult {
  readonly fixtureId: FixtureId;
  readonly goals: BySide<number>;
  readonly date?: string;
}

function registrarOf(db: Db, competitionId: number): Registrar {
  const players = new Map<string, PlayerId>();
  const write = matchWriter(db);
  return {
    playerNamed: (name) => {
      const id = players.get(name) ?? (findPlayerByName(db, name) ?? addPlayer(db, { name })).id;
      players.set(name, id);
      return id;
    },
    addMatch: (fixtureId, sides, score, playedAt) =>
      write({
        competitionId,
        fixtureId,
        players: sides,
        score,
        fouls: [],
        origin: 'imported',
        playedAt,
        corrects: null,
      }),
  };
}

/** Stores the rows as a new league, dated by its last match, and returns its id. Players are found by name, or added. */
export function importLeague(db: Db, { name, rules, rows, now }: Listing & { name: string }): number {
  if (rows.length === 0)
    throw refusal(
      'no-fixtures',
      'A league needs at least one fixture.',
      'Eine Liga braucht mindestens eine Begegnung.',
    );
  const lastPlayed = rows.reduce((last, { date = '', goals }) => (goals && date > last ? date : last), '');
  const empty = insertCompetition(db, listedSetup(checkedName(name), lastPlayed || calendarDay(now), rules));
  const competition = withListed(empty, rows, registrarOf(db, empty.id), now);
  applyOrRefuse(
    db,
    sheetOf(db, empty),
    { competition, text: say(`Imported fixtures: ${rows.length}`, `Begegnungen importiert: ${rows.length}`) },
    { now },
  );
  return empty.id;
}

function withFileResults(db: Db, { state }: Sheet, results: readonly FileResult[], now: number): Competition {
  const write = matchWriter(db);
  const fromFile = new Map(results.map((result) => [result.fixtureId, result]));
  const changed = new Map<FixtureId, Fixture>();
  for (const match of state.matches) {
    const { fixture, result } = match;
    const listed = fromFile.get(fixture.id);
    if (!listed) continue;
    const old = isPlayed(result) ? getMatch(db, result.matchId) : undefined;
    const [score, date] = [regularScore(listed.goals), listed.date ?? fixture.date];
    const at = old?.playedAt ?? (date ? timeOf(date) : now);
    const players = bySide((side) => playerOn(state, match, side) ?? 0);
    const corrects = old ? (old.corrects ?? old.id) : null;
    const matchId = write({
      competitionId: state.competition.id,
      fixtureId: fixture.id,
      players,
      score,
      fouls: old?.fouls ?? [],
      origin: 'imported',
      playedAt: at,
      corrects,
    });
    changed.set(fixture.id, {
      ...fixture,
      date,
      result: { between: sidesOf(match), at, matchId, score, fouls: match.fouls },
    });
  }
  return withFixtures(state.competition, (fixture) => changed.get(fixture.id) ?? fixture);
}

/** Sets results and appends fixtures in a one-table league, as one change. */
export function updateLeague(
  db: Db,
  { id, rules, results, rows, now }: Listing & { id: number; results: readonly FileResult[] },
): void {
  const sheet = openSheet(db, id);
  const { setup } = sheet.state.competition;
  if (
    setup.teamSize !== null ||
    setup.stages[0]?.kind !== 'round-robin' ||
    sheet.state.stages[0]?.tables.length !== 1
  ) {
    throw refusal(
      'not-a-league',
      `“${setup.name}” is not a league with one table of players.`,
      `„${setup.name}“ ist keine Liga mit einer Tabelle aus Einzelspielern.`,
    );
  }
  const changedRules = withRules(setup.rules, rules);
  if (results.length + rows.length === 0 && JSON.stringify(changedRules) === JSON.stringify(setup.rules)) return;
  const listed = withListed(withFileResults(db, sheet, results, now), rows, registrarOf(db, id), now);
  const text = say(
    `Imported results: ${results.length}, new fixtures: ${rows.length}`,
    `Ergebnisse importiert: ${results.length}, neue Begegnungen: ${rows.length}`,
  );
  const competition = { ...listed, setup: { ...setup, rules: changedRules } };
  applyOrRefuse(db, sheet, { competition, text, replaces: results.map(({ fixtureId }) => fixtureId) }, { now });
}
