import type { NewCompetition } from '../../../core/api/competitions.ts';
import { checkSeries, checkStages } from '../../../core/club/competitions/formats/check-stages.ts';
import { presetFormat } from '../../../core/club/competitions/presets.ts';
import { withRules } from '../../../core/club/competitions/rules.ts';
import { checkDays } from '../../../core/club/competitions/schedule.ts';
import type { Setup } from '../../../core/club/competitions/setup.ts';
import { FOLLOWERS } from '../../../core/club/competitions/setup.ts';
import { usualSeeding } from '../../../core/club/competitions/usual.ts';
import { checkedName } from '../../../core/club/people/player.ts';
import { clubDay, clubZone } from '../../../db/club-details.ts';
import { insertCompetition, loadSetup } from '../../../db/competitions/store.ts';
import type { Context } from '../../context.ts';
import { mainToJoin } from '../events/join.ts';
import { sendOrRefuse } from './door.ts';
import { freshSeed } from './records.ts';

type ChosenFormat = Pick<Setup, 'stages' | 'rules' | 'playedBy' | 'hall'>;

export function chosenFormat(
  choice: Pick<NewCompetition, keyof ChosenFormat | 'preset'>,
  entrants: number,
): ChosenFormat {
  const preset = presetFormat(choice.preset, entrants);
  const stages = choice.stages ?? preset.stages;
  const { playedBy = choice.preset === 'teams' ? { kind: 'team', size: 4 } : { kind: 'person' } } = choice;
  checkStages(stages);
  checkSeries({ stages, playedBy });
  return { stages, rules: withRules(preset.rules, choice.rules), playedBy, hall: choice.hall };
}

export function createCompetition(context: Context, request: NewCompetition): number {
  const { db, now } = context;
  const partOf = request.partOf && mainToJoin(db, null, request.partOf);
  const usualDate = partOf ? loadSetup(db, partOf).date : clubDay(db, now);
  const { date = usualDate, seed = freshSeed(), entrants, entryTerms, ...rest } = request;
  if (!partOf) checkDays({ date, schedule: request.schedule }, clubZone(db));
  const { seeding, hasUsualTables, ...chosen } = rest;
  const follows = FOLLOWERS.filter((part) => (part === 'seeding' ? !seeding : hasUsualTables));
  const { id } = insertCompetition(db, {
    ...chosen,
    ...chosenFormat(request, entrants.length),
    name: checkedName(request.name),
    date,
    seed,
    partOf,
    seeding: seeding ?? usualSeeding(entrants),
    ...(entryTerms && { follows }),
    origin: entryTerms ? { kind: 'entry-list', terms: entryTerms } : { kind: 'drawn' },
    preset: entryTerms && !request.stages ? request.preset : null,
  });
  sendOrRefuse(context, id, { kind: 'competitions.open', entrants });
  return id;
}
