import { nameKey, tidyName } from '../../../core/club/player.ts';

export interface TypedTeam {
  readonly name: string;
  readonly players: readonly string[];
}

/** "1. ", "2) ", "- " and the like, as lists in a chat have them. "1. FC Kick" is a team's name, so teams keep theirs. */
const LIST_MARK = /^\s*(?:\d+(?:[.)]\s|\t)|[-*•–]\s)/;

const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n]/).filter((line) => tidyName(line) !== '');

const tidied = (names: readonly string[]): string[] => names.map(tidyName).filter((name) => name !== '');

/** Semicolons and tabs come first, so that "Müller, Jörg; Kaya, Eda" is two people. */
const cellsOf = (line: string): string[] => tidied(line.split(/[;\t]/.test(line) ? /[;\t]/ : ','));

/** A name a line; or one line of three or more names, since a single comma may belong to a name. */
export function readNames(text: string): string[] {
  const lines = linesOf(text);
  const cells = lines.length === 1 ? cellsOf(lines.join('')) : [];
  return cells.length > 2 ? cells : tidied(lines.map((line) => line.replace(LIST_MARK, '')));
}

/** A team a line: "Name: player, player", or a spreadsheet's row with the name in its first cell. */
export function readTeams(text: string): TypedTeam[] {
  return linesOf(text).map((line) => {
    const [, name = '', players = ''] = /^([^:\t]*)[:\t]?(.*)$/s.exec(line) ?? [];
    return { name: tidyName(name), players: cellsOf(players) };
  });
}

/** The first name that an earlier one already spells, in whatever case or spacing. */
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
