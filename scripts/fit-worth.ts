import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { onAllCores, seedsFrom } from '../bench/cores.ts';
import type { Worth } from '../core/game/opponent/position-worth.ts';
import { PLAIN_SKILLS, type Skill } from '../core/game/opponent/skills.ts';
import { FIRST_GUESS, fitWorth } from './worth/fit.ts';
import { playAlone, type Step } from './worth/self-play.ts';
import { sourceOf } from './worth/source.ts';

const FITTED = new URL('../core/game/opponent/fitted-worth.ts', import.meta.url);

/** The matches of each round. Each round is played by the worth that the one before has found. */
const ROUNDS = [15, 30, 75] as const;
/** No benchmark plays these seeds. */
const FIRST_SEED = 900_000;

async function fit(level: string, skill: Skill): Promise<Worth> {
  const all: Step[] = [];
  let [worth, seed] = [FIRST_GUESS, FIRST_SEED];
  for (const matches of ROUNDS) {
    const orders = seedsFrom(seed, matches).map((each) => ({ skill: { ...skill, worth }, seed: each }));
    const latest = (await onAllCores(import.meta.resolve('./worth/self-play.ts'), playAlone, orders)).flat();
    all.push(...latest);
    [worth, seed] = [fitWorth(latest, all), seed + matches];
    const goals = latest.filter((step) => step.goals !== 0).length;
    console.log(`${level}: ${matches} matches, ${latest.length} turns, ${goals} goals`);
  }
  return worth;
}

await program
  .name('node scripts/fit-worth.ts')
  .description('Lets each plain level play itself, and writes what it finds each position to be worth into the source.')
  .action(async () => {
    const fitted: Record<string, Worth> = {};
    for (const [level, skill] of Object.entries(PLAIN_SKILLS)) fitted[level] = await fit(level, skill);
    writeFileSync(FITTED, sourceOf(fitted));
  })
  .parseAsync();
