import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LIMITS } from '../core/files/reading.ts';
import { type HostProcess, OWN_SCRIPT, withScratchHost } from '../scripts/app/host-process.ts';
import type { Measurement } from './measurement.ts';
import { resultsFile } from './result-files/large-file.ts';
import { slowestSave } from './slowest-save.ts';

/** An import at the row limit and a hand-over each store very much in one transaction, so a save may wait longer. */
const MOST_DURING_A_LONG_WRITE_MS = 2_000;

async function measureOn({ call }: HostProcess, folder: string): Promise<Measurement[]> {
  const small = await call('files.import', {
    name: 'Small',
    file: { name: '', bytes: Buffer.from('Anna - Ben 1:0') },
  });
  const { rounds } = await call('competitions.fixtures', { id: small.competitionId ?? 0 });
  const fixtureId = rounds[0]?.fixtures[0]?.id ?? 0;
  const during = (name: string, work: () => Promise<unknown>, mostMs?: number): Promise<Measurement> =>
    slowestSave(name, call, fixtureId, work, mostMs);
  const path = join(folder, 'large.csv');
  writeFileSync(path, resultsFile(LIMITS.rows));
  const importLarge = (): Promise<unknown> =>
    promisify(execFile)(process.execPath, [OWN_SCRIPT, 'import', path, '--name', 'Large', '--data', folder]);
  const importing = await during(
    'a 200,000-row import from the command line',
    importLarge,
    MOST_DURING_A_LONG_WRITE_MS,
  );
  const id = (await call('competitions.list')).find(({ name }) => name === 'Large')?.id ?? 0;
  let file = { name: '', bytes: new Uint8Array() as Uint8Array };
  const exporting = await during('its export as XLSX in the app', async () => {
    file = await call('files.export', {
      subject: { kind: 'competition', id },
      sheet: 'results',
      format: 'xlsx',
      language: 'de',
    });
  });
  const again = await during('the import of that workbook in the app', async () => {
    const { league } = await call('files.import', { file, name: 'Large' });
    if (league?.effects.unchanged !== LIMITS.rows) throw new Error('The workbook did not come back as it was written.');
  });
  const people = Array.from({ length: LIMITS.players }, (_, at) => `Guest ${at},Club ${at % 300},Open,${at + 1}`);
  const bytes = Buffer.from(['Name,Club,Category,Ranking', ...people].join('\n'));
  const listing = await during('the import of 10,000 people in the app', () =>
    call('files.import', { file: { name: '', bytes } }),
  );
  const handing: Measurement[] = [];
  for (const size of [12, 37]) {
    const [played, matches] = [join(folder, 'played.tippevent'), (size * (size - 1)).toLocaleString('en')];
    await promisify(execFile)(process.execPath, [join(import.meta.dirname, 'played-league.ts'), played, String(size)]);
    const request = { file: { name: '', bytes: readFileSync(played) } };
    const handOver = async (): Promise<void> => {
      await call('handover.preview', request);
      const outcome = await call('handover.import', request);
      if (outcome.applied) await call('handover.export', { id: outcome.competitionId });
    };
    const name = `a hand-over of ${matches} matches played on screen: its preview, in and out`;
    handing.push(await during(name, handOver, MOST_DURING_A_LONG_WRITE_MS));
  }
  return [importing, exporting, again, listing, ...handing];
}

export const measure = (): Promise<Measurement[]> => withScratchHost(measureOn);
