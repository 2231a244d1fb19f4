import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callerOf } from '../../core/api/caller.ts';
import { createRandom } from '../../core/random.ts';
import { Club } from '../../db/club.ts';
import { createDispatch } from '../../electron/handlers/dispatch.ts';
import { atMost, type Measurement, percentile } from './measurement.ts';

const FEW_ROWS = 10_000;
const ROWS_A_PLAYER = 50;
const RUNS = 3;

/** A German spreadsheet's CSV, in which the players grow with the rows: 2,000 for 100,000. */
function resultsFile(rows: number): Uint8Array {
  const random = createRandom(rows);
  const players = rows / ROWS_A_PLAYER;
  const perRound = players / 2;
  const lines = Array.from({ length: rows / perRound }, (_, round) => {
    const order = random.shuffled(Array.from({ length: players }, (_, player) => `Jörg Müller ${player}`));
    const date = new Date(Date.UTC(2024, 0, 1 + round)).toLocaleDateString('de');
    return Array.from(
      { length: perRound },
      (_, at) =>
        `${round + 1};${date};${order[2 * at]};${order[2 * at + 1]};${random.integer(0, 9)}:${random.integer(0, 9)}`,
    );
  });
  return new TextEncoder().encode(['Spieltag;Datum;Heim;Gast;Ergebnis', ...lines.flat()].join('\r\n'));
}

/** From the file's bytes to the committed league, in a fresh club. */
async function importMs(bytes: Uint8Array): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-bench-'));
  const club = await Club.open(folder);
  try {
    const call = callerOf(createDispatch(club, { emit: () => {}, log: console.error }));
    const start = performance.now();
    await call('files.import', { file: { name: 'league.csv', bytes } });
    return performance.now() - start;
  } finally {
    club.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function measure(): Promise<Measurement[]> {
  const [few, many] = [resultsFile(FEW_ROWS), resultsFile(10 * FEW_ROWS)];
  await importMs(few);
  const times: { few: number[]; many: number[] } = { few: [], many: [] };
  for (let run = 0; run < RUNS; run++) {
    times.few.push(await importMs(few));
    times.many.push(await importMs(many));
  }
  const [fewMs, manyMs] = [percentile(times.few, 0.5), percentile(times.many, 0.5)];
  const detail = `10,000 rows in ${Math.round(fewMs)} ms, 100,000 in ${Math.round(manyMs)} ms; medians of ${RUNS} runs`;
  return [atMost('Import of ten times the rows, times as long', manyMs / fewMs, 12, detail)];
}
