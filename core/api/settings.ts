import { z } from 'zod';
import { learnSettings } from '../game/practice/record.ts';
import { LANGUAGES } from '../language.ts';
import { nothing, read, write } from './call.ts';
import { playSettings } from './play-settings.ts';
import { sceneSettings } from './scene-settings.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

const appearanceSettings = z.object({
  language: z.enum(['system', ...LANGUAGES]).default('system'),
  theme: z.enum(THEMES).default('system'),
});

/** `notTheSame` lists pairs of look-alike players, as "3+7", that are not to be offered for merging again. */
const playerSettings = z.object({ notTheSame: z.array(z.string()).default([]) });

const boardSettings = z.object({ showsGoals: z.boolean().default(true) });

/** Every field has a default, so a section stored by an earlier release still reads whole. */
export const settingsSchema = z.object({
  appearance: appearanceSettings.prefault({}),
  players: playerSettings.prefault({}),
  play: playSettings.prefault({}),
  scene: sceneSettings.prefault({}),
  learn: learnSettings.prefault({}),
  board: boardSettings.prefault({}),
});
export type Settings = z.output<typeof settingsSchema>;
export type SettingsSection = keyof Settings;

export const settingsCalls = {
  'settings.get': read(nothing).returns<Settings>(),
  /** Changes the given fields of one section and keeps the others. */
  'settings.change': write(
    z.object({ section: settingsSchema.keyof(), fields: z.record(z.string(), z.unknown()) }),
  ).returns<Settings>(),
};
