import { dequal } from 'dequal';
import { phrase } from '../../../text/phrase.ts';
import { SIDES } from '../../../vocabulary.ts';
import type { Competition, Draw } from '../competition.ts';
import { startIn } from '../goals-of-start.ts';
import { historyEntry, isNote, versionOf } from '../history.ts';
import { playersOn } from '../state/players.ts';
import { findFixture, openDraw, stateOf } from '../state/state.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import type { Command } from './command.ts';
import { type Patch, patchBetween, patched } from './patch.ts';
import { type ConsequenceView, consequenceKey } from './question.ts';
import type { ClubRecords } from './records.ts';

/**
 * A command comes too late if someone else has changed what it is about since its sender looked.
 * That is found by comparing three versions, so most commands need nothing here.
 */

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether some value differs both between `seen` and `stored`, and between `stored` and `wanted`. */
function overwrites(seen: unknown, stored: unknown, wanted: unknown): boolean {
  if (stored === seen || stored === wanted) return false;
  if (!isFields(stored) || !isFields(wanted)) return !dequal(stored, seen) && !dequal(stored, wanted);
  const before = isFields(seen) ? seen : {};
  return Object.keys({ ...stored, ...wanted }).some((key) => overwrites(before[key], stored[key], wanted[key]));
}

const keyed = <Item>(items: readonly Item[] = [], keyOf: (item: Item) => unknown = String): Fields =>
  Object.fromEntries(items.map((item) => [keyOf(item), item]));

const comparableDraw = ({ groups, qualifiers, evening, ...draw }: Draw): Fields => ({
  ...draw,
  ...evening,
  groups: { ...groups.map((members) => keyed(members)) },
  qualifiers: keyed(qualifiers, ({ entrant }) => entrant),
  sittingOut: keyed(evening?.sittingOut),
});

/** A list is compared as a whole. So each list whose items are independent becomes an object, with a key for each item. */
const comparable = (
  { setup, entrants, entryList, draws, decisions, fixtures }: Competition,
  touched: ReadonlySet<number>,
): Fields => ({
  setup: { ...setup, roundDates: keyed(setup.roundDates, ({ stage, round }) => `${stage} ${round}`) },
  entrants: keyed(entrants, ({ id }) => id),
  entryList: {
    ...entryList,
    paid: keyed(entryList.paid),
    amounts: entryList.amounts ?? {},
    present: keyed(entryList.present),
  },
  draws: { ...draws.map((draw) => draw && comparableDraw(draw)) },
  decisions,
  fixtures: keyed(
    fixtures.filter(({ id }) => touched.has(id)),
    ({ id }) => id,
  ),
});

/** The people whom a command's ids stand for. A correction can give a fixture other players, and an entry's id can be given again. */
function peopleMeant(competition: Competition, command: Command): unknown {
  const state = stateOf(competition);
  const released = command.kind === 'draws.release' && state.stages[command.stage];
  if (released) return openDraw(released).map(({ home, away }) => [home, away]);
  const match = 'fixtureId' in command ? findFixture(state, command.fixtureId ?? 0) : undefined;
  const entrantIds = 'entrantIds' in command ? command.entrantIds : 'entrantId' in command ? [command.entrantId] : [];
  return [
    match && SIDES.map((side) => playersOn(state, match, side)),
    // A typed score includes the goals of start that its sender saw.
    match && command.kind === 'results.enter' && startIn(state, match),
    entrantIds.map((id) => state.entries.get(id)?.players),
  ];
}

const fixtureIdsIn = ({ fixtures, removed }: Patch): number[] => [...fixtures.map(({ id }) => id), ...removed];

/** The changes since the version `saw` that stand in the way of this one. There are none if it overwrites nothing unseen. */
export function unseenChanges(
  { state: { competition: stored }, playersById }: CompetitionData,
  command: Command,
  { competition: wanted }: Change,
  saw: string,
  { history }: ClubRecords,
): ConsequenceView[] {
  const sawId = Number.parseInt(saw, 10) || 0;
  const changes = history.since(sawId);
  if (versionOf(changes.at(-1)) !== saw)
    return [
      {
        key: consequenceKey('late', sawId),
        kind: 'late',
        change: { text: phrase('tournament:history.restored'), author: null, sender: null },
      },
    ];
  const unseen = changes.slice(0, -1);
  if (unseen.length === 0) return [];
  const asked = (shown: typeof unseen): ConsequenceView[] =>
    shown.map((change) => ({
      key: consequenceKey('late', change.id),
      kind: 'late',
      change: historyEntry(change, playersById),
    }));
  // An undo takes back whatever came last, so it must have seen every change that someone made.
  if (command.kind === 'competitions.undo')
    return asked(unseen.filter(({ author, fact }) => author !== 'app' && !isNote(fact)));
  const waysBack = history.waysBack(sawId + 1);
  // A merge of players can leave changes that cannot be taken back, and then nobody knows what was seen.
  if (waysBack.length < unseen.length) return asked(unseen);

  const seen = waysBack.reduce(patched, stored);
  const own = patchBetween(stored, wanted);
  const touched = new Set(fixtureIdsIn(own));
  const isLate =
    overwrites(comparable(seen, touched), comparable(stored, touched), comparable(wanted, touched)) ||
    !dequal(peopleMeant(seen, command), peopleMeant(stored, command));
  if (!isLate) return [];
  const isRelated = ({ fixtures, removed, ...parts }: Patch): boolean =>
    Object.keys(parts).some((part) => part in own) || fixtureIdsIn({ fixtures, removed }).some((id) => touched.has(id));
  const related = unseen.filter((_, at) => waysBack[at] && isRelated(waysBack[at]));
  return asked(related.length > 0 ? related : unseen);
}
