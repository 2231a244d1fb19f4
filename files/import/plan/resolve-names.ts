import type { ImportRequest } from '../../../core/api/files.ts';
import type { Pairs } from '../../../core/club/competitions/listed-league.ts';
import { nearNames } from '../../../core/club/people/near-names.ts';
import { checkedName, nameKey, type Player } from '../../../core/club/people/player.ts';
import type { ImportPreview } from '../../../core/files/importing.ts';
import type { OddName } from '../../../core/files/questions.ts';
import { refusal } from '../../../core/refusal.ts';
import { withMisreadings } from '../read/decode.ts';
import type { Reading } from '../read/read-file.ts';
import type { ReadFixture } from '../read/read-fixture.ts';

export interface ResolvedNames extends Pick<ImportPreview, 'players' | 'offers'> {
  /** From each name in the file to the name that its player has, or will have, in the club. */
  readonly stored: ReadonlyMap<string, string>;
}

const MOST_OFFERS = 200;

function mergeTargets(names: readonly string[], merges: ImportRequest['merges']): Map<string, string> {
  const inFile = new Set(names.map(nameKey));
  const stray = merges.find(({ name }) => !inFile.has(nameKey(name)));
  if (!stray) return new Map(merges.map(({ name, into }) => [nameKey(name), checkedName(into)]));
  throw refusal('merge-unknown', { name: stray.name });
}

/** Follows a chain of merges to its end. If they form a circle, all names on it end at the same one. */
function followed(name: string, targets: ReadonlyMap<string, string>): string {
  const path = new Set<string>();
  let current = name;
  for (let next = targets.get(nameKey(current)); next !== undefined; next = targets.get(nameKey(current))) {
    if (path.has(next)) return [...path].slice([...path].indexOf(next)).sort()[0] ?? next;
    path.add(next);
    current = next;
  }
  return current;
}

interface Surroundings {
  readonly club: readonly Pick<Player, 'name'>[];
  /** From a name's key to the player that it meant in earlier imports into this league. */
  readonly remembered: ReadonlyMap<string, string>;
  readonly merges: ImportRequest['merges'];
  /** These are asked about by themselves, so no merge is offered for them. */
  readonly oddNames: readonly OddName[];
  haveMet(one: string, other: string): boolean;
}

export function resolveNames(
  names: readonly string[],
  { club, remembered: earlier, merges, oddNames, haveMet }: Surroundings,
): ResolvedNames {
  const inClub = new Map(club.map(({ name }) => [nameKey(name), name]));
  const remembered = new Map(earlier);
  for (const name of names) {
    const keys = withMisreadings(name).map(nameKey);
    const player =
      keys.map((key) => earlier.get(key)).find(Boolean) ?? keys.map((key) => inClub.get(key)).find(Boolean);
    if (player) remembered.set(nameKey(name), player);
  }
  const known = new Map([...names.map((name) => [nameKey(name), name] as const), ...inClub, ...remembered]);
  const targets = mergeTargets(names, merges);
  const stored = new Map(
    names.map((name) => {
      const merged = followed(name, targets);
      if (!known.has(nameKey(merged))) known.set(nameKey(merged), merged);
      return [name, known.get(nameKey(merged)) ?? merged];
    }),
  );
  const fresh = new Set(names.filter((name) => !inClub.has(nameKey(name)) && !remembered.has(nameKey(name))));
  const pairs = fresh.size === 0 ? [] : nearNames([...inClub.values(), ...fresh]);
  const odd = new Set(oddNames.map(({ name }) => name));
  const offers = pairs
    .filter(({ first, second }) => fresh.has(second) && !odd.has(first) && !odd.has(second) && !haveMet(first, second))
    .slice(0, MOST_OFFERS)
    .map(({ first, second }) => ({ name: second, into: first, intoClubPlayer: !fresh.has(first) }));
  const players = [...new Set(stored.values())].map((name) => ({ name, isNew: !inClub.has(nameKey(name)) }));
  return { stored, players, offers };
}

/** The file's fixtures, with the names that their players have in the club. */
export function withNames(
  { fixtures, findings }: Reading,
  names: ReadonlyMap<string, string>,
  pairs?: Pairs,
): ReadFixture[] {
  return fixtures.map((fixture) => {
    const [home = fixture.home, away = fixture.away] = [names.get(fixture.home), names.get(fixture.away)];
    const four = pairs ? [home, away].flatMap((side) => pairs.get(side) ?? []) : [];
    if (home === away || new Set(four).size < four.length)
      findings.problem(fixture.place, 'plays-himself/merged', { home: fixture.home, away: fixture.away });
    return { ...fixture, home, away };
  });
}
