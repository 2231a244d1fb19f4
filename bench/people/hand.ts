import type { Action } from '../../core/api/play-settings.ts';
import type { Routine } from '../../core/game/opponent/hands.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import type { Spot } from '../../core/game/table/space.ts';
import type { Random } from '../../core/random.ts';
import type { Hands } from '../../renderer/game/input/hands.ts';
import type { Projection } from '../../renderer/game/scene/camera/projection.ts';

export const DEVICES = ['mouse', 'touch', 'gamepad', 'keys'] as const;
export type ScriptedDevice = (typeof DEVICES)[number];

/** A scripted person's errors, as standard deviations in pixels, radians and seconds, and his reaction in seconds. */
export const ERRORS = { pointer: 4, stick: (2 * Math.PI) / 180, timing: 0.06, reaction: 0.3 } as const;

/** What a scripted hand works on. */
export interface Workplace {
  readonly hands: Hands;
  readonly projection: Projection;
  readonly random: Random;
  /** For how many seconds he looks at a kick that is ready before he lets it go. */
  readonly dwell: number;
  /** In milliseconds of the match's real time. */
  now(): number;
}

/** A scripted hand on one device. All that it does goes in as that device's events. */
export interface Hand {
  /** The longest that a kick takes, in seconds. */
  readonly kickSeconds: number;
  /** How often a finger, button or key has gone down. */
  readonly gestures: number;
  /** When it last had its aim, and only the power was left to give, in milliseconds. */
  readonly aimedAt: number;
  kick(stroke: Stroke): Routine;
  /** Moves a figure or the ball, which is now at `from`. */
  move(what: 'wall' | 'keeper' | 'ball', from: Spot, to: Spot): Routine;
  /** Presses an action's key or button, or lets go of it. */
  set(action: Action, isDown: boolean): void;
  /** Presses an action's key or button once, after the time that it takes to get there. */
  tap(action: Action): Routine;
  /** Whether it can dive and slide at once. */
  readonly hasFreeFinger: boolean;
  /** Whether it moves only the figure that the direction keys have. */
  readonly needsSteering: boolean;
  /** Lets go of everything, without a kick. */
  relax(): void;
  /** Called sixty times a second. */
  poll?(): void;
}

/** Runs routines side by side, as the fingers of two hands do. */
export function* together(...routines: readonly Routine[]): Routine {
  let running = routines.map((routine) => ({ routine, wait: 0 }));
  for (;;) {
    running = running.flatMap(({ routine, wait }) => {
      const next = wait > 0 ? { done: false, value: wait } : routine.next();
      return next.done ? [] : [{ routine, wait: next.value ?? 0 }];
    });
    if (running.length === 0) return;
    const soonest = Math.min(...running.map(({ wait }) => wait));
    yield soonest;
    for (const one of running) one.wait -= soonest;
  }
}
