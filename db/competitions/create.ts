import type { Entry, NewCompetition } from '../../core/api/competitions.ts';
import { checkedName, type PlayerId } from '../../core/club/player.ts';
import { calendarDay } from '../../core/notation.ts';
import { readableSeed } from '../../core/random.ts';
import { openCompetition } from '../../core/tournament/changes/setup.ts';
import type { Setup } from '../../core/tournament/competition.ts';
import { checkStages } from '../../core/tournament/format.ts';
import { presetFormat } from '../../core/tournament/presets.ts';
import { withRules } from '../../core/tournament/rules.ts';
import type { Db } from '../connection.ts';
import { applyOrRefuse } from './apply.ts';
import { registerOf, sheetOf } from './sheet.ts';
import { insertCompetition } from './store.ts';

export const freshSeed = (): number => readableSeed(Math.random());

export const playersIn = (entries: readonly Entry[]): (PlayerId | null)[] =>
  entries.flatMap((entry) => (typeof entry === 'number' ? entry : entry.players));

type Format = Pick<Setup, 'stages' | 'rules' | 'teamSize' | 'hall'>;

export function chosenFormat(choice: Pick<NewCompetition, keyof Format | 'preset'>, entrants: number): Format {
  const preset = presetFormat(choice.preset, entrants);
  const stages = choice.stages ?? preset.stages;
  checkStages(stages);
  const teamSize = choice.teamSize ?? (choice.preset === 'teams' ? 4 : null);
  return { stages, rules: withRules(preset.rules, choice.rules), teamSize, hall: choice.hall };
}

export function createCompetition(db: Db, request: NewCompetition, now: number): number {
  const { name, date = calendarDay(now), seed = freshSeed(), seeding, entrants } = request;
  const empty = insertCompetition(db, {
    name: checkedName(name),
    date,
    seed,
    seeding,
    imported: false,
    ...chosenFormat(request, entrants.length),
  });
  applyOrRefuse(db, sheetOf(db, empty), openCompetition(empty, entrants, registerOf(db, playersIn(entrants))), { now });
  return empty.id;
}
