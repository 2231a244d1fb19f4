import { readFileSync } from 'node:fs';
import { causeOf } from '../../core/refusal.ts';
import { withScratchClub } from '../../scripts/app/scratch-club.ts';

/** A program that gives a file to a call which has no command, and ends as the command line would. */

const [name, path = ''] = process.argv.slice(2);
const bytes = readFileSync(path);

await withScratchClub<unknown>((call) =>
  name === 'safety.restore' ? call(name, { bytes }) : call('players.add', { name: bytes.toString() }),
).catch((error: unknown) => {
  console.error(causeOf(error));
  process.exitCode = 1;
});
