import assert from 'node:assert/strict';
import { FIXTURE_IDS_PER_COMPETITION } from '../../core/club/competitions/competition.ts';
import type { TimetableView } from '../../core/club/competitions/views/timetable.ts';
import type { FixtureView } from '../../core/club/competitions/views/types.ts';
import { inWords } from '../../core/text/translate.ts';
import { SIDES } from '../../core/vocabulary.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { atTables, peopleOn, type Snapshot } from './snapshot.ts';

/** These look only at what the calls answer, so they share no code with the comparison that they check. */

const pairing = ({ home, away }: FixtureView): string => [...home.players, ...away.players].map(({ id }) => id).join();

const walkover = ({ home, away, absent }: FixtureView): string => [home.entrantId, away.entrantId, absent].join();

/** The fixtures that lost a result, a table or their called players, and "draw" if one made by hand was dropped. */
export function harmsBetween(before: Snapshot, after: Snapshot): (number | 'draw')[] {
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

/** A command may replace only those results that its sender has seen. */
export function checkNothingUnseenLost(seen: Snapshot, stored: Snapshot, lost: readonly (number | 'draw')[]): void {
  const resultIn = ({ matches }: Snapshot, id: number): unknown => {
    const match = matches.find((one) => one.id === id);
    return match?.matchId ?? match?.absent;
  };
  for (const { id } of stored.matches.filter((match) => match.entered && lost.includes(match.id)))
    assert.equal(resultIn(seen, id), resultIn(stored, id), 'A late command replaced a result that it had not seen.');
}

/** The list puts a small club's competitions through the check that hand-overs and restores must pass. */
export async function checkSound(call: ScriptCaller): Promise<void> {
  for (const { damage } of await call('competitions.list')) assert.equal(inWords(damage, 'en'), undefined);
}

export function checkTables(day: readonly Snapshot[]): void {
  const people = day.flatMap(atTables).flatMap(peopleOn);
  assert.equal(new Set(people).size, people.length, 'Someone is at two tables.');
  for (const called of day.map(atTables))
    assert.equal(new Set(called.map(({ table }) => table)).size, called.length, 'A table has two matches.');
}

/** A no-show must be placed below everyone who played. Someone who only won walkovers is no no-show. */
export function checkPlaces({ view, fixtures, matches }: Snapshot): void {
  const played = new Set(
    matches.flatMap(({ matchId, home, away }) =>
      matchId === null ? [] : [home.entrantId, away.entrantId, home.partnerId, away.partnerId],
    ),
  );
  const missed = fixtures
    .filter(({ gameRound }) => gameRound === null)
    .flatMap((fixture) =>
      SIDES.filter((side) => fixture.absent === side || fixture.absent === 'both').map(
        (side) => fixture[side].entrantId,
      ),
    );
  const away = new Set([...missed, ...view.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id)]);
  const worst = Math.max(0, ...view.places.filter(({ entrant }) => played.has(entrant.id)).map(({ place }) => place));
  for (const { entrant, place } of view.places)
    assert.ok(
      played.has(entrant.id) || !away.has(entrant.id) || place > worst,
      'Someone who never came is not below all who played.',
    );
}

/** A draw from an entry list takes those who were present, in their order, as far as there are places. */
export function checkDrawn({ entries }: Snapshot, { view }: Snapshot): void {
  const due = entries?.rows.filter(({ present }) => present).slice(0, entries.places ?? undefined) ?? [];
  const ids = (list: readonly { id: number }[]): Set<number> => new Set(list.map(({ id }) => id));
  assert.deepEqual(ids(view.entrants), ids(due), 'Others were drawn than those present.');
}

/** A match that was running, here or at the deputy's, may go on although its stage is drawn again and held. */
export function checkHolds(before: readonly Snapshot[], after: Snapshot): void {
  const running = new Set(before.flatMap(atTables).map(({ id }) => id % FIXTURE_IDS_PER_COMPETITION));
  for (const { id, stage, round } of atTables(after)) {
    const { held, roundByRound } = after.view.stages[stage] ?? {};
    const isEarlier = roundByRound && after.fixtures.some((other) => other.stage === stage && other.round > round);
    assert.ok(
      !held || isEarlier || running.has(id % FIXTURE_IDS_PER_COMPETITION),
      'A match of a held draw was called.',
    );
  }
}

export function checkTimetable({ rounds, endsAt }: TimetableView): void {
  for (const { startsAt } of rounds)
    assert.ok(startsAt > 0 && startsAt <= (endsAt ?? 0), 'A round begins at no time, or after the end.');
}

/** What an undo must bring back. Calls to tables are left out if the other competition has since taken or freed a player. */
export function restorable(
  { view: { lastChange: _lastChange, version: _version, ...view }, entries, fixtures }: Snapshot,
  withTables: boolean,
): unknown {
  if (withTables) return { view, entries, fixtures };
  const isOpen = ({ status }: FixtureView): boolean => status === 'called' || status === 'ready';
  const offTable = (fixture: FixtureView): unknown =>
    isOpen(fixture) ? [fixture.id, fixture.home, fixture.away] : { ...fixture, games: [] };
  if (!view.stages[0]?.evening) return { view, entries, fixtures: fixtures.map(offTable) };
  // An open evening makes its matches for whoever is free, so they and their count go with the tables.
  const stages = view.stages.map((stage) => ({ ...stage, rounds: null, currentRound: null }));
  return {
    view: { ...view, stages, total: null },
    entries,
    fixtures: fixtures.filter((one) => !isOpen(one)).map(offTable),
  };
}
