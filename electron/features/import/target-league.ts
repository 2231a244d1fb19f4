import { createHash } from 'node:crypto';
import type { ImportRequest } from '../../../core/api/files.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import { checkedName, MAX_NAME_LENGTH, nameKey, tidyName } from '../../../core/club/people/player.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { findEventByName } from '../../../db/competitions/events.ts';
import { findCompetitionByName } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { type ImportedFile, lastLeagueFromFileName, leaguesFromBytes } from '../../../db/imports.ts';
import type { StoredPairing, TargetLeague } from '../../../files/import/plan/league-plan.ts';
import { nameFromFile } from '../../../files/import/plan/name-from-file.ts';
import { startOfNextSeason } from '../../../files/import/plan/next-season.ts';
import { pairingOf } from '../../../files/import/plan/pairing.ts';
import type { Reading } from '../../../files/import/read/read-file.ts';
import { competitionSummary, competitionView } from '../competitions/views.ts';

const setsOf = ({ answers }: ImportRequest): string[] => answers?.only?.map(({ value }) => tidyName(value)) ?? [];

/** Different worksheets of one workbook, and different sets of its rows, count as different files. */
function describe(request: ImportRequest): ImportedFile {
  const { file, worksheets = [] } = request;
  const chosen = [...worksheets.toSorted(), ...setsOf(request).map(nameKey).sort()];
  const sha256 = createHash('sha256').update(file.bytes).update(chosen.join('\n')).digest('hex');
  return { fileName: file.name && [file.name, ...chosen].join('\n'), sha256 };
}

const pairingsOf = (db: Db, { id, setup }: CompetitionView): StoredPairing[] =>
  fixturePage(loadData(db, id))
    .rounds.flatMap(({ fixtures }) => fixtures.filter(({ home, away }) => home.name && away.name))
    .map((fixture) => ({ id: fixture.id, ...pairingOf(fixture, setup.rules) }));

/** "Liga 2025" is followed by "Liga 2026", and "Liga" by that too. */
function nextSeasonName(db: Db, last: string, start: string): string {
  const stem = last.replace(/\s*\d{4}(?:[/–-]\d{2,4})?$/, '').slice(0, MAX_NAME_LENGTH - start.length - 1);
  const names = [start.slice(0, 4), start].map((when) => tidyName(`${stem} ${when}`));
  return names.find((name) => findCompetitionByName(db, name) === undefined) ?? '';
}

export function findTarget(
  db: Db,
  request: ImportRequest,
  { fixtures: rows, findings }: Reading,
): TargetLeague & { file: ImportedFile } {
  const file = describe(request);
  const filledBefore = leaguesFromBytes(db, file.sha256);
  const earlierId = filledBefore[0] ?? lastLeagueFromFileName(db, file.fileName);
  const earlierName = (): string | undefined =>
    earlierId === undefined ? undefined : competitionView(db, earlierId).name;
  // Each set gets a name of its own, so that the second does not update the league of the first.
  const usual = [nameFromFile(request.file.name), ...setsOf(request)].join(' ').slice(0, MAX_NAME_LENGTH);
  const name = tidyName(request.name ?? earlierName() ?? usual);
  const fresh = { name, file, league: null, fixtures: [], knowsFile: false };
  try {
    const id = findCompetitionByName(db, checkedName(name));
    const main = id === undefined && findEventByName(db, name);
    if (main) throw refusal('name-taken/event', { name, main: competitionSummary(db, main).name });
    if (id === undefined && filledBefore.length > 0 && !request.copy)
      throw refusal('already-imported', { name: earlierName() ?? '' });
    if (id === undefined) return fresh;
    const league = competitionView(db, id);
    if (careerOfCompetition(db, id) !== null) throw refusal('name-taken/competition', { name: league.name });
    if (league.status === 'entries') throw refusal('name-taken/undrawn', { name: league.name });
    if (!league.imported) return { ...fresh, name: league.name, league };
    const fixtures = pairingsOf(db, league);
    const isKnown = filledBefore.includes(id);
    const start = isKnown || request.sameSeason ? undefined : startOfNextSeason(rows, fixtures);
    // With other columns or other answers about its scores, the same file gives other results.
    const isReadAnew =
      request.columns ||
      request.answers?.['score-order'] ||
      request.answers?.annulled ||
      request.answers?.marks?.length;
    if (!start) return { name: league.name, file, league, fixtures, knowsFile: isKnown && !isReadAnew };
    if (request.name !== undefined) throw refusal('next-season', { name: league.name, start });
    findings.notice(null, 'next-season', { name: league.name, start });
    return { ...fresh, name: nextSeasonName(db, league.name, start) };
  } catch (error) {
    // Recorded as a problem, so that the preview stays on screen while the user corrects the name.
    if (!(error instanceof Refusal)) throw error;
    findings.refused(error);
    return fresh;
  }
}
