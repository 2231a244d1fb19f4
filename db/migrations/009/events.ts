import type { Database as Db } from 'better-sqlite3';

export const eventColumn = `
ALTER TABLE competitions ADD COLUMN part_of INTEGER GENERATED ALWAYS AS (iif(json_valid(setup), setup ->> 'partOf')) VIRTUAL;
CREATE INDEX side_competitions ON competitions (part_of) WHERE part_of NOT NULL;
`;

interface Stored {
  readonly id: number;
  readonly date: string;
  readonly waits: number | null;
  readonly isRunning: number;
  readonly hasBegun: number;
  readonly changedAt: number | null;
  readonly tables: string;
  readonly schedule: string | null;
}

const [MOST_COMPETITIONS, MOST_TABLES, PAUSE_MS] = [12, 512, 6 * 60 * 60_000];

/** The running ones first, and of those the largest. */
const AT_TABLES = `
  SELECT id, date, setup ->> '$.hall.sharesPlayers' AS waits, status != 'finished' AND NOT archived AS isRunning,
    status = 'running' AS hasBegun, setup -> '$.hall.tables' AS tables,
    iif(setup ->> '$.schedule.start' NOT NULL, setup -> 'schedule') AS schedule,
    (SELECT max(at) FROM changes WHERE competition_id = competitions.id) AS changedAt
  FROM competitions WHERE deleted_at IS NULL AND career_id IS NULL
    AND iif(json_valid(setup), json_array_length(setup, '$.hall.tables')) > 0
  ORDER BY isRunning DESC, entrant_count DESC, id`;

/** One of them waited for the other: they had the same date, or were being played at the same time. */
function belongTogether(one: Stored, other: Stored): boolean {
  const areRunning = one.isRunning && other.isRunning;
  if (!(areRunning ? one.waits || other.waits : one.waits && other.waits)) return false;
  const isSameTime = Math.abs((one.changedAt ?? 0) - (other.changedAt ?? 0)) < PAUSE_MS;
  return one.date === other.date || Boolean(areRunning && one.hasBegun && other.hasBegun && isSameTime);
}

/** Sets a field of a competition's setup, also in the earlier setups that an undo can bring back. */
function setInSetup(db: Db, id: number, path: string, value: unknown): void {
  const values = { id, path, value: JSON.stringify(value) };
  db.prepare("UPDATE competitions SET setup = json_set(setup, '$.' || @path, json(@value)) WHERE id = @id").run(values);
  db.prepare(
    `UPDATE changes SET patch = json_set(patch, '$.setup.' || @path, json(@value))
     WHERE competition_id = @id AND iif(json_valid(patch), patch -> 'setup') NOT NULL`,
  ).run(values);
}

function makeEvent(db: Db, main: Stored, sides: readonly Stored[]): void {
  for (const { id } of sides) setInSetup(db, id, 'partOf', main.id);
  const running = [main, ...sides].filter(({ isRunning }) => isRunning);
  if (running.length < 2) return;
  const tables: unknown[] = [];
  for (const { id, tables: own } of running) {
    const before = tables.length;
    tables.push(...JSON.parse(own));
    setInSetup(db, id, 'hall.reserved', { from: before + 1, to: tables.length });
    db.prepare(
      `UPDATE fixtures SET facts = json_set(facts, '$.call.table', CAST((facts ->> '$.call.table') + ? AS INTEGER))
       WHERE competition_id = ? AND iif(json_valid(facts), facts -> 'call' NOT NULL AND facts -> 'result' IS NULL)`,
    ).run(before, id);
  }
  const schedule = running.find((one) => one.schedule)?.schedule;
  for (const { id } of running) {
    setInSetup(db, id, 'hall.tables', tables);
    if (schedule) setInSetup(db, id, 'schedule', JSON.parse(schedule));
  }
}

/**
 * Competitions that waited for each other's players become an event. Each had tables of its own, numbered from 1. Those
 * of the running ones are now numbered through, and stay reserved for the competition that had them.
 */
export function sharedPlayersToEvents(db: Db): void {
  const left = new Set(db.prepare<[], Stored>(AT_TABLES).all());
  for (const main of left) {
    left.delete(main);
    const sides: Stored[] = [];
    let tables: number = JSON.parse(main.tables).length;
    for (const other of left) {
      if (sides.length + 1 === MOST_COMPETITIONS || !belongTogether(main, other)) continue;
      const more: number = other.isRunning ? JSON.parse(other.tables).length : 0;
      if (tables + more > MOST_TABLES) continue;
      tables += more;
      sides.push(other);
      left.delete(other);
    }
    makeEvent(db, main, sides);
  }
  db.exec("UPDATE competitions SET setup = json_remove(setup, '$.hall.sharesPlayers') WHERE json_valid(setup)");
}
