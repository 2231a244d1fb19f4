import type { InputOf } from '../core/api/contract.ts';
import { LIMITS } from '../core/club/competitions/limits.ts';
import { createRandom } from '../core/random.ts';
import { withScratchClub } from '../scripts/app/scratch-club.ts';
import type { ScriptCaller } from '../scripts/app/script-caller.ts';
import { numberedNames, saveOnTables } from './competitions.ts';
import { atMost, elapsedMs, type Measurement, median } from './measurement.ts';

type Stages = InputOf<'competitions.create'>['stages'];

const CLUBS = 15;
/** The index of the field whose players belong to clubs. */
const WITH_CLUBS = 1;
const FORMATS: Readonly<Record<string, Stages>> = {
  '256 groups': [
    { kind: 'round-robin', groups: 256 },
    { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } },
  ],
  'a knockout': [{ kind: 'knockout' }],
  'Swiss rounds': [{ kind: 'swiss', rounds: 7 }],
};

/** Creates a competition that is ready to be drawn, with everyone on the entry list and present. */
async function entered(call: ScriptCaller, name: string, entrants: number[], stages: Stages): Promise<number> {
  const { id } = await call('competitions.create', {
    name,
    entrants,
    stages,
    seeding: 'listed',
    entryTerms: {},
    hall: { tables: Array(LIMITS.tables).fill('real') },
    schedule: { start: '10:00', breaks: [{ at: '13:00', minutes: 45 }] },
  });
  await call('entries.mark', { id, entrantIds: entrants.map((_, at) => at + 1), present: true });
  return id;
}

async function measureIn(call: ScriptCaller): Promise<Measurement[]> {
  const random = createRandom(1);
  const field = async (prefix: string, clubOf: () => string | null): Promise<number[]> => {
    const people = numberedNames(LIMITS.entrants, prefix).map((name) => ({ name, club: clubOf() }));
    return (await call('players.ensure', { people })).map(({ id }) => id);
  };
  const fields = [await field('Alone', () => null), await field('Member', () => `Club ${random.integer(1, CLUBS)}`)];
  const measurements: Measurement[] = [];
  for (const [format, stages] of Object.entries(FORMATS)) {
    const draws: number[][] = [[], []];
    const saves: number[] = [];
    let clashes = 0;
    for (let run = 0; run < 3; run++) {
      for (const [kind, entrants] of fields.entries()) {
        const id = await entered(call, format, entrants, stages);
        draws[kind]?.push(await elapsedMs(() => call('competitions.draw', { id })));
        clashes += (await call('competitions.get', { id })).stages[0]?.clashes.length ?? 0;
        if (kind === WITH_CLUBS) saves.push(...(await saveOnTables(call, id, 7)));
        await call('competitions.delete', { id });
      }
    }
    const [plain = 0, apart = 0] = draws.map(median);
    const detail = `${apart.toFixed(0)} ms over ${plain.toFixed(0)} ms; ${clashes} clashes`;
    measurements.push(
      atMost(`Drawing ${format} for 2,048 from ${CLUBS} clubs, over the same without clubs`, apart / plain, 5, detail),
      atMost(`Saving a result in ${format} of 2,048 on 512 tables, ms`, median(saves), 100),
    );
  }
  return measurements;
}

export const measure = (): Promise<Measurement[]> => withScratchClub(measureIn);
