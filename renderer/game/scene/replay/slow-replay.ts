import type { MatchEvent } from '../../../../core/game/match/events.ts';
import { type OpenReplay, openReplay } from '../../../../core/game/match/replay.ts';
import type { ReplayedMoment } from '../../../../core/game/show/moment.ts';
import { isInNet } from '../../../../core/game/show/moment.ts';
import { clamp, type Vector } from '../../../../core/game/table/space.ts';
import type { TablePoses } from '../../../../core/game/table/table-types.ts';
import type { GoalScene, Staging } from '../camera/staging.ts';
import { type KeptScorer, scorerOf, withScorer } from './kept-scorer.ts';

export interface TimedEvent {
  readonly time: number;
  readonly event: MatchEvent;
}

/** Real seconds given to each part, however fast the shot was. */
const SECONDS = {
  goal: { swing: 0.6, flight: 1.7, arrival: 0.5, settling: 1.4 },
  cheered: { swing: 0.6, flight: 1.7, arrival: 0.5, settling: 0.5 },
  near: { swing: 0.4, flight: 1.1, arrival: 0.4, settling: 0.5 },
} as const;
/** The ball settles this many times slower than life. */
const SETTLING_SLOWNESS = 2.5;
const PATH_POINTS = 80;

/** One moment in slow motion. Times are real seconds from its start. */
export class SlowReplay {
  readonly moment: ReplayedMoment;
  readonly seconds: number;
  readonly #replay: OpenReplay;
  readonly #scorer: KeptScorer;
  readonly #flight: Staging;
  /** A goal ends with a picture of the scorer and the ball. */
  readonly #ending: Staging;
  readonly #swing: number;
  /** Table time per real time until `#slowUntil`. */
  readonly #pace: number;
  readonly #slowUntil: number;

  /** A goal that has just been cheered goes without the ending. */
  constructor(moment: ReplayedMoment, wasCheered = false) {
    const replay = openReplay(moment.replay);
    const parts =
      SECONDS[moment.kind === 'save' || moment.kind === 'woodwork' ? 'near' : wasCheered ? 'cheered' : 'goal'];
    const flight = Math.max(0, replay.goalAt - replay.strikeAt);
    this.moment = moment;
    this.#replay = replay;
    this.#scorer = scorerOf(replay);
    const ballAt = (time: number): Vector => replay.posesAt(time).ball.position;
    const path = Array.from({ length: PATH_POINTS + 1 }, (_, point) => ballAt((replay.seconds * point) / PATH_POINTS));
    this.#flight = { kind: 'flight', struckFrom: ballAt(replay.strikeAt), path, end: replay.end };
    this.#ending = isInNet(moment) && !wasCheered ? this.goalScene() : this.#flight;
    this.#swing = parts.swing;
    this.#pace = clamp(flight / parts.flight, 0.03, 1);
    this.#slowUntil = parts.swing + flight / this.#pace + parts.arrival;
    this.seconds = this.#slowUntil + parts.settling;
  }

  /** The table as the replay leaves it. */
  goalScene(): GoalScene {
    const poses = withScorer(this.#replay.posesAt(this.#replay.seconds), this.#scorer);
    return { kind: 'goal', poses, scorer: this.#scorer.side };
  }

  posesAt(time: number): TablePoses {
    const slow = Math.min(time, this.#slowUntil);
    const onTable = this.#replay.strikeAt + (slow - this.#swing) * this.#pace + (time - slow) / SETTLING_SLOWNESS;
    return withScorer(this.#replay.posesAt(onTable), this.#scorer);
  }

  stagingAt(time: number): Staging {
    return time < this.#slowUntil ? this.#flight : this.#ending;
  }

  /** Each contact, and the moment itself as the ball arrives, in order. */
  timeline(): TimedEvent[] {
    const { events, goalAt, strikeAt } = this.#replay;
    const shownAt = (onTable: number): number => {
      const slow = this.#swing + (onTable - strikeAt) / this.#pace;
      return Math.min(slow, this.#slowUntil) + Math.max(0, slow - this.#slowUntil) * this.#pace * SETTLING_SLOWNESS;
    };
    return [...events, { time: goalAt, event: { type: 'moment', moment: this.moment } as const }]
      .map(({ time, event }) => ({ time: shownAt(time), event }))
      .filter(({ time }) => time > 0 && time <= this.seconds)
      .sort((a, b) => a.time - b.time);
  }
}
