import { dayIn, momentIn, movedToDay } from '../../../time-zone.ts';
import type { Today } from '../day-of-play.ts';
import { playersOf } from '../entrant.ts';
import { withAPlace } from '../entry-list.ts';
import { feedsOf } from '../formats/feeds.ts';
import { afterPlaying, type DayTimes, daysOf, dayTimesOf, MINUTE_MS, playingMs } from '../schedule.ts';
import { hasEnteredResult, isAtTable } from '../state/fixture-state.ts';
import type { State } from '../state/state.ts';
import { FEWEST_LENGTHS, matchLengths, peopleIn, tablesInUse, WAITING_FACTOR } from './estimate.ts';
import { evenlyShared } from './group-tables.ts';
import { type PaperRound, type PaperStage, playThrough } from './play-through.ts';
import { type RoundAhead, stagesAhead } from './rounds-ahead.ts';

/** When the rest of a competition, or of an event, will be played. */
export interface Outlook {
  /** For each round that has a match to call, or one that waits at its table for the start. */
  readonly starts: ReadonlyMap<RoundAhead, number>;
  /** The end of the last match of each day that still has one. */
  readonly ends: readonly number[];
}

interface Hall extends Today {
  readonly times: DayTimes;
  /** The lengths of all matches in it so far. */
  readonly lengths: readonly number[];
}

const minutesUntil = ({ times, now }: Hall, moment: number): number =>
  playingMs({ ...times, start: null }, now, moment) / MINUTE_MS;

/** A day without a start is taken to start at this time of day. Nobody waits for today's start once there are results. */
function openingOf(state: State, day: string, hall: Hall): number {
  const [{ setup }, { now, zone }] = [state.competition, hall];
  const today = dayIn(zone, now);
  if (day < today || (day === today && state.matches.some(hasEnteredResult))) return 0;
  const start = daysOf(setup).find(({ date }) => date === day)?.start ?? setup.schedule.start;
  return minutesUntil(hall, start ? momentIn(zone, day, start) : movedToDay(zone, now, day));
}

function onPaper(state: State, hall: Hall, rounds: Map<RoundAhead, PaperRound>): PaperStage[] {
  const [{ setup }, { now, zone }] = [state.competition, hall];
  const { tables, reserved, matchMinutes, groupTables } = setup.hall;
  const openings = new Map<string, number>();
  const opening = (day: string): number =>
    openings.get(day) ?? openings.set(day, openingOf(state, day, hall)).get(day) ?? 0;
  const most = tablesInUse(setup.hall, peopleIn(state));
  const competition = { most, reserved: reserved ? reserved.to - reserved.from + 1 : 0, opensAt: opening(setup.date) };
  const seen = [matchLengths(state, zone), hall.lengths].find(({ length }) => length >= FEWEST_LENGTHS);
  const [times, today] = [dayTimesOf(setup, zone), dayIn(zone, now)];
  const stages: PaperStage[] = [];
  for (const { stage, rounds: ahead } of stagesAhead(state)) {
    const { allMeet: overlaps, groups } = stage.format;
    const own = groupTables && groups > 1 ? Math.floor(evenlyShared(tables.length, groups)) : tables.length;
    const widest = Math.max(0, ...ahead.map(({ wide }) => wide));
    // The wait for a round's last match follows from uneven lengths. The wait for a group's players does not.
    const factor = most > 1 && (overlaps || !seen) ? WAITING_FACTOR : 1;
    const paperRound = (round: RoundAhead): PaperRound => {
      const opensAt = opening(round.day);
      const underWay = round.begun
        .filter(isAtTable)
        .map(({ fixture }) =>
          opensAt > 0 && round.day <= today ? -opensAt : playingMs(times, fixture.call?.at ?? now, now) / MINUTE_MS,
        );
      const wide = Math.max(1, Math.min(own, overlaps ? widest : round.wide));
      const paper = { waiting: Math.max(0, round.open - underWay.length), underWay, wide, opensAt };
      rounds.set(round, paper);
      return paper;
    };
    stages.push({
      competition,
      overlaps,
      feeders: feedsOf(stage.stage).flatMap(({ from }) => stages[from] ?? []),
      rounds: ahead.map(paperRound),
      lengths: (seen ?? [matchMinutes]).map((minutes) => minutes * factor),
    });
  }
  return stages;
}

/** `event` is the competitions that share the tables, in their order. It is null without tables, and at the end. */
export function outlookOf(event: readonly State[], { now, zone }: Today): Outlook | null {
  const running = event.filter(({ finished }) => !finished);
  const setup = running[0]?.competition.setup;
  if (!setup?.hall.tables.length) return null;
  const times = dayTimesOf(setup, zone);
  const lengths = event.flatMap((state) => matchLengths(state, zone)).sort((a, b) => a - b);
  const [hall, rounds] = [{ now, zone, times, lengths }, new Map<RoundAhead, PaperRound>()];
  const stages = running.flatMap((state) => onPaper(state, hall, rounds));
  const people = new Set(running.flatMap(({ competition }) => playersOf(withAPlace(competition))));
  const nights = times.nights.filter(({ to }) => to > now).map(({ from }) => ({ from, at: minutesUntil(hall, from) }));
  const ends = playThrough(
    stages,
    tablesInUse(setup.hall, people.size),
    nights.map(({ at }) => at),
  );
  const momentOf = (minutes: number): number => Math.round(afterPlaying(times, now, minutes * MINUTE_MS));
  const endOf = ([day, minutes]: [number, number]): number => {
    const night = nights[day];
    return night && minutes >= night.at ? Math.round(night.from + (minutes - night.at) * MINUTE_MS) : momentOf(minutes);
  };
  return {
    starts: new Map([...rounds].map(([round, { calledAt, opensAt }]) => [round, momentOf(calledAt ?? opensAt)])),
    ends: ends.size > 0 ? [...ends].map(endOf).sort((a, b) => a - b) : [now],
  };
}
