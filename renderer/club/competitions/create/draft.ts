import type { PlayedBy } from '../../../../core/club/competitions/entrant.ts';
import { formatOf } from '../../../../core/club/competitions/formats/registry.ts';
import { type Preset, type PresetFormat, presetFormat } from '../../../../core/club/competitions/presets.ts';
import type { Rules } from '../../../../core/club/competitions/rules.ts';
import { type Schedule, scheduleSchema } from '../../../../core/club/competitions/schedule.ts';
import {
  type EntryTerms,
  type Hall,
  hallSchema,
  type Seeding,
  type TableKind,
} from '../../../../core/club/competitions/setup.ts';
import type { Stage } from '../../../../core/club/competitions/stage.ts';
import { nameKey, type Player } from '../../../../core/club/people/player.ts';
import { readPeople } from '../../../../core/files/name-list.ts';
import type { RuleSetId } from '../../../../core/game/rules/rule-sets.ts';
import { calendarDay } from '../../../../core/notation.ts';
import { readableSeed } from '../../../../core/random.ts';
import { countOf, peopleOf, type TypedEntrants } from '../roster/roster.ts';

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
  readonly clubsApart: boolean;
  readonly holdDraws: boolean;
  readonly schedule: Schedule;
  /** These two come only from an earlier competition; the form has no fields for them. */
  readonly entryTerms?: EntryTerms;
  readonly onePrizeEach?: boolean;
}

export type ChangeDraft = (changes: Partial<Draft>) => void;

export const MAX_SEED = 2 ** 31 - 1;

export const newDraft = (): Draft => ({
  preset: 'club-night',
  name: '',
  date: calendarDay(Date.now()),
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

/** A pasted list with rankings is seeded by them, because its guests have no rating yet to be seeded by. */
export const seedingOf = ({ seeding, text, playedBy }: Draft): Seeding =>
  seeding ?? (playedBy.kind === 'person' && readPeople(text).some(({ ranking }) => ranking) ? 'ranking' : 'rating');

/** Real tables for the people, and a screen if computers take part. A league has no match day, so it gets none. */
function usualTables(draft: Draft, club: readonly Player[], atATable: number): TableKind[] {
  if (draft.preset === 'league') return [];
  const computers = new Set(club.filter(({ computer }) => computer).map(({ name }) => nameKey(name)));
  const everyone = peopleOf(draft);
  const people = everyone.filter((name) => !computers.has(nameKey(name))).length;
  const screens: TableKind[] = people < everyone.length ? ['screen'] : [];
  const least = people < 2 && screens.length > 0 ? 0 : 1;
  return [...Array<TableKind>(Math.min(64, Math.max(least, Math.floor(people / atATable)))).fill('real'), ...screens];
}

export interface DraftFormat extends PresetFormat {
  readonly preset: Preset;
  readonly playedBy: PlayedBy;
  readonly hall: Hall;
}

export function formatOfDraft(draft: Draft, club: readonly Player[]): DraftFormat {
  const { preset, playedBy, stages, rules, hall } = draft;
  const usual = presetFormat(preset, countOf(draft));
  const [first] = stages ?? usual.stages;
  const ownDay = first && formatOf(first).matchDay;
  const referees = !ownDay;
  const atATable = 2 * (playedBy.kind === 'pair' ? 2 : (ownDay?.entrantsASide ?? 1)) + Number(referees);
  return {
    preset,
    playedBy,
    stages: stages ?? usual.stages,
    rules: rules ?? usual.rules,
    hall: hallSchema.parse({ tables: usualTables(draft, club, atATable), referees, ...hall }),
  };
}
