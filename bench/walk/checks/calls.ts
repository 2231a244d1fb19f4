import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import type { Judge } from '../judge.ts';
import { atTables, isHeld, numberOf, peopleOn, type Snapshot } from '../snapshot.ts';

/** Who is called to the tables. */

export function checkTables(judge: Judge, hall: readonly Snapshot[]): void {
  for (const { home, away } of hall.flatMap(atTables))
    judge.holds(
      home.players.length > 0 && home.players.length === away.players.length,
      'A match that is called has all its players.',
      `${home.name} – ${away.name}`,
    );
  for (const event of Map.groupBy(hall, ({ view }) => (!view.archived && view.event?.mainId) || -view.id).values()) {
    const [called, names] = [event.flatMap(atTables), event.map(({ view }) => `${view.name} of ${view.date}`)];
    const people = called.flatMap(peopleOn);
    judge.holds(new Set(people).size === people.length, 'Nobody is at two tables.', names);
    judge.holds(new Set(called.map(({ table }) => table)).size === called.length, 'A table has one match.', names);
  }
}

/** A match that was running, here or at the deputy's, may go on although its stage is drawn again and held. */
export function checkHolds(judge: Judge, before: readonly Snapshot[], after: Snapshot): void {
  const running = new Set(before.flatMap(atTables).map(({ id }) => numberOf(id)));
  for (const match of atTables(after))
    judge.holds(!isHeld(after, match) || running.has(numberOf(match.id)), 'No match of a held draw is called.');
}

const newlyCalled = (before: Snapshot, after: Snapshot): FixtureView[] =>
  atTables(after).filter(({ id }) => !atTables(before).some((was) => was.id === id));

/** The app itself begins no meeting for a team that is at the tables in another. */
export function checkMeetingsCalled(judge: Judge, before: Snapshot, after: Snapshot): void {
  const hasBegun = ({ games }: FixtureView): boolean =>
    games.some(({ status, entered }) => entered || status === 'called');
  const teamsOf = (meeting: FixtureView): unknown[] => SIDES.map((side) => meeting[side].entrantId);
  const running = after.fixtures.filter(({ games }) => games.some(({ status }) => status === 'called'));
  for (const meeting of running) {
    const was = before.fixtures.find(({ id }) => id === meeting.id);
    if ((was && hasBegun(was)) || meeting.games.some(({ entered }) => entered)) continue;
    const other = running.find(
      (one) => one !== meeting && teamsOf(one).some((team) => teamsOf(meeting).includes(team)),
    );
    const names = [meeting, other].map((one) => `${one?.home.name} – ${one?.away.name}`);
    judge.holds(!other, 'A team plays one meeting at a time.', names);
  }
}

export function checkAbsentees(judge: Judge, absent: readonly number[], before: Snapshot, after: Snapshot): void {
  for (const match of newlyCalled(before, after))
    judge.holds(
      !peopleOn(match).some((id) => absent.includes(id)),
      'Someone who did not come is not called, as a player or a referee.',
      `${match.home.name} – ${match.away.name}, refereed by ${match.referee?.name}`,
    );
}

export function checkDays(judge: Judge, today: string, before: Snapshot, after: Snapshot): void {
  for (const { date, fate, home, away } of newlyCalled(before, after))
    judge.holds(
      (date ?? after.view.date) <= today && fate !== 'postponed',
      'No match is called before its day.',
      `${home.name} – ${away.name}, for ${date ?? after.view.date}`,
    );
}
