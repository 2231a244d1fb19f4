import type { FieldsOf } from '../../../core/club/competitions/changes/command.ts';
import { BYE_SHARES, WITHDRAWAL_RULES } from '../../../core/club/competitions/rules.ts';
import { SEEDINGS } from '../../../core/club/competitions/setup.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { someHall, someMatchSettings, someStages, someStartRule, withSomeRounds } from '../formats.ts';
import type { Life } from '../life.ts';
import { withDate } from '../model/events.ts';
import { addDays } from '../model/zone.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Choosers } from './order.ts';

const EVENING = { start: '14:00', end: '01:00' };

function someSetting({ random, serial }: Life, { view, entries }: Snapshot): FieldsOf<'competitions.update'> {
  const isOn = happens(random, 0.5);
  if (happens(random, entries ? 0.5 : 0.05))
    return { entryTerms: { places: isOn ? 4 : null, fee: oneOf(random, [2.5, 5, 8]) } };
  return oneOf<FieldsOf<'competitions.update'>>(random, [
    { name: `Trophy ${serial()}` },
    { date: addDays(view.date, isOn ? 1 : -7) },
    { onePrizeEach: isOn },
    { category: isOn ? 'Junior' : null },
    { clubsApart: isOn },
    { holdDraws: isOn },
    { ruleSet: isOn ? 'tournament' : 'amateur', matchSettings: someMatchSettings(random) },
    { seeding: oneOf(random, SEEDINGS) },
    { stages: someStages(random) },
    { stages: withSomeRounds(random, view.setup.stages) },
    { rules: { tiebreaks: ['buchholz', 'goal-difference'], byeShare: oneOf(random, BYE_SHARES) } },
    { rules: { points: [random.integer(1, 3), 1, 0], withdrawal: oneOf(random, WITHDRAWAL_RULES) } },
    { rules: { goalsOfStart: isOn ? someStartRule(random) : null } },
    { schedule: { start: isOn ? '12:30' : null, breaks: [{ at: '13:00', minutes: 30 }] } },
    { schedule: { ...EVENING, otherDays: [{ ...EVENING, date: addDays(view.date, isOn ? 1 : 7) }] } },
  ]);
}

export const setupCommands = {
  'competitions.update': {
    weight: 35,
    choose(life, seen) {
      const fields = someSetting(life, seen);
      return {
        fields,
        note: (facts, { before }) => ({
          ...(fields.date ? withDate(facts, before.view.date, fields.date) : facts),
          fee: fields.entryTerms?.fee ?? facts.fee,
        }),
      };
    },
  },
  'matchDay.configure': {
    weight: 12,
    choose({ random }, { view: { setup, event } }) {
      const hall = { ...someHall(random), ...(setup.partOf && happens(random, 0.8) && { tables: setup.hall.tables }) };
      const table = random.integer(1, 3);
      return {
        fields: { hall: event && happens(random, 0.5) ? { ...hall, reserved: { from: table, to: table } } : hall },
      };
    },
  },
  'competitions.undo': {
    weight: 40,
    choose({ random, office }, { view: { id, lastChange } }) {
      const changeId = happens(random, 0.15) ? pick(random, [...office.event(id).before.keys()].slice(-4)) : undefined;
      return { fields: { changeId }, undoes: changeId ?? lastChange?.id };
    },
  },
} satisfies Partial<Choosers>;
