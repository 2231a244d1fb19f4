import { type Settings, type SettingsSection, settingsSchema } from '../core/api/settings.ts';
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
