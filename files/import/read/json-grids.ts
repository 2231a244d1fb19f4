import { LIMITS } from '../../../core/files/reading.ts';
import { refusal } from '../../../core/refusal.ts';
import { Allowance } from './allowance.ts';
import { type Grid, MOST_ROWS_ABOVE_HEADER, rowsWithin, tooManyRows } from './grid.ts';
import { layoutByHeader, namesBothSides } from './layout.ts';

type Fields = ReadonlyMap<string, string>;

const MOST_KEYS = 100;
const LONGEST_KEY = 100;
/** Values that are nested deeper are ignored. */
const DEEPEST = 8;
const DEEPEST_ALLOWED = 100;
/** Keys that only our own exports have. */
const OUR_KEYS = ['decided_in', 'placed_by', 'archived', 'omitted', 'per_match'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isGoals = (value: unknown): boolean =>
  value === null || typeof value === 'number' || (typeof value === 'string' && /^\d+$/.test(value));
const isPair = (values: readonly unknown[]): boolean => values.length === 2 && values.every(isGoals);

/** An item's plain values, with a nested one under its path: `{score: {ft: [3, 2]}}` gives "score ft" and "3:2". */
function fieldsOf(value: unknown, path = '', depth = 0): [string, string][] {
  if (Array.isArray(value))
    return isPair(value) ? [[path, value.join(':')]] : value.some(isObject) ? [] : [[path, value.join(' / ')]];
  if (!isObject(value)) return [[path, String(value ?? '').trim()]];
  if (path && Object.keys(value).length === 2 && [value.home, value.away].every(isGoals))
    return [[path, `${value.home ?? ''}:${value.away ?? ''}`]];
  if (depth > DEEPEST) return [];
  return Object.keys(value)
    .slice(0, MOST_KEYS)
    .flatMap((key) => fieldsOf(value[key], `${path} ${key.slice(0, LONGEST_KEY)}`.trim(), depth + 1));
}

interface JsonList {
  readonly items: Fields[];
  /** True for a list inside an item of another list. */
  readonly isNested: boolean;
}

/** Collects every list of objects by its path. An item inherits the values of its parent item, such as the round. */
function collect(
  value: unknown,
  path: readonly string[],
  outer: Fields | null,
  lists: Map<string, JsonList>,
  allowance: Allowance,
): void {
  if (path.length > DEEPEST) return;
  const descend = (item: Record<string, unknown>, fields: Fields | null): void => {
    for (const key of Object.keys(item))
      if (typeof item[key] === 'object')
        collect(item[key], [...path, key.slice(0, LONGEST_KEY)], fields, lists, allowance);
  };
  if (isObject(value)) descend(value, outer);
  if (!Array.isArray(value) || (outer && !value.some(isObject))) return;
  if (!lists.has(path.join('.'))) allowance.spend('parts');
  const list = lists.get(path.join('.')) ?? { items: [], isNested: outer !== null };
  if (list.items.length + value.length > LIMITS.rows) throw tooManyRows();
  lists.set(path.join('.'), list);
  const isRounds = /round|runde|matchday|spieltag/i.test(path.at(-1) ?? '');
  for (const item of value) {
    const own = fieldsOf(item, isObject(item) ? '' : 'name');
    allowance.spend('filledCells', 1 + (outer?.size ?? 0) + own.length);
    list.items.push(new Map([...(outer ?? []), ...own]));
    if (isObject(item) && Object.values(item).some((inner) => inner && typeof inner === 'object'))
      descend(
        item,
        new Map([
          ...(outer ?? []),
          ...own.map(([key, text]) => [isRounds && /^(?:name|title|number)$/.test(key) ? 'round' : key, text] as const),
        ]),
      );
  }
}

/** Counts the objects before parsing, because a small text can make millions of them. */
function checkSize(text: string, allowance: Allowance): void {
  let [depth, isQuoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += sign === '\\' ? 1 : 0;
    else if (sign === '}' || sign === ']') depth--;
    else if (sign === ',') allowance.spend('tags');
    else if (sign === '{' || sign === '[') {
      // One object for the parser, and one for our list of its fields.
      allowance.spend('objects', 2);
      if (++depth > DEEPEST_ALLOWED) throw refusal('not-a-table/json');
    }
  }
}

function parsed(text: string): unknown {
  // The second attempt is for JSON Lines, with one object on each line.
  for (const spelling of [() => text, () => `[${text.trim().replace(/}[^\S\r\n]*[\r\n]\s*{/g, '},{')}]`]) {
    try {
      return JSON.parse(spelling());
    } catch {}
  }
  throw refusal('not-a-table/json');
}

/** Without a code fence round it, or comments above it. */
const bare = (text: string): string =>
  text
    .replace(/^(?:\s*(?:```|\/\/|#).*[\r\n]){1,100}/, '')
    .trimEnd()
    .replace(/[\r\n]```$/, '');

export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\[\s*(?:\[\s*)?["{]|\[\s*]\s*$|\{\s*")/.test(bare(text.slice(0, 1_000)));

/** A grid for each list in the text, with the keys as its header. Several lists are like the worksheets of a workbook. */
export function jsonGrids(text: string): Grid[] {
  const [json, allowance] = [bare(text), new Allowance()];
  checkSize(json, allowance);
  const root = parsed(json);
  if (Array.isArray(root) && root.length > LIMITS.rows + MOST_ROWS_ABOVE_HEADER) throw tooManyRows();
  if (Array.isArray(root) && root.every(Array.isArray))
    return [{ worksheet: null, rows: rowsWithin(root, (cell) => String(cell).trim(), allowance) }];
  const lists = new Map<string, JsonList>();
  collect(root, [], null, lists, new Allowance());
  const grids = [...lists].flatMap(([worksheet, { items, isNested }]) => {
    const known = new Set<string>();
    for (const item of items) for (const key of item.keys()) known.add(key);
    const keys = [...known].slice(0, MOST_KEYS);
    allowance.spendOnRows(items.length, keys.length);
    const rows = rowsWithin([keys, ...items.map((item) => keys.map((key) => item.get(key) ?? ''))], String, allowance);
    const isWanted = !isNested || namesBothSides(layoutByHeader(rows)?.columns ?? {});
    return isWanted && items.length > 0 ? { worksheet, rows, isOurs: OUR_KEYS.some((key) => known.has(key)) } : [];
  });
  return grids.map((grid) => ({ ...grid, isKeyed: true, worksheet: grids.length > 1 ? grid.worksheet || '/' : null }));
}
