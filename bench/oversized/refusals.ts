import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OWN_SCRIPT } from '../../scripts/app/host-process.ts';
import { withScratchFolder } from '../../scripts/app/scratch-folder.ts';
import { atMost, type Measurement } from '../measurement.ts';
import { OVERSIZED, OVERSIZED_BACKUPS, OVERSIZED_NAMES } from './files.ts';

const MOST_SECONDS = 5;
const MOST_MEGABYTES = 1_000;
const ONE_CALL = join(import.meta.dirname, 'one-call.ts');
/** Makes each process print its peak memory and processor time on exit. One that runs out of memory prints nothing. */
const REPORT = `process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error('usage', maxRSS / 1024, (userCPUTime + systemCPUTime) / 1e6);
})`;

/** Runs a program with its heap capped. It must refuse the file in one sentence, and its total memory must stay under the cap too. */
function refusal(path: string, words: readonly string[]): Measurement {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT)}`;
  const env = { ...process.env, NODE_OPTIONS: `--max-old-space-size=${MOST_MEGABYTES} ${preload}` };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...words, path], { env, encoding: 'utf8', timeout: 60_000 });
  const seconds = (performance.now() - start) / 1000;
  const usages = [...stderr.matchAll(/^usage (\S+) (\S+)$/gm)];
  const [megabytes = 0, processor = 0] = [1, 2].map((at) => Math.max(0, ...usages.map((usage) => Number(usage[at]))));
  const sentence = stderr.replace(/^usage .*$/gm, '').trim();
  const isSentence = status === 1 && /^.{10,400}\.$/.test(sentence) && !/went wrong/i.test(sentence);
  const detail = `${Math.ceil(statSync(path).size / 1000)} kB; ${megabytes.toFixed(0)} MB at most; ${processor.toFixed(1)} s of processor; ${sentence.slice(0, 80)}`;
  const timed = atMost(`Refusing ${basename(path)}, s`, seconds, MOST_SECONDS, detail);
  return {
    ...timed,
    target: `${timed.target}, in a sentence and within ${MOST_MEGABYTES} MB`,
    met: timed.met && isSentence && megabytes > 0 && megabytes <= MOST_MEGABYTES,
  };
}

export const oversizedFiles = (): Promise<Measurement[]> =>
  withScratchFolder(async (folder) => {
    execFileSync(process.execPath, [join(import.meta.dirname, 'files.ts'), folder]);
    const each = (files: object, ...words: string[]): Measurement[] =>
      Object.keys(files).map((name) => refusal(join(folder, name), words));
    return [
      ...each(OVERSIZED, OWN_SCRIPT, 'import', '--name', 'Liga', '--data', join(folder, 'club')),
      ...each(OVERSIZED_BACKUPS, ONE_CALL, 'safety.restore'),
      ...each(OVERSIZED_NAMES, ONE_CALL, 'players.add'),
    ];
  });
