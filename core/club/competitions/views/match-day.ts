import { dayIn } from '../../../time-zone.ts';
import type { PlayerId } from '../../people/player.ts';
import type { Today } from '../day-of-play.ts';
import type { HallClock } from '../hall-clock.ts';
import type { Candidate, Occupancy } from '../match-day/attendance.ts';
import { dayInHall, dueTest, firstDayOf, morningAfter } from '../match-day/due.ts';
import { matchesLeft, minutesPerMatch } from '../match-day/estimate.ts';
import { occupancyOf } from '../match-day/occupancy.ts';
import { outlookOf } from '../match-day/outlook.ts';
import { awayPlayers, isOut } from '../presence.ts';
import { daysOf, dayTimesOf } from '../schedule.ts';
import { hasEnteredResult } from '../state/fixture-state.ts';
import type { CompetitionData } from './competition-data.ts';
import { viewFixture } from './fixture-view.ts';
import type { FixtureView, MatchDayView, Resting } from './types.ts';

const FEWEST_SHOWN = 6;

/** One competition in the hall. */
interface Part {
  readonly data: CompetitionData;
  readonly occupancy: Occupancy;
}

/** Those who are free come first, and nobody is listed twice. Matches of a later day come up only when today has none. */
function nextUp(parts: readonly Part[], today: Today, most: number): FixtureView[] {
  const all = parts.flatMap(({ data, occupancy }) => {
    const isDue = dueTest(data.state, today);
    return occupancy.queue.map((one) => ({ ...one, data, isDue: isDue(one.match) }));
  });
  const queue = all.some(({ isDue }) => isDue) ? all.filter(({ isDue }) => isDue) : all;
  const isFree = ({ players, postponed, isEarly }: Candidate): boolean =>
    !postponed && !isEarly && players.every(({ busy }) => !busy);
  const listed = new Set<PlayerId>();
  const next: FixtureView[] = [];
  for (const { match, players, data } of [...queue.filter(isFree), ...queue]) {
    if (next.length === most) break;
    if (players.some(({ id }) => listed.has(id))) continue;
    for (const { id } of players) listed.add(id);
    next.push(viewFixture(data, match));
  }
  return next;
}

const latestResults = (parts: readonly Part[], most: number): FixtureView[] =>
  parts
    .flatMap(({ data }) => data.state.matches.filter(hasEnteredResult).map((match) => ({ data, match })))
    .sort((a, b) => (a.match.result?.at ?? 0) - (b.match.result?.at ?? 0))
    .slice(-most)
    .reverse()
    .map(({ data, match }) => viewFixture(data, match));

function restingIn(parts: readonly Part[]): Resting[] {
  const resting = new Map<PlayerId, Resting>();
  for (const { data, occupancy } of parts)
    for (const { id, busy, isReserve, isComputer } of occupancy.people.values()) {
      const name = data.playersById.get(id)?.name;
      if (busy || isReserve || name === undefined) continue;
      const competitionIds = [
        ...(resting.get(id)?.competitionIds ?? []),
        ...(isComputer ? [] : [data.state.competition.id]),
      ];
      resting.set(id, { id, name, competitionIds });
    }
  return [...resting.values()];
}

/** Nobody waits for someone who has withdrawn, or once all is played. */
function awayView({ state, playersById }: CompetitionData): MatchDayView['away'] {
  const away = state.finished ? new Set() : awayPlayers(state);
  if (away.size === 0) return [];
  return [...state.entrants.values()].flatMap((entrant) => {
    const players = entrant.players.flatMap((id) => (away.has(id ?? 0) && playersById.get(id ?? 0)) || []);
    return players.length > 0 && !isOut(entrant)
      ? { competitionId: state.competition.id, entrantId: entrant.id, players }
      : [];
  });
}

/** The next day of play, during a night, and when the tables are empty and all that is ready has a later date. */
function resumption({ state }: CompetitionData, parts: readonly Part[], today: Today): MatchDayView['resumes'] {
  const { setup } = state.competition;
  const morning = morningAfter(setup, today);
  const earliest = morning ? dayIn(today.zone, morning) : '';
  const [first] = parts
    .flatMap(({ data, occupancy }) => occupancy.queue.flatMap(({ match }) => firstDayOf(data.state, match) ?? []))
    .sort();
  const goesOn = parts.some(({ occupancy }) => occupancy.called.size > 0) || (first ?? '') <= dayInHall(setup, today);
  if (!first || (!morning && goesOn)) return null;
  const [, date = first] = [first, earliest].sort();
  return { date, time: daysOf(setup).find((day) => day.date === date)?.start ?? null };
}

/** `event` is all that share its hall, in their order and with itself among them. `most` limits `next` and `recent`. */
export function matchDayView(
  data: CompetitionData,
  clock: HallClock,
  now: number,
  {
    event = [data],
    most: limit = Number.POSITIVE_INFINITY,
  }: { event?: readonly CompetitionData[]; most?: number } = {},
): MatchDayView {
  const { state, zone } = data;
  const { hall } = state.competition.setup;
  // A finished side competition no longer follows the hall.
  const { tables } = data.elsewhere?.main?.hall ?? hall;
  const parts = event.map((one): Part => ({ data: one, occupancy: occupancyOf(one.state, one) }));
  const ends =
    outlookOf(
      event.map((one) => one.state),
      { now, zone },
    )?.ends ?? [];
  const { nights } = dayTimesOf(state.competition.setup, zone);
  const most = Math.min(limit, Math.max(FEWEST_SHOWN, tables.length));
  return {
    hall,
    tables: tables.map((kind, at) => {
      const part = parts.find(({ occupancy }) => occupancy.called.has(at + 1));
      const match = part?.occupancy.called.get(at + 1);
      return {
        number: at + 1,
        kind,
        fixture: part && match ? viewFixture(part.data, match) : null,
        calledAt: match?.fixture.call?.at ?? null,
      };
    }),
    next: nextUp(parts, { now, zone }, most),
    recent: latestResults(parts, most),
    resting: restingIn(parts),
    away: event.flatMap(awayView),
    resumes: resumption(data, parts, { now, zone }),
    remaining: event.reduce((sum, one) => sum + matchesLeft(one.state), 0),
    minutesPerMatch: minutesPerMatch(state, zone),
    finishAt: ends.at(-1) ?? null,
    dayEndsAt: ends.slice(0, -1).find((at) => at < (nights.find(({ to }) => to > now)?.to ?? 0)) ?? null,
    clock,
  };
}
