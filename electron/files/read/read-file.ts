import { type Content, fileTooLarge, LIMITS, type ReadingOptions } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import { decodeText } from './decode.ts';
import { type Grid, isBlank } from './grid.ts';
import { type Layout, namesBothSides } from './layout.ts';
import { listByCells, listByHeader, readPlayerList } from './player-list.ts';
import { Findings } from './remarks.ts';
import { type ReadFixture, type ResultsTask, readResults } from './results.ts';
import { resultsLayout } from './results-columns.ts';
import { textRows } from './text-rows.ts';

export interface Reading {
  readonly content: Content;
  /** Every player, once. */
  readonly names: readonly string[];
  readonly fixtures: readonly ReadFixture[];
  /** The worksheets that could be read in place of, or with, those that were. */
  readonly worksheets: readonly string[];
  readonly findings: Findings;
}

type Options = Omit<ReadingOptions, 'dates'> & Partial<Pick<ResultsTask, 'dates' | 'pause'>>;

const startsWith = (bytes: Uint8Array, magic: readonly number[]): boolean =>
  magic.every((byte, at) => bytes[at] === byte);
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const COMPOUND_DOCUMENT = [0xd0, 0xcf, 0x11, 0xe0];

async function gridsOf(bytes: Uint8Array, { encoding }: Options, findings: Findings): Promise<Grid[]> {
  if (bytes.length > LIMITS.bytes) throw fileTooLarge();
  if (startsWith(bytes, ZIP)) return (await import('./workbook.ts')).readWorkbook(bytes);
  if (startsWith(bytes, COMPOUND_DOCUMENT)) {
    throw new Refusal('old-workbook', {
      en: 'This is an old XLS workbook or one with a password; save it as XLSX without a password, or as CSV.',
      de: 'Das ist eine alte XLS-Mappe oder eine mit Kennwort; speichere sie als XLSX ohne Kennwort oder als CSV.',
    });
  }
  const { text, assumed } = decodeText(bytes, encoding);
  if (assumed) {
    const en = 'The file is not Unicode and was read as Windows-1252; if names look wrong, choose another encoding.';
    const de =
      'Die Datei ist kein Unicode und wurde als Windows-1252 gelesen; wenn Namen falsch aussehen, wähle eine andere Kodierung.';
    findings.notices.add({ code: 'encoding-assumed', row: null, text: { en, de } });
  }
  return [{ worksheet: null, rows: textRows(text) }];
}

const worksheetsOf = (grids: readonly Grid[]): string[] => grids.flatMap(({ worksheet }) => worksheet ?? []);

/** Several worksheets may be two halves of a season, or two seasons: only the user knows. */
function choose<Source extends { grid: Grid }>(
  sources: readonly Source[],
  wanted: Options['worksheets'],
  findings: Findings,
): Source[] {
  const names = worksheetsOf(sources.map(({ grid }) => grid));
  const [en, de] = [names.map((name) => `“${name}”`).join(', '), names.map((name) => `„${name}“`).join(', ')];
  const unknown = wanted?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new Refusal('unknown-worksheet', {
      en: `The file has no worksheet “${unknown}” to import${en && `, only ${en}`}.`,
      de: `Die Datei hat kein Tabellenblatt „${unknown}“ zum Importieren${de && `, nur ${de}`}.`,
    });
  }
  if (wanted?.length) return sources.filter(({ grid }) => wanted.includes(grid.worksheet ?? ''));
  if (sources.length <= 1) return [...sources];
  const text = {
    en: `Several worksheets could be meant (${en}); choose one or more.`,
    de: `Mehrere Tabellenblätter kommen infrage (${de}); wähle eines oder mehrere.`,
  };
  findings.problems.add({ code: 'worksheet-ambiguous', row: null, text });
  return [];
}

/** A worksheet that lacks a side is reported only when there is no better one. */
function resultSources(grids: readonly Grid[]): { grid: Grid; layout: Layout }[] {
  const sources = grids.flatMap((grid) => {
    const layout = resultsLayout(grid.rows);
    return layout ? [{ grid, layout }] : [];
  });
  const complete = sources.filter(({ layout }) => namesBothSides(layout.columns));
  return complete.length > 0 ? complete : sources;
}

function listSources(grids: readonly Grid[]): Parameters<typeof readPlayerList>[0] {
  const headed = grids.flatMap((grid) => {
    const layout = listByHeader(grid.rows);
    return layout ? [{ grid, layout }] : [];
  });
  return headed.length > 0 ? headed : grids.map((grid) => ({ grid, layout: listByCells(grid.rows) }));
}

const NOTHING_IN_IT = {
  file: { en: 'The file is empty.', de: 'Die Datei ist leer.' },
  results: {
    en: 'The file has a header, but no fixtures below it.',
    de: 'Die Datei hat eine Kopfzeile, aber keine Partien darunter.',
  },
  players: {
    en: 'The file has a header, but no names below it.',
    de: 'Die Datei hat eine Kopfzeile, aber keine Namen darunter.',
  },
};

const noResults = (): Refusal =>
  new Refusal('no-results', {
    en: 'No results were found, since no header names the two sides; put “Home”, “Away” and “Result” above the columns.',
    de: 'Es wurden keine Ergebnisse gefunden, weil keine Kopfzeile die beiden Seiten nennt; schreib „Heim“, „Gast“ und „Ergebnis“ über die Spalten.',
  });

async function readGrids(grids: readonly Grid[], options: Options, findings: Findings): Promise<Reading> {
  const { content, worksheets: wanted, dates, pause = async () => {} } = options;
  const withResults = resultSources(grids);
  const onlyPlayers = content === 'players';
  const lists = grids.filter((grid) => !withResults.some((source) => source.grid === grid));
  if (withResults.length > 0 && !(onlyPlayers && lists.length > 0)) {
    const chosen = choose(withResults, wanted, findings);
    const { fixtures, names } = await readResults(chosen, { dates: onlyPlayers ? 'unused' : dates, findings, pause });
    const worksheets = worksheetsOf(withResults.map(({ grid }) => grid));
    return { content: content ?? 'results', names, fixtures: onlyPlayers ? [] : fixtures, worksheets, findings };
  }
  if (content === 'results') throw noResults();
  const sources = listSources(lists);
  const names = readPlayerList(choose(sources, wanted, findings), findings);
  return {
    content: 'players',
    names,
    fixtures: [],
    worksheets: worksheetsOf(sources.map(({ grid }) => grid)),
    findings,
  };
}

/** Reads results or a player list. What is wrong with the whole file is refused; what is wrong with rows is collected. */
export async function readFile(bytes: Uint8Array, options: Options = {}): Promise<Reading> {
  const findings = new Findings();
  const grids = (await gridsOf(bytes, options, findings)).filter(({ rows }) => !rows.every(isBlank));
  if (grids.length === 0) throw new Refusal('file-empty', NOTHING_IN_IT.file);
  const reading = await readGrids(grids, options, findings);
  if (reading.names.length > 0 || findings.problems.count > 0) return reading;
  throw new Refusal('file-empty', NOTHING_IN_IT[reading.content]);
}
