import type { PlayedBy } from '../../../../core/club/competitions/entrant.ts';
import { type Preset, type PresetFormat, presetFormat } from '../../../../core/club/competitions/presets.ts';
import type { Rules } from '../../../../core/club/competitions/rules.ts';
import { type Schedule, scheduleSchema } from '../../../../core/club/competitions/schedule.ts';
import { type EntryTerms, type Hall, hallSchema, type Seeding } from '../../../../core/club/competitions/setup.ts';
import type { Stage } from '../../../../core/club/competitions/stage.ts';
import { usuallyHasReferees, usualSeeding, usualTables } from '../../../../core/club/competitions/usual.ts';
import { nameKey, type Player } from '../../../../core/club/people/player.ts';
import type { RuleSetId } from '../../../../core/game/rules/rule-sets.ts';
import type { FixtureSettings } from '../../../../core/game/rules/settings.ts';
import { readableSeed } from '../../../../core/random.ts';
import { clubDay } from '../../../locales/format.ts';
import { countOf, peopleOf, type TypedEntrants, typedEntries } from '../roster/roster.ts';

/** What the organiser has chosen. Whatever is left out follows the preset and the size of the field. */
export interface Draft extends TypedEntrants {
  readonly preset: Preset;
  readonly name: string;
  readonly date: string;
  readonly seeding?: Seeding;
  readonly seed: number;
  readonly hall: Partial<Hall>;
  readonly stages?: Stage[];
  readonly rules?: Rules;
  readonly ruleSet?: RuleSetId;
  readonly matchSettings?: FixtureSettings;
  readonly clubsApart: boolean;
  readonly holdDraws: boolean;
  readonly schedule: Schedule;
  /** The main competition, if this is to be a side competition of its event. */
  readonly partOf?: number;
  /** These two come only from an earlier competition; the form has no fields for them. */
  readonly entryTerms?: EntryTerms;
  readonly onePrizeEach?: boolean;
}

export type ChangeDraft = (changes: Partial<Draft>) => void;

export const MAX_SEED = 2 ** 31 - 1;

export const newDraft = (): Draft => ({
  preset: 'club-night',
  name: '',
  date: clubDay(),
  text: '',
  playedBy: { kind: 'person' },
  seed: readableSeed(Math.random()),
  hall: {},
  clubsApart: true,
  holdDraws: false,
  schedule: scheduleSchema.parse({}),
});

export function choosePreset({ playedBy: chosen, preset: before }: Draft, preset: Preset): Partial<Draft> {
  const forTeams = chosen.kind === 'team' ? chosen : ({ kind: 'team', size: 4 } as const);
  const forOthers = preset === 'open-evening' || before === 'teams' ? ({ kind: 'person' } as const) : chosen;
  return { preset, playedBy: preset === 'teams' ? forTeams : forOthers, stages: undefined, rules: undefined };
}

export const seedingOf = (draft: Draft): Seeding => draft.seeding ?? usualSeeding(typedEntries(draft));

/** A league has no match day, so it gets no tables. */
export const hasUsualTables = ({ preset, hall }: Draft): boolean => preset !== 'league' && !hall.tables;

export interface DraftFormat extends PresetFormat {
  readonly preset: Preset;
  readonly playedBy: PlayedBy;
  readonly hall: Hall;
}

export function formatOfDraft(draft: Draft, club: readonly Player[]): DraftFormat {
  const { preset, playedBy, stages, rules, hall } = draft;
  const usual = presetFormat(preset, countOf(draft));
  const format = { stages: stages ?? usual.stages, playedBy };
  const computers = new Map(club.map(({ name, computer }) => [nameKey(name), computer]));
  const everyone = peopleOf(draft).map((name) => ({ computer: computers.get(nameKey(name)) ?? null }));
  const tables = hasUsualTables(draft) ? usualTables(format, everyone) : [];
  return {
    preset,
    ...format,
    rules: rules ?? usual.rules,
    hall: hallSchema.parse({ tables, referees: usuallyHasReferees(format), ...hall }),
  };
}
