import { nameKey, type Player } from '../../../core/club/player.ts';
import { calendarDay } from '../../../core/notation.ts';
import { readableSeed } from '../../../core/random.ts';
import { type Hall, hallSchema, type TableKind } from '../../../core/tournament/competition.ts';
import type { Seeding, Stage, TeamSize } from '../../../core/tournament/format.ts';
import { type Format, type Preset, presetFormat } from '../../../core/tournament/presets.ts';
import type { Rules } from '../../../core/tournament/rules.ts';
import { countOf, peopleOf, type Roster } from '../roster/roster.ts';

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

export const newDraft = (): Draft => ({
  preset: 'club-night',
  name: '',
  date: calendarDay(Date.now()),
  text: '',
  teamSize: null,
  seeding: 'rating',
  seed: readableSeed(Math.random()),
  hall: {},
});

export function choosePreset({ teamSize, preset: before }: Draft, preset: Preset): Partial<Draft> {
  const forTeams = preset === 'teams' || (teamSize !== null && before !== 'teams');
  return { preset, teamSize: forTeams ? (teamSize ?? 4) : null, stages: undefined, rules: undefined };
}

/** Two play and one referees at each table, and computers need a screen. A league is played over weeks, without a match day. */
function usualTables(draft: Draft, club: readonly Player[]): TableKind[] {
  if (draft.preset === 'league') return [];
  const computers = new Set(club.filter(({ computer }) => computer).map(({ name }) => nameKey(name)));
  const everyone = peopleOf(draft);
  const people = everyone.filter((name) => !computers.has(nameKey(name))).length;
  const screens: TableKind[] = people < everyone.length ? ['screen'] : [];
  const least = people < 2 && screens.length > 0 ? 0 : 1;
  return [...Array<TableKind>(Math.min(64, Math.max(least, Math.floor(people / 3)))).fill('real'), ...screens];
}

export interface DraftFormat extends Format {
  readonly preset: Preset;
  readonly teamSize: TeamSize | null;
  readonly hall: Hall;
}

export function formatOf(draft: Draft, club: readonly Player[]): DraftFormat {
  const { preset, teamSize, stages, rules, hall } = draft;
  const usual = presetFormat(preset, countOf(draft));
  return {
    preset,
    teamSize,
    stages: stages ?? usual.stages,
    rules: rules ?? usual.rules,
    hall: hallSchema.parse({ tables: usualTables(draft, club), ...hall }),
  };
}
