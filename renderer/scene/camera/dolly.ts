import { add, length, scale, subtract, wrapAngle } from '../../../core/table/space.ts';
import type { Shot } from './framing.ts';

/** A move is nearly over after 5 / PACE seconds. */
const PACE = 5;

function blend(from: Shot, to: Shot, share: number): Shot {
  const towards = (start: number, end: number): number => start + (end - start) * share;
  return {
    yaw: from.yaw + wrapAngle(to.yaw - from.yaw) * share,
    pitch: towards(from.pitch, to.pitch),
    lens: towards(from.lens, to.lens),
    distance: towards(from.distance, to.distance),
    focus: add(from.focus, scale(subtract(to.focus, from.focus), share)),
  };
}

/** Less than about a pixel apart. */
const hasArrived = (shot: Shot, target: Shot): boolean =>
  Math.abs(wrapAngle(shot.yaw - target.yaw)) +
    Math.abs(shot.pitch - target.pitch) +
    (Math.abs(shot.distance - target.distance) + length(subtract(shot.focus, target.focus))) / target.distance <
  0.001;

/** Carries the camera from shot to shot. It trails a leader that trails the target, so it starts and stops softly. */
export class Dolly {
  #moving: { leader: Shot; camera: Shot } | null = null;

  /** The next shot is taken up at once. */
  cut(): void {
    this.#moving = null;
  }

  /** `keepInView` corrects a shot at once, where the camera cannot afford to lag. */
  follow(wanted: Shot, seconds: number, keepInView: (shot: Shot) => Shot): Shot {
    const target = keepInView(wanted);
    const share = 1 - Math.exp(-PACE * seconds);
    const leader = blend(this.#moving?.leader ?? target, target, share);
    const camera = keepInView(blend(this.#moving?.camera ?? target, leader, share));
    const arrived = hasArrived(camera, target) && hasArrived(leader, target);
    this.#moving = arrived ? { leader: target, camera: target } : { leader, camera };
    return this.#moving.camera;
  }
}
