import { type Settings, type SettingsSection, settingsSchema } from '../core/api/settings.ts';
import type { PlayerId } from '../core/club/people/player.ts';
import type { Db } from './connection.ts';

export function readSettings(db: Db): Settings {
  const rows = db.prepare<[], { section: string; fields: string }>('SELECT section, fields FROM settings').all();
  return settingsSchema.parse(Object.fromEntries(rows.map(({ section, fields }) => [section, JSON.parse(fields)])));
}

export function changeSettings(db: Db, section: SettingsSection, fields: Record<string, unknown>): Settings {
  const before = readSettings(db);
  const after = settingsSchema.parse({ ...before, [section]: { ...before[section], ...fields } });
  db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)').run(section, JSON.stringify(after[section]));
  return after;
}

/** After a merge, a player's controls and results against computers go to the one who is kept, unless he has his own. */
export function passOnSettings(db: Db, from: PlayerId, to: PlayerId): void {
  const { play, learn } = readSettings(db);
  const { [from]: passed, ...people } = play.people;
  const own = people[to];
  if (passed) {
    const [first, second] = own && (!own.isNew || passed.isNew) ? [own, passed] : [passed, own];
    changeSettings(db, 'play', { people: { ...people, [to]: { ...second, ...first } } });
  }
  if (learn.playerId === from) changeSettings(db, 'learn', { playerId: to });
  if (learn.results.some(({ playerId }) => playerId === from)) {
    const results = learn.results.map((result) => (result.playerId === from ? { ...result, playerId: to } : result));
    changeSettings(db, 'learn', { results });
  }
}
