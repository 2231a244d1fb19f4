import { ROLES_IN } from '../../../core/files/headings.ts';
import { mayBeOurHeader } from '../../../core/files/our-headings.ts';
import {
  type CodePage,
  type ColumnsPreview,
  type FileContent,
  fileTooLarge,
  LIMITS,
  type ReadingOptions,
  type SavedColumns,
} from '../../../core/files/reading.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { joined, type Phrase, phrase } from '../../../core/text/phrase.ts';
import { machineZone } from '../../../core/time-zone.ts';
import { columnsPreview, layoutKey, savedColumnsOf } from './chosen-columns.ts';
import { type Decoded, decodeText } from './decode.ts';
import { Findings } from './findings.ts';
import { type Grid, isBlank, seemsOurs } from './grid.ts';
import { jsonGrids, looksLikeJson } from './json-grids.ts';
import { type ColumnLayout, namesBothSides } from './layout.ts';
import { playersIn } from './pairs.ts';
import { type ReadPerson, readPlayerList } from './player-list.ts';
import type { Sides } from './read-fixture.ts';
import { type ResultsTask, readResults } from './results.ts';
import { mayHoldResults, type SourceOptions, type Sources, sourcesIn } from './sources.ts';
import { textGrid } from './text-rows.ts';

export interface Reading extends Sides {
  readonly content: FileContent;
  /** Only for a list of players. */
  readonly people?: readonly ReadPerson[];
  /** Only where no fixtures are read: the names that stand where a heading would. */
  readonly headings?: ReadonlySet<string>;
  readonly stems: Grid['stems'];
  /** True for one of our own exports, whose names need no question. */
  readonly isOurs: boolean;
  readonly mayBeOurs: boolean;
  /** All worksheets that could be read, for the user to choose from. */
  readonly worksheets: readonly string[];
  /** Null while the worksheet is still to be chosen. */
  readonly table: ColumnsPreview | null;
  /** The user's choice of columns for each layout. Null removes the choice that was remembered. */
  readonly choices: ReadonlyMap<string, SavedColumns | null>;
  /** The detected code page of a text that is not Unicode. */
  readonly codePage: CodePage | null;
  readonly findings: Findings;
}

type Options = Omit<ReadingOptions, 'dates'> & SourceOptions & Partial<Pick<ResultsTask, 'dates' | 'zone' | 'pause'>>;

/** The user can put these right by choosing columns. They become problems, so that the preview can show the columns. */
const ABOUT_COLUMNS = ['no-results', 'no-header', 'column-missing', 'column-repeated', 'doubles'];

const startsWith = (bytes: Uint8Array, magic: readonly number[]): boolean =>
  magic.every((byte, at) => bytes[at] === byte);
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const COMPOUND_DOCUMENT = [0xd0, 0xcf, 0x11, 0xe0];

export async function gridsOf(
  bytes: Uint8Array,
  { encoding, content, keepsZeros }: Options & { readonly keepsZeros?: boolean },
): Promise<{ all: Grid[] } & Omit<Decoded, 'text'>> {
  if (bytes.length > LIMITS.bytes) throw fileTooLarge();
  const isArchive = startsWith(bytes, ZIP);
  if (isArchive || startsWith(bytes, COMPOUND_DOCUMENT))
    return { all: await (await import('./workbook.ts')).readWorkbook(bytes, isArchive, keepsZeros) };
  const { text, ...guess } = decodeText(bytes, encoding);
  if (/^\s*<(?:\?xml|!doctype|html|table)\b/i.test(text.slice(0, 200))) throw refusal('not-a-table/markup');
  return { all: looksLikeJson(text) ? jsonGrids(text) : [textGrid(text, content === 'results')], ...guess };
}

const codePageName = (page: CodePage): Phrase => phrase(`files:import.how.encodings.${page}`);

const worksheetsOf = (grids: readonly Grid[]): string[] => grids.flatMap(({ worksheet }) => worksheet ?? []);

/** Several worksheets may be two halves of a season, or two seasons: only the user knows. */
function choose<Source extends { grid: Grid }>(
  sources: readonly Source[],
  wanted: Options['worksheets'],
  findings: Findings,
): Source[] {
  const names = worksheetsOf(sources.map(({ grid }) => grid));
  const quoted = joined(
    names.map((text) => phrase('imports:quoted', { text })),
    ', ',
  );
  const name = wanted?.find((one) => !names.includes(one));
  if (name !== undefined)
    throw refusal(names.length > 0 ? 'unknown-worksheet/others' : 'unknown-worksheet', { name, names: quoted });
  if (wanted?.length) return sources.filter(({ grid }) => wanted.includes(grid.worksheet ?? ''));
  if (sources.length <= 1) return [...sources];
  findings.problem(null, 'worksheet-ambiguous', { names: quoted });
  return [];
}

/** It names the suggested columns, if there are any for results. */
function noHeader({ columns }: ColumnLayout, content: Options['content']): Refusal {
  const key = content === 'results' ? 'no-results' : 'no-header';
  if (!namesBothSides(columns)) return refusal(key);
  const roles = ROLES_IN.results.filter((role) => columns[role] !== undefined);
  const inOrder = roles.toSorted((a, b) => (columns[a] ?? 0) - (columns[b] ?? 0));
  const width = Math.max(...roles.map((role) => columns[role] ?? 0)) + 1;
  const example = Array.from({ length: width }, (_, at) => roles.find((role) => columns[role] === at) ?? '-').join();
  const suggested = joined(
    inOrder.map((role) => phrase(`imports:roles.${role}`)),
    ', ',
  );
  return new Refusal(key, phrase('imports:suggested', { roles: suggested, example }));
}

async function readSources(
  { holds, candidates }: Sources,
  { content, dates, zone = machineZone(), mirrored, pause = async () => {} }: Options,
  findings: Findings,
): Promise<Pick<Reading, 'names' | 'pairs' | 'people' | 'headings' | 'fixtures'>> {
  const sources = candidates.map((source) => ({
    ...source,
    worksheet: candidates.length > 1 ? source.grid.worksheet : null,
  }));
  const layouts = candidates.map(({ layout }) => layout);
  const unknown = layouts.find(({ basis }) => basis === 'unknown');
  if (unknown) throw noHeader(unknown, content);
  if (layouts.some(({ basis }) => basis === 'remembered')) findings.notice(null, 'columns-remembered');
  for (const { grid, worksheet } of sources) findings.open(grid, worksheet);
  if (holds === 'results') {
    const isForNames = content === 'players';
    const sides = await readResults(sources, {
      dates: isForNames ? 'unused' : dates,
      mirrored: isForNames ? false : mirrored,
      zone,
      findings,
      pause,
    });
    return isForNames ? { names: playersIn(sides.names, sides.pairs), headings: new Set(), fixtures: [] } : sides;
  }
  const lacksName = layouts.some(
    ({ columns }) => (columns.name ?? columns.firstName ?? columns.lastName) === undefined,
  );
  if (lacksName || content === 'results')
    throw refusal('column-missing', { role: phrase(`imports:roles.${lacksName ? 'name' : 'home'}`) });
  const { people, headings } = readPlayerList(sources, findings);
  return { names: [...new Set(people.map(({ name }) => name))], people, headings, fixtures: [] };
}

/** Reads results or a player list. A file that cannot be read at all is refused; other faults become problems. */
export async function readFile(bytes: Uint8Array, options: Options = {}): Promise<Reading> {
  const findings = new Findings(options.answers, options.content !== 'players');
  const { all, detected = null, rivals } = await gridsOf(bytes, options);
  if (rivals) {
    const [one, other] = rivals;
    const pages = { onePage: codePageName(one.page), otherPage: codePageName(other.page) };
    findings.problem(null, 'encoding-ambiguous', { one: one.word, other: other.word, ...pages });
  } else if (detected) findings.notice(null, 'encoding-assumed', { encoding: codePageName(detected) });
  const grids = all.filter(({ rows }) => !rows.every(isBlank));
  if (grids.length === 0) throw refusal('file-empty');
  const { holds, candidates } = sourcesIn(grids, options);
  const chosen = choose(candidates, options.worksheets, findings);
  const passedOver = grids.filter((grid) => !grid.isOurs && !candidates.some((source) => source.grid === grid));
  for (const grid of passedOver) {
    const name = grid.worksheet ?? '';
    if (holds === 'results' && !options.worksheets?.length && mayHoldResults(grid))
      findings.doubt(null, 'skipped-results/worksheet', { name });
    else findings.notice(null, 'worksheet-skipped', { name });
  }
  const [first] = chosen;
  const reading = {
    content: options.content ?? holds,
    worksheets: worksheetsOf(candidates.map(({ grid }) => grid)),
    table: first ? columnsPreview(first.grid, first.layout, holds) : null,
    choices: new Map(
      options.columns &&
        chosen.map(({ grid, layout }) => [layoutKey(grid), layout.basis === 'chosen' ? savedColumnsOf(layout) : null]),
    ),
    codePage: detected,
    stems: first?.grid.stems,
    isOurs: chosen.every(({ grid }) => seemsOurs(grid)),
    mayBeOurs: chosen.every(({ grid }) => mayBeOurHeader(grid.rows[0])),
    findings,
  };
  try {
    const read = await readSources({ holds, candidates: chosen }, options, findings);
    findings.noteTheRest();
    if (read.names.length === 0 && findings.problems.count === 0) throw refusal(`file-empty/${reading.content}`);
    return { ...reading, ...read };
  } catch (error) {
    const canBeAsked =
      error instanceof Refusal &&
      (ABOUT_COLUMNS.includes(error.code) || (error.code === 'file-empty' && first?.layout.basis !== 'header'));
    if (!canBeAsked) throw error;
    findings.refused(error);
    return { ...reading, names: [], fixtures: [] };
  }
}
