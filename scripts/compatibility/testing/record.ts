/** `node record.ts ROOT` writes down what the checkout of release 1 at ROOT offers. */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withScratchFolder } from '../../app/scratch-folder.ts';
import { offeredBy } from './offered.ts';
import { runProgram } from './release-1-program.ts';

const root = resolve(process.argv[2]);
const offered = await offeredBy(root, await withScratchFolder((folder) => runProgram(root, folder)));
writeFileSync(join(import.meta.dirname, 'release-1.json.gz'), gzipSync(JSON.stringify(offered, null, 1)));
