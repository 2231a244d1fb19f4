import { isSameName, nameKey, type Person, rankingIn, tidyName } from '../club/people/player.ts';
import { birthYearIn, isHeadingOf, NO, NOTHING, passNumberIn, YES } from './form-cells.ts';
import { type DETAIL_ROLES, recogniseHeading } from './headings.ts';

/** What a list says of each person besides the name. */

type Row = readonly string[];

export type DetailColumns = Partial<Record<(typeof DETAIL_ROLES)[number], number>>;

const MEMBER = /^(?:member|(?:vereins)?mitglied)$/i;
const GUEST = /^(?:guest|visitor|gast(?:spieler(?:in)?)?|extern)$/i;
const MEMBER_HEADING = /^(?:members?(?:hip)?|(?:vereins)?mitglied(?:er|schaft)?)\b/i;
const GUEST_HEADING = /^(?:guests?|gast|gäste|gastspieler(?:in)?)\b/i;
const USUAL_CATEGORY =
  /^(?:junior|jugend|youth|schüler|wom[ae]n|lad(?:y|ies)|dame|frau|m[ae]n\b|herr|veteran|senior|[uüo] ?\d\d\b)/i;
/** A street with its number, or a postcode with its town. */
const ADDRESS =
  /(?:stra(?:ß|ss)e|str\.?|weg|allee|gasse|platz|ring) ?\d|\b(?:street|road|lane|avenue)\b|\b\d{5} \p{L}/iu;
/** In a column without a heading, numbers from here up are ratings and lower ones are positions in a ranking. */
const LOWEST_RATING = 1_000;

export const isMembership = (cell: string): boolean => [YES, NO, MEMBER, GUEST].some((word) => word.test(cell));
export const isUsualCategory = (cell: string): boolean => USUAL_CATEGORY.test(cell);

const cellsIn = (rows: readonly Row[], column: number): string[] =>
  rows.map((row) => tidyName(row[column] ?? '')).filter((cell) => !NOTHING.test(cell));

/** Finds the columns by their headings, or without a header by the cells to the right of the name. */
export function detailColumns(header: Row | undefined, below: readonly Row[], parts: readonly number[]): DetailColumns {
  const width = Math.min(100, Math.max(header?.length ?? 0, ...below.map((row) => row.length)));
  const others = [...Array(width).keys()].filter((column) => !parts.includes(column));
  const after = others.filter((column) => column > Math.max(...parts));
  const holds =
    (test: (cell: string) => boolean) =>
    (column: number): boolean => {
      const cells = cellsIn(below, column);
      return cells.filter(test).length * 2 > cells.length;
    };
  const status = others.find(holds((cell) => MEMBER.test(cell) || GUEST.test(cell)));
  if (header) {
    const headed = (role: string): number | undefined =>
      others.find((column) => recogniseHeading(header[column] ?? '')?.role === role);
    const flag = (heading: RegExp): number | undefined =>
      others.filter((column) => heading.test(header[column] ?? '')).find(holds(isMembership));
    const member = flag(MEMBER_HEADING);
    return {
      club: headed('club'),
      categories: headed('categories'),
      // In front of the name, a "Rank" is the place in that very table.
      ranking: headed('ranking') ?? after.find((column) => /^ran[kg]$/i.test(header[column] ?? '')),
      member,
      guest: member === undefined ? (flag(GUEST_HEADING) ?? status) : undefined,
      rating: headed('rating'),
      passNumber: others.find((column) => isHeadingOf('passNumber', header[column] ?? '')),
      birthYear: others.find((column) => isHeadingOf('birthYear', header[column] ?? '')),
    };
  }
  const categories = after.find(holds(isUsualCategory));
  const club = after
    .filter((column) => column !== categories && column !== status)
    .find(
      holds(
        (cell) => /\p{L}{2}/u.test(cell) && !/^\p{Ll}+$|@/u.test(cell) && !ADDRESS.test(cell) && !isMembership(cell),
      ),
    );
  const figure = after.find(holds((cell) => /^\d+$/.test(cell)));
  const isRanking = club !== undefined && !cellsIn(below, figure ?? -1).some((cell) => Number(cell) >= LOWEST_RATING);
  return { club, categories, guest: status, [isRanking ? 'ranking' : 'rating']: figure };
}

export interface ListedPerson {
  readonly person: Person;
  /** The first cell whose value does not fit its column. */
  readonly fault?: {
    readonly key:
      | 'ranking-unreadable'
      | 'membership-unreadable'
      | 'pass-unreadable'
      | 'birth-unreadable'
      | 'too-many-cells';
    readonly text: string;
  };
}

/** A reader for the rows of one list. An empty cell says that someone has no such thing. A missing column says nothing. */
export function detailReader(rows: readonly Row[], columns: DetailColumns): (name: string, row: Row) => ListedPerson {
  const flagAt = columns.guest ?? columns.member ?? -1;
  const yesIsGuest = columns.guest !== undefined;
  // A member list may have a column for the club that nobody has filled in.
  const hasClubs = rows.some((row) => row[columns.club ?? -1]);
  const flags = cellsIn(rows, flagAt);
  // If the column holds only crosses, an empty cell means no.
  const isTicked = flags.length > 0 && flags.every((cell) => YES.test(cell));
  const isGuest = (cell: string): boolean | undefined => {
    if (MEMBER.test(cell) || GUEST.test(cell)) return GUEST.test(cell);
    return YES.test(cell) || NO.test(cell) || isTicked ? YES.test(cell) === yesIsGuest : undefined;
  };
  return (listed, row) => {
    const cell = (column = -1): string => cellsIn([row], column)[0] ?? '';
    const [club, flag] = [cell(columns.club), cell(flagAt)];
    const categories = cell(columns.categories)
      .split(/[,;/|]| \+ /)
      .map(tidyName)
      .filter(Boolean);
    const typed = cell(columns.ranking);
    const position = rankingIn(
      typed
        .slice(0, 40)
        .normalize('NFKC')
        .replace(/^\d(?:\.\d+)?e\+?\d+$/i, (figure) => String(Number(figure)))
        .replace(/^#|[.,]0?$|(?<=\d)[., ](?=\d{3}$)/g, ''),
    );
    // Namesakes are shown, and so exported, with their club in brackets.
    const [, own = listed, aside = ''] = /^(.+?) \((.+)\)$/.exec(listed) ?? [];
    const [pass, born] = [cell(columns.passNumber), cell(columns.birthYear)];
    const [passNumber, birthYear] = [passNumberIn(pass), birthYearIn(born)];
    const person = {
      name: club && isSameName(aside, club) ? own : listed,
      club: club || (hasClubs ? null : undefined),
      categories: columns.categories === undefined ? undefined : categories,
      ranking: position ?? (typed || (columns.ranking === undefined ? undefined : null)),
      guest: isGuest(flag),
      ...(passNumber && { passNumber }),
      ...(birthYear && { birthYear }),
    };
    if (passNumber === undefined) return { person, fault: { key: 'pass-unreadable', text: pass } };
    if (birthYear === undefined) return { person, fault: { key: 'birth-unreadable', text: born } };
    if (typed && !position) return { person, fault: { key: 'ranking-unreadable', text: typed } };
    return flag && !isMembership(flag) ? { person, fault: { key: 'membership-unreadable', text: flag } } : { person };
  };
}

/** The categories of these people that the club does not have yet, each in its first spelling. */
export function newCategories(people: readonly Person[], known: readonly string[]): string[] {
  const seen = new Set(known.map(nameKey));
  return people.flatMap(({ categories = [] }) => categories).filter((name) => seen.size < seen.add(nameKey(name)).size);
}
