import { readFileSync } from 'node:fs';
import { causeOf } from '../../core/refusal.ts';
import { withScratchClub } from '../../scripts/app/scratch-club.ts';

/** `node one-call.ts CALL PATH` passes a file to a call that the command line lacks, and reports a refusal as a command would. */

const [name, path = ''] = process.argv.slice(2);
const bytes = readFileSync(path);

await withScratchClub<unknown>((call) =>
  name === 'safety.restore' ? call(name, { bytes }) : call('players.add', { name: bytes.toString() }),
).catch((error: unknown) => {
  console.error(causeOf(error));
  process.exitCode = 1;
});
