import { join } from 'node:path';
import { LIMITS } from '../core/club/competitions/limits.ts';
import { type HostProcess, withScratchHost } from '../scripts/app/host-process.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { atMost, type Measurement, medianMs } from './measurement.ts';
import { resultsFile } from './result-files/large-file.ts';
import { slowestSave } from './slowest-save.ts';

const [FEW, MANY] = [20, 200];
const LEAGUE_SIZE = 20;

/** Dated leagues of 190 matches each. Every league brings two new members. */
async function addLeagues(call: ScriptCaller, from: number, to: number): Promise<void> {
  for (let league = from; league < to; league++) {
    const names = Array.from({ length: LEAGUE_SIZE }, (_, at) => `Player ${2 * league + at}`);
    const date = new Date(Date.UTC(2020, 0, 7 * league)).toISOString().slice(0, 10);
    const rows = names.flatMap((home, at) =>
      names.slice(at + 1).map((away, other) => `${date},${home},${away},${at % 5}:${other % 4}`),
    );
    await call('files.import', {
      name: `League ${league}`,
      file: { name: '', bytes: Buffer.from(['Date,Home,Away,Result', ...rows].join('\n')) },
    });
  }
}

async function measureOn({ call }: HostProcess, folder: string): Promise<Measurement[]> {
  const publish = (): Promise<unknown> => call('site.publish', { folder: join(folder, 'site'), language: 'de' });
  await addLeagues(call, 0, FEW);
  const small = await medianMs(3, publish);
  await addLeagues(call, FEW, MANY);
  const large = await medianMs(3, publish);
  const fixtureId = (await call('competitions.fixtures', { id: 1 })).rounds[0]?.fixtures[0]?.id ?? 0;
  const publishing = await slowestSave('the larger site', call, fixtureId, publish);
  const file = await withScratchClub(async (other) => {
    const { competitionId } = await other('files.import', {
      name: 'Large',
      file: { name: '', bytes: Buffer.from(resultsFile(LIMITS.handedOver)) },
    });
    return other('handover.export', { id: competitionId ?? 0 });
  });
  const handing = await slowestSave('a hand-over of the largest size, in and out', call, fixtureId, async () => {
    const outcome = await call('handover.import', { file });
    if (outcome.applied) await call('handover.export', { id: outcome.competitionId });
  });
  const detail = `${Math.round(large)} ms over ${Math.round(small)} ms`;
  return [
    atMost('A site of 38,000 matches over one of 3,800; medians of three', large / small, 12, detail),
    publishing,
    handing,
  ];
}

export const measure = (): Promise<Measurement[]> => withScratchHost(measureOn);
