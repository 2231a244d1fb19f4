import { nameKey } from '../core/club/people/player.ts';
import { rewordedJson, withinLimit } from '../core/club/privacy/texts.ts';
import type { Db } from './connection.ts';

/** Every place in the club and the laptop's file where a typed text can hold a name, but for the players' own names. */

/** `field` says what kind of text it is, by the names that JSON uses. */
export type StoredRewording = (text: string, field: string, competitionId: number | null) => string;

interface Place {
  readonly table: string;
  readonly column: string;
  /** The kind of text, as a JSON field's name. Without it, the column holds JSON. */
  readonly field?: string;
  /** The column that says which competition a row belongs to. */
  readonly of?: string;
  /** Records, which the organiser cannot edit. */
  readonly isRecord?: true;
}

const of = 'competition_id';
export const PLACES: readonly Place[] = [
  { table: 'competitions', column: 'setup', of: 'id' },
  { table: 'entrants', column: 'team_name', field: 'teamName', of },
  { table: 'entrants', column: 'adjustments', of },
  { table: 'entrants', column: 'club', field: 'club' },
  { table: 'fixtures', column: 'facts', of },
  { table: 'seasons', column: 'name', field: 'name' },
  { table: 'club_details', column: 'name', field: 'club' },
  { table: 'club_details', column: 'categories', field: 'categories' },
  { table: 'club_details', column: 'age_limits' },
  { table: 'players', column: 'club', field: 'club' },
  { table: 'players', column: 'categories', field: 'categories' },
  { table: 'past_details', column: 'club', field: 'club' },
  { table: 'past_details', column: 'categories', field: 'categories' },
  { table: 'changes', column: 'fact', of, isRecord: true },
  { table: 'changes', column: 'patch', of, isRecord: true },
  { table: 'changes', column: 'sender', field: 'name', of, isRecord: true },
  { table: 'handed_versions', column: 'facts', of, isRecord: true },
  { table: 'sent_results', column: 'facts', of, isRecord: true },
  { table: 'imported_files', column: 'file_name', field: 'name', of, isRecord: true },
  { table: 'unfinished_matches', column: 'sides', isRecord: true },
  { table: 'samples', column: 'name', field: 'name', isRecord: true },
  { table: 'laptop.rights', column: 'name', field: 'name' },
];

function rewordedValue({ field }: Place, value: string, competitionId: number | null, reword: StoredRewording): string {
  const plain = (text: string, kind: string): string => {
    const changed = reword(text, kind, competitionId);
    return changed === text ? text : withinLimit(changed, kind, text);
  };
  if (!field) return rewordedJson(value, (text, own) => reword(text, own, competitionId));
  if (field !== 'categories') return plain(value, field);
  const categories: string[] = JSON.parse(value);
  return JSON.stringify([...new Set(categories.map((category) => plain(category, 'club')))]);
}

/** Shows `look` each text that the organiser can see and edit. */
export function visitFreeTexts(db: Db, look: StoredRewording): void {
  for (const place of PLACES.filter(({ isRecord }) => !isRecord)) {
    const { table, column, of: owner = 'NULL' } = place;
    const rows = db.prepare<[], [string, number | null]>(
      `SELECT ${column}, ${owner} FROM ${table} WHERE ${column} NOT NULL`,
    );
    for (const [value, id] of rows.raw().iterate()) rewordedValue(place, value, id, look);
  }
}

/** Two names that have become the same are told apart by a number. */
function rekey(db: Db, table: 'competitions' | 'seasons', before: ReadonlyMap<number, string>): void {
  const rename = table === 'seasons' ? 'name = @name' : "setup = json_set(setup, '$.name', @name)";
  const update = db.prepare(`UPDATE OR IGNORE ${table} SET ${rename}, name_key = @key WHERE id = @id`);
  for (const [id, wanted] of namesIn(db, table)) {
    if (wanted === before.get(id)) continue;
    let [name, number] = [wanted, 1];
    while (update.run({ id, name, key: nameKey(name) }).changes === 0) name = `${wanted.slice(0, 70)} (${++number})`;
  }
}

/** A deleted competition has a key with a space, and claims no name. */
const namesIn = (db: Db, table: string): Map<number, string> =>
  new Map(db.prepare<[], [number, string]>(`SELECT id, name FROM ${table} WHERE NOT instr(name_key, ' ')`).raw().all());

export function rewordFreeTexts(db: Db, reword: StoredRewording): void {
  const named = (['competitions', 'seasons'] as const).map((table) => [table, namesIn(db, table)] as const);
  for (const place of PLACES) {
    const { table, column, of: owner = 'NULL' } = place;
    db.function(
      'reworded',
      (value: string | null, id: number | null) => value && rewordedValue(place, value, id, reword),
    );
    db.exec(
      `UPDATE ${table} SET ${column} = reworded(${column}, ${owner}) WHERE ${column} != reworded(${column}, ${owner})`,
    );
  }
  for (const [table, before] of named) rekey(db, table, before);
  db.exec('UPDATE competitions SET revision = lower(hex(randomblob(16)))');
}
