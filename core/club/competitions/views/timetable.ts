import type { Phrase } from '../../../text/phrase.ts';
import { appointmentOfRound } from '../calendar.ts';
import { type Foreseen, outlookOf } from '../match-day/outlook.ts';
import { isPlayedOut, stagesAhead } from '../match-day/rounds-ahead.ts';
import { type DayTimes, dayTimesOf, type Span } from '../schedule.ts';
import { type FixtureState, hasEnteredResult } from '../state/fixture-state.ts';
import { roundNumber } from '../wording.ts';
import type { CompetitionData } from './competition-data.ts';
import { stageName } from './labels.ts';
import { nameOfRound } from './rounds.ts';

export interface TimetableRound {
  readonly competitionId: number;
  readonly competitionName: string;
  readonly stage: number;
  readonly stageName: Phrase;
  readonly round: number;
  readonly name: Phrase;
  readonly matches: number;
  readonly status: 'over' | 'running' | 'planned';
  /** The date that the organiser has given it. */
  readonly date: string | null;
  /** When it began, or else when it should at today's pace. */
  readonly startsAt: number;
}

/** In an event, that of all its competitions. */
export interface TimetableView {
  /** By their start. Empty without tables. */
  readonly rounds: readonly TimetableRound[];
  readonly breaks: readonly Span[];
  /** When play ends on each day but the last. */
  readonly dayEnds: readonly number[];
  /** The last result's time at the end, and an estimate until then. */
  readonly endsAt: number | null;
  readonly closesAt: number | null;
}

/** When a match began. One that was called before the day's start counts from the start, unless it was over by then. */
function beginning(
  { fixture: { call }, result }: FixtureState,
  { start }: DayTimes,
  hasResults: boolean,
  now: number,
): number {
  const at = call?.at ?? result?.at ?? Number.POSITIVE_INFINITY;
  return start !== null && (start <= (result?.at ?? now) || !hasResults) ? Math.max(at, start) : at;
}

function roundsOf({ state, zone }: CompetitionData, outlook: Foreseen | null, now: number): TimetableRound[] {
  const { id, setup } = state.competition;
  const [day, hasResults] = [dayTimesOf(setup, zone), state.matches.some(hasEnteredResult)];
  return stagesAhead(state).flatMap(({ stage, rounds }) => {
    const current = rounds.find((round) => !isPlayedOut(round));
    let latest = 0;
    return rounds.map((ahead): TimetableRound => {
      const { round, fixtures, matches, begun } = ahead;
      const begunAt = begun.reduce(
        (first, match) => Math.min(first, beginning(match, day, hasResults, now)),
        Number.POSITIVE_INFINITY,
      );
      const status = isPlayedOut(ahead) ? 'over' : ahead === current && begunAt <= now ? 'running' : 'planned';
      const foreseen = outlook?.starts.get(ahead) ?? now;
      // Matches that were called before the day's start begin their round with it.
      const plannedAt = ahead === current ? Math.min(begunAt, foreseen) : foreseen;
      // The rounds of a group overlap, but none is shown as beginning before the one before it.
      latest = Math.max(latest, status === 'planned' ? plannedAt : begunAt);
      return {
        ...{ competitionId: id, competitionName: setup.name, round, matches, status, startsAt: latest },
        stage: stage.index,
        stageName: stageName(setup.stages, stage.index),
        name: fixtures.length > 0 ? nameOfRound(stage, round, fixtures) : roundNumber(round),
        date: appointmentOfRound(setup, stage.index, round)?.date ?? null,
      };
    });
  });
}

/** `event` is all that share its hall, in their order and with itself among them. */
export function timetableView(
  data: CompetitionData,
  now: number,
  event: readonly CompetitionData[] = [data],
): TimetableView {
  const [{ setup }, { zone }] = [data.state.competition, data];
  const { breaks, nights, end: closesAt } = dayTimesOf(setup, zone);
  if (setup.hall.tables.length === 0) return { rounds: [], breaks: [], dayEnds: [], endsAt: null, closesAt };
  const outlook = outlookOf(
    event.map(({ state }) => state),
    { now, zone },
  );
  const rounds = event.flatMap((one) => roundsOf(one, outlook, now)).sort((a, b) => a.startsAt - b.startsAt);
  const ends = [
    ...event.flatMap(({ state }) => state.matches.flatMap(({ result }) => result?.at ?? [])),
    ...(outlook?.ends ?? []),
  ];
  const lastOf = (from: number, to: number): number =>
    ends.reduce((last, at) => (at >= from && at < to ? Math.max(last, at) : last), 0);
  const endsAt = Math.max(lastOf(0, Number.POSITIVE_INFINITY), rounds.at(-1)?.startsAt ?? 0);
  const dayEnds = nights.map(({ to }, at) => lastOf(nights[at - 1]?.to ?? 0, to)).filter((at) => at > 0 && at < endsAt);
  const isPlayedAround = ({ from }: Span): boolean => {
    const night = nights.find(({ to }) => from < to);
    return (
      from < Math.min(night?.from ?? endsAt, lastOf(0, night?.to ?? Number.POSITIVE_INFINITY)) &&
      from >= (rounds[0]?.startsAt ?? 0)
    );
  };
  return { rounds, breaks: breaks.filter(isPlayedAround), dayEnds, endsAt, closesAt };
}
