import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { without } from '../judge.ts';
import type { Life } from '../life.ts';
import type { PastChange } from '../office.ts';
import { atTables, isOpen, playersIn, type Snapshot } from '../snapshot.ts';

/** These look only at what the calls answer, so they share no code with the comparison that they check. */

/** A fixture that lost its result, its table or its called players, or a draw made by hand that was dropped. */
export type Harm = number | 'draw';

const pairing = (match: FixtureView): string => playersIn(match).join();

const walkover = ({ home, away, absent }: FixtureView): string => [home.entrantId, away.entrantId, absent].join();

export function harmsBetween(before: Snapshot, after: Snapshot): Harm[] {
  const now = new Map(after.matches.map((match) => [match.id, match]));
  const harmed = before.matches.filter((was) => {
    const match = now.get(was.id);
    if (was.status === 'called')
      return match?.status !== 'called' || match.table !== was.table || pairing(match) !== pairing(was);
    if (was.matchId !== null) return match?.matchId !== was.matchId;
    return was.entered && !(match?.entered && walkover(match) === walkover(was));
  });
  const dropsDraw = before.view.stages.some(({ adjusted, index }) => adjusted && !after.view.stages[index]?.adjusted);
  return [...harmed.map(({ id }) => id), ...(dropsDraw ? (['draw'] as const) : [])];
}

/** Undoing the latest change may take back what that change did, with the walkovers that it made of results. */
function meantByUndo({ kind, aimedAt, before }: PastChange, now: Snapshot): Harm[] {
  const taken = harmsBetween(before, now);
  const walkovers = now.matches.flatMap(({ id, absent }) => (absent && taken.includes(id) ? id : []));
  return [...aimedAt, ...walkovers, ...(/swap|moveUp/.test(kind) ? (['draw'] as const) : [])];
}

export function checkConsent(
  { judge, office }: Life,
  { seen, aimedAt = [], undoes }: { seen: Snapshot; aimedAt?: readonly number[]; undoes?: number },
  { before, after, agreed }: { before: Snapshot; after: Snapshot; agreed: readonly Harm[] },
  harms: readonly Harm[],
): void {
  const undone = undoes === before.view.lastChange?.id ? office.past.get(undoes ?? 0) : undefined;
  // The walk does not know what a change was aimed at that it made before a restore.
  const isUnknown = undoes !== undefined && !office.past.has(undoes);
  const meant: readonly Harm[] = isUnknown ? harms : undone ? meantByUndo(undone, before) : aimedAt;
  // Between two clubs' draws a result may move to another number, and is not lost by that.
  const moved: Harm[] = before.matches
    .filter(({ matchId }) => matchId !== null && after.matches.some((now) => now.matchId === matchId))
    .map(({ id }) => id);
  const unasked = harms.filter((one) => !agreed.includes(one) && !moved.includes(one));
  judge.same(
    unasked.filter((one) => !meant.includes(one)),
    [],
    'Nothing is discarded, re-paired or taken off its table without consent.',
  );
  judge.same(
    agreed.filter((one) => !harms.includes(one)),
    [],
    'A question lists only what then happens.',
  );
  const resultIn = ({ matches }: Snapshot, id: number): unknown => {
    const match = matches.find((one) => one.id === id);
    return match?.matchId ?? match?.absent;
  };
  for (const { id } of before.matches.filter((match) => match.entered && unasked.includes(match.id)))
    judge.same(resultIn(before, id), resultIn(seen, id), 'No command replaces a result that its sender has not seen.');
}

/** What an undo must bring back. Calls to tables are left out if another competition has since taken or freed a player. */
function restorable(
  { view: { lastChange: _lastChange, version: _version, event: _event, ...view }, entries, fixtures }: Snapshot,
  withTables: boolean,
): unknown {
  if (withTables) return { view, entries, fixtures };
  const offTable = (fixture: FixtureView): unknown =>
    isOpen(fixture) ? [fixture.id, fixture.home, fixture.away] : { ...fixture, games: [] };
  if (!view.stages[0]?.evening) return { view, entries, fixtures: fixtures.map(offTable) };
  // An open evening makes its matches for whoever is free, so they go with the tables, and so do the numbers and its end.
  return {
    setup: view.setup,
    entrants: view.entrants,
    entries,
    fixtures: fixtures.filter((one) => !isOpen(one)).map((one) => offTable({ ...one, number: null })),
  };
}

/** A hand-over also brings people's details, which are no part of a competition's history. */
const DETAILS = ['club', 'categories', 'guest', 'ranking'];

/** A side competition goes on following its main one. */
const OF_THE_MAIN = ['tables', 'groupTables', 'schedule', 'follows'];

/** The calls to tables are compared only if all is as it was `elsewhere`. */
export function checkUndo(
  { judge, office, counts }: Life,
  past: PastChange | undefined,
  after: Snapshot,
  elsewhere: string | undefined,
): void {
  if (past?.era !== office.era) return;
  // Like any change, an undo also fills a table that has been waiting.
  const withTables =
    past.elsewhere === elsewhere &&
    office.hall.has(after.view.id) &&
    atTables(after).length <= atTables(past.before).length;
  const passing = after.view.setup.partOf ? [...DETAILS, ...OF_THE_MAIN] : DETAILS;
  const [shown, expected] = [after, past.before].map((snapshot) => without(passing, restorable(snapshot, withTables)));
  judge.same(shown, expected, 'An undo restores exactly.');
  counts.undone++;
}
