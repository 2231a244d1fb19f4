import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import type { Competition } from '../competition.ts';
import { drawFirstStage } from '../draw/draw-stage.ts';
import type { EntrantId, Entry } from '../entrant.ts';
import { playersOf } from '../entrant.ts';
import { awaitsDraw, dueToBeDrawn, inOrderOfEntry } from '../entry-list.ts';
import { feeOf, paymentsOf, withPayments } from '../fees.ts';
import { checkStages } from '../formats/check-stages.ts';
import { withReturned } from '../presence.ts';
import { presetFormat } from '../presets.ts';
import { withRules } from '../rules.ts';
import { hasEntryList } from '../setup.ts';
import { type CompetitionData, namedEntrant } from '../views/competition-data.ts';
import { type Change, entryIn } from './change.ts';
import type { CommandOf } from './command.ts';
import { checkEntrants, mergedInto, newEntries, type RatedPlayers, seeded } from './entries.ts';
import { checkSize } from './setup.ts';

/** A competition that takes entries until it is drawn. It may start with none. */
export function openEntryList(empty: Competition, entries: readonly Entry[], rated: RatedPlayers): Change {
  checkStages(empty.setup.stages);
  return { ...addEntries(empty, entries, rated), fact: { kind: 'list-opened', count: entries.length } };
}

export function addEntries(before: Competition, entries: readonly Entry[], { playersById }: RatedPlayers): Change {
  const added = newEntries(entries, before.setup, before.entrants);
  const entrants = [...before.entrants, ...added];
  checkEntrants(entrants, playersById);
  const names = added.map((entrant) => namedEntrant(entrant, playersById));
  return { competition: { ...before, entrants }, fact: { kind: 'listed', names } };
}

type Marks = Partial<Record<'paid' | 'present', boolean>>;

/** To mark someone as paid says that they have now paid at least the fee. */
export function withMarks(competition: Competition, ids: readonly EntrantId[], marks: Marks): Competition {
  const [present, payments] = [new Set(competition.entryList.present), paymentsOf(competition)];
  for (const id of ids) {
    if (marks.present !== undefined) present[marks.present ? 'add' : 'delete'](id);
    if (marks.paid) payments.set(id, Math.max(feeOf(competition), payments.get(id) ?? 0));
    else if (marks.paid === false) payments.delete(id);
  }
  const ticked = { ...competition.entryList, present: [...present] };
  const entryList = dequal(payments, paymentsOf(competition)) ? ticked : withPayments(ticked, payments);
  return dequal(entryList, competition.entryList) ? competition : { ...competition, entryList };
}

/** Removes an entry with its ticks and its place in the order, since the next entry may get the same id. */
export function withoutEntry(competition: Competition, id: EntrantId): Competition {
  const { entryList } = withMarks(competition, [id], { paid: false, present: false });
  return {
    ...competition,
    entrants: competition.entrants.filter((entrant) => entrant.id !== id),
    entryList: { ...entryList, order: entryList.order.filter((other) => other !== id) },
  };
}

/** Marking someone as present also ends their absence after a match that they did not come to. */
export function markEntries(
  { state, playersById }: CompetitionData,
  ids: readonly EntrantId[],
  { paid, present }: Marks,
): Change {
  const names = ids.map((id) => namedEntrant(entryIn(state, id), playersById));
  const drawn = names.find(({ id }) => present === false && state.entrants.has(id));
  if (drawn) throw refusal('in-draw', { name: drawn.name });
  const back = present ? withReturned(state, playersOf(ids.map((id) => entryIn(state, id)))) : state.competition;
  return {
    competition: withMarks(back, ids, { paid, present: hasEntryList(back.setup) ? present : undefined }),
    fact: { kind: 'marked', names, paid, present },
  };
}

/** `position` counts from 1. It decides who is on the waiting list, and the seeding if that follows the list. */
export function moveEntry({ state, playersById }: CompetitionData, id: EntrantId, position: number): Change {
  const { competition } = state;
  const names = [namedEntrant(entryIn(state, id), playersById)];
  const before = inOrderOfEntry(competition).map((entrant) => entrant.id);
  const order = before.filter((other) => other !== id).toSpliced(position - 1, 0, id);
  return {
    competition: dequal(order, before)
      ? competition
      : { ...competition, entryList: { ...competition.entryList, order } },
    fact: { kind: 'entry-moved', names, position: order.indexOf(id) + 1 },
  };
}

export function drawEntries(
  { state: { competition } }: CompetitionData,
  choices: CommandOf<'competitions.draw'>,
  rated: RatedPlayers,
): Change {
  if (!awaitsDraw(competition)) throw refusal('drawn-already');
  const present = dueToBeDrawn(competition);
  if (present.length < 2) throw refusal('entrant-count/present');
  const { follows: _follows, ...was } = competition.setup;
  const usual = was.preset ? presetFormat(was.preset, present.length) : was;
  const { stages = usual.stages, hall = was.hall, schedule = was.schedule, holdDraws = was.holdDraws } = choices;
  const { seeding = was.seeding } = choices;
  const rules = withRules(was.rules, choices.rules);
  const setup = { ...was, preset: null, stages, hall, schedule, holdDraws, seeding, rules };
  checkStages(stages);
  checkSize(setup, present.length);
  const entrants = mergedInto(competition.entrants, seeded(present, setup, rated));
  return {
    competition: drawFirstStage({ ...competition, setup, entrants, draws: [] }, setup.seed),
    fact: { kind: 'opened', entrants: present.length, seed: setup.seed },
  };
}
