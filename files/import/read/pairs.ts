import type { Pairs } from '../../../core/club/competitions/listed-league.ts';
import { partnersIn } from '../../../core/club/people/player.ts';
import type { Findings } from './findings.ts';
import { NameBook } from './names.ts';
import type { Sides } from './read-fixture.ts';

/** Equal for the same two, whoever is named first. */
export const pairKey = (pair: readonly string[]): string => pair.toSorted().join('\n');

/** The distinct players of all sides. */
export const playersIn = (sides: readonly string[], pairs?: Pairs): readonly string[] =>
  pairs ? [...new Set([...pairs.values()].flat())] : sides;

const isPair = (side: string): boolean => partnersIn(side).length === 2 && partnersIn(side).every(Boolean);

/** A file holds doubles if every side in it is a pair. Each pair keeps its first spelling. */
export function withPairs({ fixtures, names }: Sides, hasPartnerColumns: boolean, findings: Findings): Sides {
  const single = new Set(names.filter((side) => !isPair(side)));
  if (single.size > 0 || names.length === 0) {
    for (const { place, home, away } of hasPartnerColumns ? fixtures : []) {
      const text = [home, away].find((side) => single.has(side));
      if (text) findings.problem(place, 'partner-missing', { text });
    }
    if (!hasPartnerColumns && 2 * single.size < names.length) findings.doubt(null, 'pairs-as-players');
    return { fixtures, names };
  }
  const book = new NameBook();
  const entered = names.map((side) => partnersIn(side).map((name) => book.enter(name, true)));
  const spelt = new Map(names.map((side, at) => [side, entered[at]?.map(({ name }) => name) ?? []]));
  const spellings = Map.groupBy(names, (side) => pairKey(spelt.get(side) ?? []));
  const firstOf = (side: string): string => spellings.get(pairKey(spelt.get(side) ?? []))?.[0] ?? side;
  for (const { place, home, away } of fixtures) {
    const text = [home, away]
      .flatMap((side) => spelt.get(side) ?? [])
      .find((name, at, four) => four.indexOf(name) < at);
    if (text) findings.problem(place, 'plays-himself/doubles', { text });
  }
  findings.notice(null, 'doubles');
  const pairs = new Map([...spelt].filter(([side]) => firstOf(side) === side));
  return {
    fixtures: fixtures.map((fixture) => ({ ...fixture, home: firstOf(fixture.home), away: firstOf(fixture.away) })),
    names: [...pairs.keys()],
    pairs,
  };
}
