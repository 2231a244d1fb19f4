import { createRandom } from '../../../random.ts';
import type { Today } from '../day-of-play.ts';
import { playersOf } from '../entrant.ts';
import { withAPlace } from '../entry-list.ts';
import { afterPlaying, dayTimesOf, MINUTE_MS } from '../schedule.ts';
import type { State } from '../state/state.ts';
import { matchLengths, tablesInUse } from './estimate.ts';
import { minutesUntil, paperStages } from './paper-stages.ts';
import { type PaperRound, playThrough } from './play-through.ts';
import type { RoundAhead } from './rounds-ahead.ts';

/** When the rest of a competition, or of an event, will be played. */
export interface Foreseen {
  readonly starts: ReadonlyMap<RoundAhead, number>;
  /** The end of the last match of each day that still has one. */
  readonly ends: readonly number[];
}

/** In an event much depends on who happens to be wanted twice. So it is played through this often. */
const RUNS = 5;

const medianOf = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

/** Each end is the mean of the runs that took the usual number of days. A start is their median, since a mean could lie in a night. */
function typicalOf(all: readonly Foreseen[]): Foreseen {
  const days = medianOf(all.map(({ ends }) => ends.length));
  const runs = all.filter(({ ends }) => ends.length === days);
  const startOf = (round: RoundAhead): number => medianOf(runs.map(({ starts }) => starts.get(round) ?? 0));
  const endOn = (_: unknown, day: number): number =>
    Math.round(runs.reduce((sum, { ends }) => sum + (ends[day] ?? 0), 0) / runs.length);
  return {
    starts: new Map([...(runs[0]?.starts.keys() ?? [])].map((round) => [round, startOf(round)])),
    ends: Array.from({ length: days }, endOn),
  };
}

function foresee(event: readonly State[], { now, zone }: Today): Foreseen | null {
  const running = event.filter(({ finished }) => !finished);
  const setup = running[0]?.competition.setup;
  if (!setup?.hall.tables.length) return null;
  const times = dayTimesOf(setup, zone);
  const lengths = event.flatMap((state) => matchLengths(state, zone)).sort((a, b) => a - b);
  const people = new Set(running.flatMap(({ competition }) => playersOf(withAPlace(competition))));
  const nights = times.nights
    .filter(({ to }) => to > now)
    .map(({ from }) => ({ from, at: minutesUntil({ times, now }, from) }));
  const momentOf = (minutes: number): number => Math.round(afterPlaying(times, now, minutes * MINUTE_MS));
  const endOf = ([day, minutes]: [number, number]): number => {
    const night = nights[day];
    return night && minutes >= night.at ? Math.round(night.from + (minutes - night.at) * MINUTE_MS) : momentOf(minutes);
  };
  const followsPeople = running.length > 1;
  const run = (_: unknown, seed: number): Foreseen => {
    const [random, rounds] = [createRandom(seed), new Map<RoundAhead, PaperRound>()];
    const stages = running.flatMap((state) =>
      paperStages(state, { now, zone, times, lengths, followsPeople, random }, rounds),
    );
    const { starts, ends } = playThrough(
      stages,
      tablesInUse(setup.hall, people.size),
      nights.map(({ at }) => at),
      random,
    );
    return {
      starts: new Map([...rounds].map(([round, paper]) => [round, momentOf(starts.get(paper) ?? paper.opensAt)])),
      ends: ends.size > 0 ? [...ends].map(endOf).sort((a, b) => a - b) : [now],
    };
  };
  return typicalOf(Array.from({ length: followsPeople ? RUNS : 1 }, run));
}

const latest = new WeakMap<State, Today & { readonly event: readonly State[]; readonly outlook: Foreseen | null }>();

/**
 * `event` is the competitions that share the tables, in their order. It is null without tables, and at the end. It goes by
 * the minute, so that the match day, the timetable and the board work it out once between them.
 */
export function outlookOf(event: readonly State[], { now: exactly, zone }: Today): Foreseen | null {
  const [[first], now] = [event, exactly - (exactly % MINUTE_MS)];
  const known = first && latest.get(first);
  const isSame = known?.event.length === event.length && event.every((state, at) => state === known.event[at]);
  if (isSame && known.now === now && known.zone === zone) return known.outlook;
  const outlook = foresee(event, { now, zone });
  if (first) latest.set(first, { event, now, zone, outlook });
  return outlook;
}
