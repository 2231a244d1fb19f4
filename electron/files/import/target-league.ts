import { createHash } from 'node:crypto';
import type { ImportRequest } from '../../../core/api/files.ts';
import { checkedName, tidyName } from '../../../core/club/player.ts';
import { Refusal } from '../../../core/refusal.ts';
import { fixturePage } from '../../../core/tournament/views/rounds.ts';
import type { CompetitionView } from '../../../core/tournament/views/types.ts';
import { competitionView } from '../../../db/competitions/queries.ts';
import { openSheet } from '../../../db/competitions/sheet.ts';
import { findCompetitionByName } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { type ImportedFile, lastLeagueFromFileName, leaguesFromBytes } from '../../../db/imports.ts';
import { countedGoals } from '../counted-goals.ts';
import { nameFromFile } from '../name-from-file.ts';
import type { Findings } from '../read/remarks.ts';
import type { Pairing } from './match-fixtures.ts';

export interface StoredPairing extends Pairing {
  readonly id: number;
}

/** The league that a file's results would go into. */
export interface Target {
  readonly name: string;
  readonly file: ImportedFile;
  /** Null when it is still to be created. */
  readonly league: CompetitionView | null;
  readonly fixtures: readonly StoredPairing[];
  /** This very file has filled it before. */
  readonly knowsFile: boolean;
}

/** Other worksheets of one workbook are another file to us. */
function describe({ file, worksheets = [] }: ImportRequest): ImportedFile {
  const chosen = worksheets.toSorted();
  const sha256 = createHash('sha256').update(file.bytes).update(chosen.join('\n')).digest('hex');
  return { fileName: file.name && [file.name, ...chosen].join('\n'), sha256 };
}

function pairingsOf(db: Db, { id, setup }: CompetitionView): StoredPairing[] {
  return fixturePage(openSheet(db, id)).rounds.flatMap(({ fixtures }) =>
    fixtures.flatMap((fixture) => {
      const [home, away] = [fixture.home.name, fixture.away.name];
      const { round, date } = fixture;
      return home && away
        ? { id: fixture.id, home, away, round, date: date ?? undefined, goals: countedGoals(fixture, setup.rules) }
        : [];
    }),
  );
}

const nameTaken = (name: string): Refusal =>
  new Refusal('name-taken', {
    en: `“${name}” is a competition that was drawn in the app, and a file only updates an imported league; choose another name.`,
    de: `„${name}“ wurde in der App ausgelost, und eine Datei aktualisiert nur importierte Ligen; wähle einen anderen Namen.`,
  });

const alreadyImported = (name: string): Refusal =>
  new Refusal('already-imported', {
    en: `This file is already imported as “${name}”, and a second league would count its results twice; use that name, or ask for a copy.`,
    de: `Diese Datei ist schon als „${name}“ importiert, und eine zweite Liga würde ihre Ergebnisse doppelt zählen; nimm diesen Namen oder verlange eine Kopie.`,
  });

export function findTarget(db: Db, request: ImportRequest, findings: Findings): Target {
  const file = describe(request);
  const filledBefore = leaguesFromBytes(db, file.sha256);
  const earlierId = filledBefore[0] ?? lastLeagueFromFileName(db, file.fileName);
  const earlierName = (): string | undefined =>
    earlierId === undefined ? undefined : competitionView(db, earlierId).name;
  const name = tidyName(request.name ?? earlierName() ?? nameFromFile(request.file.name));
  const fresh = { name, file, league: null, fixtures: [], knowsFile: false };
  try {
    const id = findCompetitionByName(db, checkedName(name));
    if (id === undefined && filledBefore.length > 0 && !request.copy) throw alreadyImported(earlierName() ?? '');
    if (id === undefined) return fresh;
    const league = competitionView(db, id);
    if (!league.imported) throw nameTaken(league.name);
    return { name: league.name, file, league, fixtures: pairingsOf(db, league), knowsFile: filledBefore.includes(id) };
  } catch (error) {
    // As a problem, not a refusal: the preview must stay on screen while the name is put right.
    if (!(error instanceof Refusal)) throw error;
    findings.problems.add({ ...error.toData(), row: null });
    return fresh;
  }
}
