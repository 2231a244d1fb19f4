import { withScratchClub } from '../scripts/app/scratch-club.ts';
import { atMost, elapsedMs, type Measurement, median } from './measurement.ts';
import { resultsFile } from './result-files/large-file.ts';

const FEW_ROWS = 10_000;
const RUNS = 3;

/** The time from the file's bytes to the stored league, in a new club. */
const importMs = (bytes: Uint8Array): Promise<number> =>
  withScratchClub((call) => elapsedMs(() => call('files.import', { file: { name: 'league.csv', bytes } })));

export async function measure(): Promise<Measurement[]> {
  const [few, many] = [resultsFile(FEW_ROWS), resultsFile(10 * FEW_ROWS)];
  await importMs(few);
  const times: { few: number[]; many: number[] } = { few: [], many: [] };
  for (let run = 0; run < RUNS; run++) {
    times.few.push(await importMs(few));
    times.many.push(await importMs(many));
  }
  const [fewMs, manyMs] = [median(times.few), median(times.many)];
  const detail = `10,000 rows in ${Math.round(fewMs)} ms, 100,000 in ${Math.round(manyMs)} ms; medians of ${RUNS} runs`;
  return [atMost('Import of ten times the rows, times as long', manyMs / fewMs, 12, detail)];
}
