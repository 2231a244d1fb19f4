import { nameKey } from '../../../../core/club/people/player.ts';

/** The first name that repeats an earlier one, ignoring case and spacing. */
export function firstRepeated(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(nameKey(name)).size);
}

/** The name itself if it is free, or else with the first free number after it. */
export function freeName(name: string, taken: readonly { readonly name: string }[]): string {
  const keys = new Set(taken.map((holder) => nameKey(holder.name)));
  let candidate = name;
  for (let number = 2; keys.has(nameKey(candidate)); number++) candidate = `${name} (${number})`;
  return candidate;
}
