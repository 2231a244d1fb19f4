/** `node record.ts ROOT` writes down what the checkout of release 1 at ROOT offers. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { offeredBy } from './offered.ts';
import { runProgram } from './release-1-program.ts';

const root = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), 'tipp-club-'));
const offered = await offeredBy(root, await runProgram(root, folder));
writeFileSync(join(import.meta.dirname, 'release-1.json.gz'), gzipSync(JSON.stringify(offered, null, 1)));
rmSync(folder, { recursive: true });
