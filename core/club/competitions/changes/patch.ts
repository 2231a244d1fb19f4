import { z } from 'zod';
import type { Competition, Fixture, FixtureId } from '../competition.ts';
import { decisionSchema, drawSchema, entryListSchema, fixtureSchema } from '../competition.ts';
import { entrantSchema } from '../entrant.ts';
import type { Fact } from '../fact.ts';
import { setupSchema } from '../setup.ts';

const PARTS = ['setup', 'entrants', 'entryList', 'draws', 'decisions'] as const;

/** The way from one version of a competition to another: the parts that differ, and the new or changed fixtures. */
export const patchSchema = z.object({
  setup: setupSchema.optional(),
  entrants: z.array(entrantSchema).optional(),
  entryList: entryListSchema.optional(),
  draws: z.array(drawSchema.nullable()).optional(),
  decisions: z.array(decisionSchema).optional(),
  fixtures: z.array(fixtureSchema),
  removed: z.array(z.number()),
});
export type Patch = Partial<Pick<Competition, (typeof PARTS)[number]>> &
  Pick<Fact<typeof patchSchema>, 'fixtures' | 'removed'>;

/** Parts are compared by identity, since nothing is changed in place. Both lists of fixtures must be sorted by id. */
export function patchBetween(from: Competition, to: Competition): Patch {
  const fixtures: Fixture[] = [];
  const removed: FixtureId[] = [];
  let at = 0;
  const dropBefore = (id: number): void => {
    for (let old = from.fixtures[at]; old && old.id < id; old = from.fixtures[++at]) removed.push(old.id);
  };
  for (const fixture of to.fixtures) {
    dropBefore(fixture.id);
    if (from.fixtures[at] !== fixture) fixtures.push(fixture);
    if (from.fixtures[at]?.id === fixture.id) at++;
  }
  dropBefore(Number.POSITIVE_INFINITY);
  const parts = PARTS.filter((part) => from[part] !== to[part]).map((part) => [part, to[part]]);
  return { ...Object.fromEntries(parts), fixtures, removed };
}

export function patched(competition: Competition, { fixtures, removed, ...parts }: Patch): Competition {
  const gone = new Set([...removed, ...fixtures.map(({ id }) => id)]);
  const others = competition.fixtures.filter(({ id }) => !gone.has(id));
  return { ...competition, ...parts, fixtures: [...others, ...fixtures].sort((a, b) => a.id - b.id) };
}
