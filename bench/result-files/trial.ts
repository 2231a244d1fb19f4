import { writeOds, writeXlsx } from 'hucre';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { createRandom, type Random } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { inWords } from '../../core/text/translate.ts';
import { convertResults } from '../../files/import/convert-results.ts';
import { type Cells, chat, crossTable, json, styleOf, table } from './layouts.ts';
import { chance, type KnownMatch, knownMatches, knownTable, pick } from './matches.ts';

/** `asked` means that a problem or a question stopped the import, and `misspelt` that the file was read in the wrong code page. */
export type TrialOutcome = 'right' | 'asked' | 'misspelt' | 'silently different';

function encoded(random: Random, text: string): Uint8Array {
  const saved = chance(random, 0.5) ? text.replaceAll('\n', '\r\n') : text;
  const isWestern = iconv.decode(iconv.encode(saved, 'windows-1252'), 'windows-1252') === saved;
  const encoding = pick(random, ['utf-8', 'utf-8', 'utf-16le', isWestern ? 'windows-1252' : 'utf-8']);
  return iconv.encode(saved, encoding, { addBOM: encoding === 'utf-16le' || chance(random, 0.3) });
}

function separated(random: Random, rows: Cells): string {
  const width = chance(random, 0.5) ? Math.max(...rows.map(({ length }) => length)) : 0;
  const padded = rows.map((row) => Array.from({ length: Math.max(width, row.length, 1) }, (_, at) => row[at] ?? ''));
  return Papa.unparse(padded, {
    delimiter: pick(random, [',', ';', ';', '\t']),
    quotes: chance(random, 0.1),
    newline: '\n',
  });
}

async function written(random: Random, known: readonly KnownMatch[]): Promise<Uint8Array> {
  const [style, lot] = [styleOf(random), random.next()];
  if (lot < 0.25) return encoded(random, chat(random, style, known).join('\n'));
  if (lot < 0.32) return Buffer.from(JSON.stringify(json(random, known), null, 1));
  const isWorkbook = chance(random, 0.12);
  const rows = lot < 0.42 ? crossTable(random, style, known) : table(random, style, known, isWorkbook);
  if (!isWorkbook) return encoded(random, separated(random, rows));
  return pick(random, [writeXlsx, writeOds])({ sheets: [{ name: 'Liga', rows }] });
}

/** Writes known results in a layout that the seed picks, and compares the table that the app makes of the file with the true one. */
export async function trial(seed: number): Promise<{ outcome: TrialOutcome; bytes: Uint8Array; detail: string }> {
  const random = createRandom(seed);
  const known = knownMatches(random);
  const bytes = await written(random, known);
  try {
    const { written: file, notices } = await convertResults(
      { name: '', bytes },
      { rules: {} },
      { sheet: 'everything', format: 'json', language: 'en' },
    );
    const standings: Record<string, unknown>[] = JSON.parse(Buffer.from(file.bytes).toString()).standings;
    const lines = standings
      .map((row) => [row.name, row.played, row.won, row.drawn, row.lost, row.goals_for, row.goals_against].join(' '))
      .sort();
    if (lines.join() === knownTable(known).join()) return { outcome: 'right', bytes, detail: '' };
    const codePage = inWords(notices.listed.find(({ code }) => code === 'encoding-assumed')?.text, 'en');
    if (codePage && !codePage.includes('1252')) return { outcome: 'misspelt', bytes, detail: codePage };
    return {
      outcome: 'silently different',
      bytes,
      detail: lines.filter((line) => !knownTable(known).includes(line)).join(', '),
    };
  } catch (error) {
    if (error instanceof Refusal) return { outcome: 'asked', bytes, detail: error.code };
    throw error;
  }
}
