import { add, length, scale, subtract, wrapAngle } from '../../../../core/game/table/space.ts';
import type { CameraView } from './framing.ts';

/** The rate per second at which the camera closes the gap. It rises as the gap shrinks, so that the flight ends. */
const paceAt = (gap: number): number => 9 * (1 + 0.04 / (gap + 0.012));

/** About a pixel. */
const ARRIVED = 0.001;

export function blendViews(from: CameraView, to: CameraView, share: number): CameraView {
  const towards = (start: number, end: number): number => start + (end - start) * share;
  return {
    yaw: from.yaw + wrapAngle(to.yaw - from.yaw) * share,
    pitch: towards(from.pitch, to.pitch),
    lens: towards(from.lens, to.lens),
    distance: towards(from.distance, to.distance),
    focus: add(from.focus, scale(subtract(to.focus, from.focus), share)),
  };
}

/** Roughly the angle between two views' pictures. */
const gapBetween = (view: CameraView, target: CameraView): number =>
  Math.abs(wrapAngle(view.yaw - target.yaw)) +
  Math.abs(view.pitch - target.pitch) +
  (Math.abs(view.distance - target.distance) + length(subtract(view.focus, target.focus))) / target.distance;

/** Carries the camera from view to view. It trails a leader that trails the target, so it starts and stops softly. */
export class CameraFlight {
  #moving: { leader: CameraView; camera: CameraView } | null = null;

  /** The next view is taken up at once. */
  cut(): void {
    this.#moving = null;
  }

  /** `keepInView` corrects a view at once, where the camera cannot afford to lag. */
  follow(wanted: CameraView, seconds: number, keepInView: (view: CameraView) => CameraView): CameraView {
    const target = keepInView(wanted);
    const share = 1 - Math.exp(-paceAt(gapBetween(this.#moving?.camera ?? target, target)) * seconds);
    const leader = blendViews(this.#moving?.leader ?? target, target, share);
    const camera = keepInView(blendViews(this.#moving?.camera ?? target, leader, share));
    const arrived = gapBetween(camera, target) + gapBetween(leader, target) < ARRIVED;
    this.#moving = arrived ? { leader: target, camera: target } : { leader, camera };
    return this.#moving.camera;
  }
}
