import { type Competition, type Fixture, sequelTo } from '../competition.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { counterparts } from './counterparts.ts';
import { same } from './same.ts';

/** Each club adds the later matches of a series as it plays them, so two versions of one draw can have different ones. */

/** The sequels of a version, by the id that their first match has in `drawn` and by their number. */
function sequelsOf(version: Competition, drawn: Competition, base: Competition | null): Map<string, Fixture> {
  const sequels = version.fixtures.filter(({ sequel }) => sequel);
  if (sequels.length === 0) return new Map();
  const ownIds = new Map([...counterparts(drawn, version, base).fixtures].map(([own, { id }]) => [id, own]));
  return new Map(
    sequels.flatMap((fixture): [string, Fixture][] => {
      const [of, number = 0] = [ownIds.get(fixture.sequel?.of ?? 0), fixture.sequel?.number];
      return of ? [[`${of} ${number}`, { ...fixture, sequel: { of, number } }]] : [];
    }),
  );
}

const scoreOf = ({ result }: Fixture): unknown => result && { ...result, between: null, matchId: null };

/** `drawn` with an empty fixture for each sequel that only another version has, unless that has it unchanged from the base. */
export function withSequelsOf(
  versions: readonly Competition[],
  drawn: Competition,
  base: Competition | null,
): Competition {
  const known = new Set(sequelsOf(drawn, drawn, base).keys());
  const old = base && sequelsOf(base, drawn, base);
  const nextFixtureId = Math.max(...[drawn, ...versions].map((one) => one.nextFixtureId));
  const list = FixtureList.after({ ...drawn, nextFixtureId });
  for (const [key, fixture] of versions.flatMap((version) => [...sequelsOf(version, drawn, base)])) {
    const was = old?.get(key);
    if (known.has(key) || (was && same(scoreOf(was), scoreOf(fixture)))) continue;
    const first = drawn.fixtures.find(({ id }) => id === fixture.sequel?.of);
    if (first && fixture.sequel) list.add(sequelTo(first, fixture.sequel.number));
    known.add(key);
  }
  return list.fixtures.length > 0 ? list.addTo(drawn) : drawn;
}
