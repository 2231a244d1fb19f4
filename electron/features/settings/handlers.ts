import type { settingsCalls } from '../../../core/api/settings.ts';
import { changeSettings, readSettings } from '../../../db/settings.ts';
import type { Handlers } from '../../context.ts';

export const settingsHandlers: Handlers<typeof settingsCalls> = {
  'settings.get': (_, { db }) => readSettings(db),
  'settings.change': ({ section, fields }, { db }) => changeSettings(db, section, fields),
};
