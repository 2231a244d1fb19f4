import type { Competition, Fixture, FixtureId } from '../competition.ts';

const PARTS = ['setup', 'entrants', 'draws', 'decisions'] as const;

/** The way from one version of a competition to another. */
export interface Patch extends Partial<Pick<Competition, (typeof PARTS)[number]>> {
  /** New or changed. */
  readonly fixtures: readonly Fixture[];
  readonly removed: readonly FixtureId[];
}

/** Nothing is changed in place, so whatever is the same object is the same. Both lists of fixtures run by id. */
export function patchBetween(from: Competition, to: Competition): Patch {
  const fixtures: Fixture[] = [];
  const removed: FixtureId[] = [];
  let at = 0;
  const dropBefore = (id: number): void => {
    for (let old = from.fixtures[at]; old && old.id < id; old = from.fixtures[++at]) removed.push(old.id);
  };
  for (const fixture of to.fixtures) {
    if (from.fixtures[at] === fixture) {
      at++;
      continue;
    }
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
