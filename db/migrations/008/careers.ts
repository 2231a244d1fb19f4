import type { Database as Db } from 'better-sqlite3';

/** What a career's player brought off in a match. It is worked out from the report, whose replays are slow to read. */
export const featTable = `
CREATE TABLE feats (
  match_id INTEGER NOT NULL REFERENCES reports (match_id) ON DELETE CASCADE,
  feat TEXT NOT NULL,
  PRIMARY KEY (match_id, feat)
) STRICT, WITHOUT ROWID;
`;

/** Each opponent's name and kit, and what it was called in English and in German. */
const OPPONENTS = [
  ['windup', 'Zippy', 'pink', 'Wind-up|Aufziehmaus'],
  ['rusty', 'Klonk', 'orange', 'Rusty|Rostlaube'],
  ['cannon', 'Kaboom', 'black', 'Cannon|Kanone'],
  ['beginner', 'Blip', 'green', 'Beginner|Anfänger'],
  ['padlock', 'Safe-T', 'yellow', 'Padlock|Tresor'],
  ['catapult', 'Lobster 3000', 'red', 'Catapult|Katapult'],
  ['club', 'Toasty', 'sky', 'Club|Verein'],
  ['corkscrew', 'Spirelli', 'claret', 'Corkscrew|Korkenzieher'],
  ['league', 'Kilowatt', 'yellow', 'League|Liga'],
  ['clockwork', 'Tick-Tock', 'white', 'Clockwork|Uhrwerk'],
  ['champion', 'Maximatic', 'purple', 'Champion|Meister'],
  ['mainframe', 'Deep Green', 'navy', 'Mainframe|Großrechner'],
] as const;

/** A club's computer player is renamed only if it still has the name that the app gave it, and the new one is free. */
export function characterNames(db: Db): void {
  const ofCareers = db.prepare(
    'UPDATE players SET name = @name, own_name = @name, kit = @kit WHERE in_careers AND computer = @level',
  );
  const ofClub = db.prepare<[string], { id: number; name: string }>(
    'SELECT id, name FROM players WHERE computer = ? AND NOT in_careers AND NOT erased AND name = own_name',
  );
  const rename = db.prepare(
    `UPDATE players SET name = @name, own_name = @name, name_key = @key, own_key = @key
     WHERE id = @id AND NOT EXISTS (SELECT 1 FROM players WHERE @key IN (name_key, own_key))`,
  );
  const remember = db.prepare('INSERT OR IGNORE INTO spellings VALUES (@id, @id, @name)');
  for (const [level, name, kit, before] of OPPONENTS) {
    ofCareers.run({ level, name, kit });
    const given = new RegExp(`^(Computer \\(?)?(?:${before})(\\)?(?: \\(\\d+\\))?)$`);
    for (const player of ofClub.all(level).filter((one) => given.test(one.name))) {
      const renamed = player.name.replace(given, (_, start = '', end) => `${start}${name}${end}`);
      const key = renamed.toLowerCase().replaceAll(' ', '');
      if (rename.run({ id: player.id, name: renamed, key }).changes > 0) remember.run(player);
    }
  }
}
