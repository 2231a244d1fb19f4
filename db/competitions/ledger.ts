import type { PlayerId } from '../../core/club/player.ts';
import { type Replay, replayRatings } from '../../core/tournament/elo.ts';
import type { Db } from '../connection.ts';

/** As in the triggers on `matches`. */
const PAGE_IDS = 1024;

function missingPages(db: Db): number[] {
  const lastId = db.prepare<[], number | null>('SELECT max(id) FROM matches').pluck().get() ?? 0;
  const stored = new Set(db.prepare<[], number>('SELECT page FROM ledger_pages').pluck().all());
  return Array.from({ length: Math.floor(lastId / PAGE_IDS) + 1 }, (_, page) => page).filter(
    (page) => !stored.has(page),
  );
}

/** A shoot-out is a draw for the ratings. */
function packPage(db: Db, page: number): Buffer {
  const rows = db
    .prepare<[number, number], number[]>(
      `SELECT played_at, coalesce(corrects, id), home_player_id, away_player_id, (sign(home_goals - away_goals) + 1) / 2.0
       FROM matches WHERE id >= ? AND id < ? AND counts ORDER BY 1, 2`,
    )
    .raw()
    .all(page * PAGE_IDS, (page + 1) * PAGE_IDS);
  return Buffer.from(new Float64Array(rows.flat()).buffer);
}

/** Follows every write to `matches`. Leaving it out costs time, never correctness. */
export function packLedger(db: Db): void {
  const insert = db.prepare('INSERT INTO ledger_pages (page, entries) VALUES (?, ?)');
  for (const page of missingPages(db)) insert.run(page, packPage(db, page));
}

/** Ratings are never stored: they are replayed from every match that counts. */
export function currentRatings(db: Db, followed?: PlayerId): Replay {
  const stored = db.prepare<[], Buffer>('SELECT entries FROM ledger_pages ORDER BY page').pluck().all();
  const pages = [...stored, ...missingPages(db).map((page) => packPage(db, page))];
  const bytes = new Uint8Array(pages.reduce((length, page) => length + page.length, 0));
  let filled = 0;
  for (const page of pages) {
    bytes.set(page, filled);
    filled += page.length;
  }
  const lastPlayer = db.prepare<[], number | null>('SELECT max(id) FROM players').pluck().get() ?? 0;
  return replayRatings(new Float64Array(bytes.buffer), lastPlayer, followed);
}
