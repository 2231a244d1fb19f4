import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import type { Competition, EntryList } from '../competition.ts';
import { drawFirstStage } from '../draw/draw-stage.ts';
import type { EntrantId, Entry } from '../entrant.ts';
import { awaitsDraw, dueToBeDrawn, inOrderOfEntry } from '../entry-list.ts';
import { checkStages } from '../formats/check-stages.ts';
import { presetFormat } from '../presets.ts';
import { withRules } from '../rules.ts';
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

export function withMarks(competition: Competition, ids: readonly EntrantId[], marks: Marks): Competition {
  const chosen = new Set(ids);
  const marked = (before: readonly EntrantId[], mark: boolean | undefined): readonly EntrantId[] =>
    mark === undefined ? before : mark ? [...new Set([...before, ...ids])] : before.filter((id) => !chosen.has(id));
  const { order, paid, present } = competition.entryList;
  const entryList: EntryList = { order, paid: marked(paid, marks.paid), present: marked(present, marks.present) };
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

export function markEntries(
  { state, playersById }: CompetitionData,
  ids: readonly EntrantId[],
  { paid, present }: Marks,
): Change {
  const names = ids.map((id) => namedEntrant(entryIn(state, id), playersById));
  const drawn = names.find(({ id }) => present === false && state.entrants.has(id));
  if (drawn) throw refusal('in-draw', { name: drawn.name });
  return {
    competition: withMarks(state.competition, ids, { paid, present }),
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
  const was = competition.setup;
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
