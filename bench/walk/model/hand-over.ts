import type { Event, Facts, KnownResult } from './events.ts';

/** What a hand-over must make of two clubs' facts: what only one has changed counts, and otherwise the chosen side's. */

export type Chosen = 'stored' | 'file';

/** The facts of the latest file that both clubs know. */
export const commonFacts = (here: Event, there: Event): Facts | null =>
  here.versions.findLast(({ id, facts }) => facts && there.versions.some((one) => one.id === id))?.facts ?? null;

export interface DueResult {
  readonly number: number;
  readonly result: KnownResult;
  readonly from: Chosen | null;
}

interface Merged<Value> {
  readonly value: Value | undefined;
  readonly from: Chosen | null;
}

/** Null if neither has changed it. */
function changedBy([base, stored, file]: readonly unknown[], choice: Chosen): Chosen | null {
  if (file !== base && (choice === 'file' || stored === base)) return 'file';
  return stored !== base ? 'stored' : null;
}

function mergeMaps<Key, Value>(
  maps: readonly ReadonlyMap<Key, Value>[],
  sideOf: (values: readonly (Value | undefined)[]) => Chosen | null,
): Map<Key, Merged<Value>> {
  const merged = (key: Key): Merged<Value> => {
    const values = maps.map((map) => map.get(key));
    const from = sideOf(values);
    return { from, value: values[from === 'file' ? 2 : 1] };
  };
  return new Map(maps.flatMap((map) => [...map.keys()]).map((key) => [key, merged(key)]));
}

/** Each of these takes the common facts, the stored ones and the file's. */

export const mergeFees = (all: readonly Facts[], choice: Chosen): number =>
  all[
    changedBy(
      all.map(({ fee }) => fee),
      choice,
    ) === 'file'
      ? 2
      : 1
  ]?.fee ?? 0;

/** A payment that this club has changed stays. */
export function mergePayments(all: readonly Facts[]): Facts['paid'] {
  const merged = mergeMaps(
    all.map(({ paid }) => paid),
    (amounts) => changedBy(amounts, 'stored'),
  );
  return new Map([...merged].flatMap(([entry, { value }]) => (value === undefined ? [] : [[entry, value]])));
}

const scoreOf = (result?: KnownResult): string | undefined =>
  result && JSON.stringify([result.goals, result.shootOut, result.given ?? 0]);

/**
 * Two clubs may give one number to different matches, so a match is also known by its `pairing`. They may also give one
 * match two numbers, so a common result of two who met only once is known by that alone. Where both have the same score,
 * only the fouls are left to merge.
 */
export function mergeResults(
  all: readonly Facts[],
  choice: Chosen,
  pairing: (result: KnownResult) => string,
): DueResult[] {
  const [common = new Map(), ...changed] = all.map(({ results }) => Map.groupBy(results.values(), pairing));
  const isOnly = (pair: string): boolean =>
    common.get(pair)?.length === 1 && changed.every((byPair) => (byPair.get(pair)?.length ?? 0) < 2);
  const keyOf = (number: number | string, pair: string): string => (isOnly(pair) ? pair : `${number} ${pair}`);
  const byMatch = ({ results }: Facts): Map<string, Omit<DueResult, 'from'>> =>
    new Map(
      [...results].map(([number, result]) => [keyOf(result.sequel ?? number, pairing(result)), { number, result }]),
    );
  const merged = mergeMaps(all.map(byMatch), (numbered) => {
    const results = numbered.map((one) => one?.result);
    const isAgreed = results[1] && scoreOf(results[1]) === scoreOf(results[2]);
    return changedBy(
      results.map((one) => (isAgreed ? (one?.fouls ?? 0) : one && `${scoreOf(one)} ${one.fouls}`)),
      choice,
    );
  });
  return [...merged.values()].flatMap(({ value, from }) => (value ? { ...value, from } : []));
}

/** The same result with home and away swapped, as a new draw may have it. */
export const turned = ({ players, goals, shootOut, ...rest }: KnownResult): KnownResult => ({
  ...rest,
  players: { home: players.away, away: players.home },
  goals: { home: goals.away, away: goals.home },
  shootOut: shootOut && { home: shootOut.away, away: shootOut.home },
});
