import type { MatchEvent } from '../../../../core/game/match/events.ts';
import type { ReplayedMoment } from '../../../../core/game/show/moment.ts';
import { clamp } from '../../../../core/game/table/space.ts';
import type { TablePoses } from '../../../../core/game/table/table-types.ts';
import type { Staging } from '../camera/staging.ts';
import { SlowReplay, type TimedEvent } from './slow-replay.ts';

/** A reel of one or more moments in slow motion. Times are real seconds from its start. */
export class Playback {
  readonly seconds: number;
  /** Where each moment begins. */
  readonly starts: readonly number[];
  readonly timeline: readonly TimedEvent[];
  elapsed = 0;
  /** The place of the moment that is shown. */
  index = 0;
  poses: TablePoses;
  readonly #replays: readonly SlowReplay[];
  #shown: SlowReplay;

  constructor(moments: readonly ReplayedMoment[], wasCheered = false) {
    this.#replays = moments.map((moment) => new SlowReplay(moment, wasCheered));
    const [first] = this.#replays;
    if (!first) throw new Error('A reel needs a moment.');
    const lengthOf = (count: number): number =>
      this.#replays.slice(0, count).reduce((sum, { seconds }) => sum + seconds, 0);
    this.starts = moments.map((_, index) => lengthOf(index));
    this.seconds = lengthOf(moments.length);
    this.timeline = this.#replays.flatMap((replay, index) =>
      replay.timeline().map(({ time, event }) => ({ time: lengthOf(index) + time, event })),
    );
    this.#shown = first;
    this.poses = first.posesAt(0);
  }

  get moment(): ReplayedMoment {
    return this.#shown.moment;
  }

  get staging(): Staging {
    return this.#shown.stagingAt(this.#withinMoment());
  }

  get finished(): boolean {
    return this.elapsed >= this.seconds;
  }

  seek(time: number): void {
    this.elapsed = clamp(time, 0, this.seconds);
    this.index = this.starts.findLastIndex((start) => start <= this.elapsed);
    this.#shown = this.#replays[this.index] ?? this.#shown;
    this.poses = this.#shown.posesAt(this.#withinMoment());
  }

  /** Returns the events that fell into this stretch. */
  advance(seconds: number): MatchEvent[] {
    const from = this.elapsed;
    this.seek(from + seconds);
    return this.timeline.filter(({ time }) => time > from && time <= this.elapsed).map(({ event }) => event);
  }

  #withinMoment(): number {
    return this.elapsed - (this.starts[this.index] ?? 0);
  }
}
