import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';

const pick = (random, items) => items[random.integer(0, items.length - 1)];

const STRAYS = [null, {}, [], true, 'x', 1];

/** Another value: mostly one of the same type, since a schema alone refuses the rest. */
function other(random, value, siblings) {
  if (random.next() < 0.12) return pick(random, [undefined, ...STRAYS]);
  if (siblings.length > 0 && random.next() < 0.35) return structuredClone(pick(random, siblings));
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number')
    return pick(random, [value + 1, value - 1, value + 0.5, 0, -1, 2, 40, 1e6, 2e14, 9e15]);
  if (typeof value === 'string')
    return pick(random, [
      '',
      ' ',
      'other',
      `${value}\u0000`,
      `${value}\ufffe`,
      'x'.repeat(5000),
      '2030-02-31',
      '9999-12-31',
      '0000-01-01',
    ]);
  if (Array.isArray(value))
    return pick(random, [[], value.slice(1), value.slice(0, -1), value.toReversed(), [...value, ...value.slice(0, 1)]]);
  if (value?.home !== undefined) return { ...value, home: value.away, away: value.home };
  return pick(random, [undefined, ...STRAYS]);
}

function* placesIn(holder, path = []) {
  for (const [key, value] of Object.entries(holder)) {
    yield { holder, key, path: [...path, key] };
    if (value && typeof value === 'object') yield* placesIn(value, [...path, key]);
  }
}

/** Changes one value in parsed JSON, and says which. Each kind of field is as likely as another, however often it occurs. */
export function spoilField(random, content) {
  const kinds = Map.groupBy(placesIn(content), ({ path }) =>
    path
      .join('.')
      .replace(/\d+/g, '')
      .replace(/(replay|kicks)\..*/, '$1.'),
  );
  if (kinds.size === 0) return 'nothing';
  const alike = pick(random, [...kinds.values()]);
  const { holder, key, path } = pick(random, alike);
  const siblings = alike.map((one) => one.holder[one.key]).filter((value) => value !== holder[key]);
  holder[key] = other(random, holder[key], siblings);
  return `${path.join('.')} = ${JSON.stringify(holder[key])?.slice(0, 80)}`;
}

/** The backup after `edit` has had its way with the database, unhindered by foreign keys. */
export function editedBackup(bytes, edit) {
  const image = gunzipSync(bytes);
  // These two bytes ask for a write-ahead log, which a database in memory cannot have.
  image.fill(1, 18, 20);
  const db = new Database(image);
  try {
    db.unsafeMode().pragma('foreign_keys = OFF');
    edit(db);
    return new Uint8Array(db.serialize());
  } finally {
    db.close();
  }
}

function spoiltCell(random, value, siblings) {
  if (typeof value !== 'string' || !/^[[{]/.test(value) || random.next() < 0.1) {
    const spoilt = other(random, value ?? pick(random, [1, 'x']), siblings) ?? null;
    const stored =
      typeof spoilt === 'boolean'
        ? Number(spoilt)
        : spoilt && typeof spoilt === 'object'
          ? JSON.stringify(spoilt)
          : spoilt;
    return [stored, String(stored).slice(0, 80)];
  }
  const content = JSON.parse(value);
  const what = spoilField(random, content);
  return [JSON.stringify(content), what];
}

/** Changes one field of a database, or drops a row, a table or an index. It says what it did, and to which competition. */
export function spoilDatabase(random, db) {
  const parts = db
    .prepare("SELECT type, name FROM sqlite_schema WHERE sql NOT NULL AND name != 'sqlite_sequence'")
    .all();
  const chance = random.next();
  if (chance < 0.04) {
    const { type, name } = pick(random, parts);
    db.exec(`DROP ${type} ${name}`);
    return { what: `without ${name}` };
  }
  const tables = parts.filter(({ type }) => type === 'table').map(({ name }) => name);
  // Most of what can go wrong is in the first two.
  const table = pick(random, [...tables, 'sqlite_sequence', ...Array(5).fill(['competitions', 'fixtures']).flat()]);
  const rows = db.prepare(`SELECT * FROM ${table}`).all();
  const row = pick(random, rows.length > 0 ? rows : [undefined]);
  if (!row) return spoilDatabase(random, db);
  const columns = db.pragma(`table_info(${table})`).map(({ name }) => name);
  const where = `WHERE ${columns.map((name) => `"${name}" IS @${name}`).join(' AND ')}`;
  const ofMatch =
    row.match_id && db.prepare('SELECT competition_id FROM matches WHERE id = ?').pluck().get(row.match_id);
  const competitionId = table === 'competitions' ? row.id : (row.competition_id ?? ofMatch);
  if (chance < 0.2) {
    db.prepare(`DELETE FROM ${table} ${where}`).run(row);
    return { what: `without a row of ${table}: ${JSON.stringify(row).slice(0, 200)}`, competitionId };
  }
  const column = pick(random, [...columns, ...columns.filter((name) => /^[[{]/.test(row[name]))]);
  const siblings = rows.map((one) => one[column]).filter((value) => value !== row[column]);
  const [spoilt, what] = spoiltCell(random, row[column], siblings);
  try {
    db.prepare(`UPDATE ${table} SET "${column}" = @spoilt ${where}`).run({ ...row, spoilt });
  } catch {
    // The table's own types and constraints do not let that value in.
    return spoilDatabase(random, db);
  }
  return { what: `${table}.${column} of ${Object.values(row)[0]}: ${what}`, competitionId };
}
