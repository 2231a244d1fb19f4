import { type Hall, hallSchema, type TableKind } from '../../../core/tournament/competition.ts';
import type { Seeding, Stage, TeamSize } from '../../../core/tournament/format.ts';
import { type Format, type Preset, presetFormat } from '../../../core/tournament/presets.ts';
import type { Rules } from '../../../core/tournament/rules.ts';
import type { Roster } from '../roster/roster.ts';

/** What the organiser has chosen. Whatever is left out follows the preset and the size of the field. */
export interface Draft extends Roster {
  readonly preset: Preset;
  readonly name: string;
  readonly date: string;
  readonly seeding: Seeding;
  readonly seed: number;
  readonly hall: Partial<Hall>;
  readonly stages?: Stage[];
  readonly rules?: Rules;
}

export type ChangeDraft = (changes: Partial<Draft>) => void;

export const MAX_SEED = 2 ** 31 - 1;

/** Six digits, which can be read out to the hall. */
export const freshSeed = (): number => 100_000 + Math.floor(Math.random() * 900_000);

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const newDraft = (): Draft => ({
  preset: 'club-night',
  name: '',
  date: today(),
  text: '',
  teamSize: null,
  seeding: 'rating',
  seed: freshSeed(),
  hall: {},
});

export function choosePreset({ teamSize, preset: before }: Draft, preset: Preset): Partial<Draft> {
  const forTeams = preset === 'teams' || (teamSize !== null && before !== 'teams');
  return { preset, teamSize: forTeams ? (teamSize ?? 4) : null, stages: undefined, rules: undefined };
}

/** Two play and one referees at each table. A league is played over weeks, and has no match day. */
function usualTables(preset: Preset, people: number): TableKind[] {
  const count = preset === 'league' ? 0 : Math.min(64, Math.max(1, Math.floor(people / 3)));
  return Array<TableKind>(count).fill('real');
}

export interface DraftFormat extends Format {
  readonly preset: Preset;
  readonly teamSize: TeamSize | null;
  readonly hall: Hall;
}

export function formatOf({ preset, teamSize, stages, rules, hall }: Draft, entrants: number): DraftFormat {
  const usual = presetFormat(preset, entrants);
  return {
    preset,
    teamSize,
    stages: stages ?? usual.stages,
    rules: rules ?? usual.rules,
    hall: hallSchema.parse({ tables: usualTables(preset, entrants * (teamSize ?? 1)), ...hall }),
  };
}
