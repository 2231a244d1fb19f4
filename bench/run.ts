import { readdirSync } from 'node:fs';
import { Argument, program } from 'commander';
import type { Measurement } from './measurement.ts';

/** Each `NAME.bench.ts` in this folder is one part, and exports `measure`. */
interface Part {
  measure(): Promise<Measurement[]>;
}

const SUFFIX = '.bench.ts';
const parts = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const line = ({ name, value, target, met, detail }: Measurement): string =>
  `${met ? 'met   ' : 'MISSED'}  ${name}: ${value} (target: ${target})${detail ? ` [${detail}]` : ''}`;

await program
  .name('npm run bench --')
  .addArgument(new Argument('[parts...]', 'the parts to run; all by default').choices(parts))
  .option('--json', 'print one array of {name, value, target, met}')
  .action(async (chosen: string[], { json }: { json?: boolean }) => {
    const all: Measurement[] = [];
    for (const name of chosen.length > 0 ? chosen : parts) {
      console.error(`Measuring ${name}…`);
      const part: Part = await import(`./${name}${SUFFIX}`);
      const measurements = await part.measure();
      all.push(...measurements);
      if (!json) console.log(measurements.map(line).join('\n'));
    }
    if (json) console.log(JSON.stringify(all, null, 2));
  })
  .parseAsync();
