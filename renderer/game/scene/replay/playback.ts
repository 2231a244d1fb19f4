import { type OpenReplay, openReplay, type Replay } from '../../../../core/game/match/replay.ts';
import { clamp, type Vector } from '../../../../core/game/table/space.ts';
import type { Contact, TablePoses } from '../../../../core/game/table/table-types.ts';

/** Real seconds given to each part, however fast the shot was. */
const SECONDS = { swing: 0.9, flight: 2.1, net: 0.7, settling: 1.1 } as const;
/** The ball settles in the net this many times slower than life. */
const SETTLING_SLOWNESS = 2.5;

/** A stored goal, played in slow motion. */
export class Playback {
  readonly goal: OpenReplay;
  readonly struckFrom: Vector;
  poses: TablePoses;
  /** Table time per real time while the ball flies. */
  readonly #pace: number;
  readonly #reachesNet: number;
  #elapsed = 0;

  constructor(replay: Replay) {
    this.goal = openReplay(replay);
    const flight = Math.max(0, replay.goalAt - replay.strikeAt);
    this.#pace = clamp(flight / SECONDS.flight, 0.03, 0.8);
    this.#reachesNet = SECONDS.swing + flight / this.#pace + SECONDS.net;
    this.struckFrom = this.goal.posesAt(replay.strikeAt).ball.position;
    this.poses = this.goal.posesAt(this.#tableTime());
  }

  get finished(): boolean {
    return this.#elapsed >= this.#reachesNet + SECONDS.settling;
  }

  /** Returns the contacts that fell into this stretch. */
  advance(seconds: number): Contact[] {
    const from = this.#tableTime();
    this.#elapsed += seconds;
    const to = this.#tableTime();
    this.poses = this.goal.posesAt(to);
    return this.goal.events.filter(({ time }) => time > from && time <= to).map(({ event }) => event);
  }

  #tableTime(): number {
    const slow = Math.min(this.#elapsed, this.#reachesNet);
    return this.goal.strikeAt + (slow - SECONDS.swing) * this.#pace + (this.#elapsed - slow) / SETTLING_SLOWNESS;
  }
}
