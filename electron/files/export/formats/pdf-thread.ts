import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { Refusal } from '../../../../core/refusal.ts';
import type { Block, ExportDocument } from '../document.ts';
import { drawPdf, type Printable } from './pdf.ts';

/** About 250 pages, and nobody pins up more. */
const MOST_ROWS = 10_000;
/** Fewer are laid out in less time than a thread takes to start. */
const FEWEST_CELLS_FOR_A_THREAD = 1_500;

const rowsOf = (blocks: readonly Block[]): { cells: readonly unknown[] }[] =>
  blocks
    .flatMap((block) => ('tables' in block ? block.tables : 'table' in block ? block.table : []))
    .flatMap(({ rows }) => rows);

const tooLong = (): Refusal =>
  new Refusal('too-long-for-pdf', {
    en: `That is more than the ${MOST_ROWS.toLocaleString('en')} rows a PDF takes; choose a shorter sheet, or another format.`,
    de: `Das sind mehr als die ${MOST_ROWS.toLocaleString('de')} Zeilen, die in ein PDF passen; wähle ein kürzeres Blatt oder ein anderes Format.`,
  });

/** The thread runs this very module, which is found the same way in the source and in a bundle. */
export async function drawOnThread(printable: Printable): Promise<Uint8Array> {
  const [bytes] = await once(new Worker(new URL(import.meta.url), { workerData: { printable } }), 'message');
  return bytes;
}

if (workerData?.printable) void drawPdf(workerData.printable).then((bytes) => parentPort?.postMessage(bytes));

/** Laying out many pages takes seconds, in which the hall must still be able to enter results. */
export async function pdfBytes(document: ExportDocument): Promise<Uint8Array> {
  const parts = document.parts.map(({ title, blocks }) => ({ title, blocks: blocks?.() ?? [] }));
  const rows = rowsOf(parts.flatMap(({ blocks }) => blocks));
  if (rows.length > MOST_ROWS) throw tooLong();
  const printable = { ...document, parts };
  if (rows.reduce((sum, { cells }) => sum + cells.length, 0) < FEWEST_CELLS_FOR_A_THREAD) return drawPdf(printable);
  // Where no thread can start, a pause is better than no PDF; any other fault shows again here.
  return drawOnThread(printable).catch(() => drawPdf(printable));
}
