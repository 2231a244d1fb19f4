import { createStore, type StoreApi } from 'zustand';
import type { Vector } from '../../../core/game/table/space.ts';
import type { TablePoses } from '../../../core/game/table/table-types.ts';
import { type CameraView, eyeOf } from '../scene/camera/framing.ts';
import { wantedView } from '../scene/camera/wanted-view.ts';
import { Playback } from '../scene/replay/playback.ts';
import { SceneModel } from '../scene/scene-model.ts';
import { moved, type Orbit, type OrbitMove, orbitFrom, orbitView } from './orbit.ts';
import { MARGINS, type Reel } from './reel.ts';

export const SPEEDS = [0.125, 0.25, 0.5, 1] as const;

/** Later than this many seconds into a moment, "previous" goes to its start. */
const JUST_BEGUN = 1;

interface ScreeningState {
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly elapsed: number;
  /** Null while the camera is the directed one. */
  readonly orbit: Orbit | null;
}

/** A reel as somebody watches it: its place in time, its speed and its camera. The viewer and a clip each have one. */
export class Screening {
  readonly model = new SceneModel();
  readonly playback: Playback;
  readonly store: StoreApi<ScreeningState> = createStore<ScreeningState>(() => ({
    isPlaying: true,
    speed: 1,
    elapsed: 0,
    orbit: null,
  }));
  /** With reduced motion, the free camera stands still while a moment plays. */
  calm = false;
  #focus: { readonly at: Vector; readonly index: number } | null = null;

  constructor({ moments, favourite }: Reel, orbit: Orbit | null = null) {
    this.playback = new Playback(moments);
    this.model.viewer = favourite;
    this.model.playReplay(this.playback);
    this.#change({ orbit });
  }

  /** Call in every frame. */
  keepUp(): void {
    const { elapsed, finished } = this.playback;
    const state = this.store.getState();
    if (elapsed !== state.elapsed) this.#change({ elapsed, isPlaying: state.isPlaying && !finished });
  }

  /** At the end, it plays from the start again. */
  toggle(): void {
    if (this.playback.finished) this.#goTo(0, true);
    else this.#change({ isPlaying: !this.store.getState().isPlaying });
  }

  pause(): void {
    this.#change({ isPlaying: false });
  }

  scrub(time: number): void {
    this.#goTo(time, false);
  }

  /** Plays the next or the previous moment. */
  skip(way: 1 | -1): void {
    const { starts, index, elapsed } = this.playback;
    const begun = elapsed - (starts[index] ?? 0) > JUST_BEGUN;
    this.#goTo(starts[way < 0 && begun ? index : index + way] ?? 0, true);
  }

  setSpeed(speed: number): void {
    this.#change({ speed });
  }

  /** The first move frees the camera, where the directed one stands. */
  turn(move: OrbitMove): void {
    const from = this.store.getState().orbit ?? this.#directedOrbit();
    this.#focus = null;
    this.#change({ orbit: moved(from, move) });
  }

  direct(): void {
    this.#change({ orbit: null });
  }

  #goTo(time: number, plays: boolean): void {
    this.playback.seek(time);
    this.#focus = null;
    this.#change({ elapsed: this.playback.elapsed, isPlaying: plays });
  }

  #change(fields: Partial<ScreeningState>): void {
    this.store.setState(fields);
    const { isPlaying, speed, orbit } = this.store.getState();
    this.model.replayRate = isPlaying ? speed : 0;
    this.model.heldView = orbit && ((poses) => this.#freeView(orbit, poses));
  }

  /** Worked out anew, since the camera has no place before its first frame. */
  #directedOrbit(): Orbit {
    const { model, calm } = this;
    const picture = { ...MARGINS, aspect: model.projection.camera.aspect };
    return orbitFrom(eyeOf(wantedView(model, 'broadcast', picture, calm)), model.poses.ball.position);
  }

  #freeView(orbit: Orbit, { ball }: TablePoses): CameraView {
    const { index } = this.playback;
    if (!this.calm || this.#focus?.index !== index) this.#focus = { at: ball.position, index };
    return orbitView(orbit, this.#focus.at);
  }
}
