import { useState } from 'react';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Replay } from '../../../core/game/match/replay.ts';
import { BALL_INRADIUS } from '../../../core/game/table/ball.ts';
import { type End, goalCentre } from '../../../core/game/table/dimensions.ts';
import { above, type Pose, turnToHeading, UNTURNED, vector } from '../../../core/game/table/space.ts';
import type { TablePoses } from '../../../core/game/table/table-types.ts';
import type { Side } from '../../../core/vocabulary.ts';
import { Projection } from './camera/projection.ts';
import type { CameraSubject } from './camera/subject.ts';
import { type Guides, NO_GUIDES } from './guides/guides.ts';
import { Playback } from './replay/playback.ts';

type Listener = (events: readonly MatchEvent[]) => void;

const inGoal = (end: End): Pose => ({
  position: above(goalCentre(end), 0),
  rotation: turnToHeading(end === 1 ? Math.PI : 0),
});

export const EMPTY_TABLE: TablePoses = {
  ball: { position: vector(0, BALL_INRADIUS, 0), rotation: UNTURNED },
  kickers: { home: null, away: null },
  keepers: { home: inGoal(-1), away: inGoal(1) },
};

/** All that changes from frame to frame, kept outside React. The match or a replay writes to it, and the scene draws it. */
export class SceneModel {
  readonly projection = new Projection();
  /** A menu covers the table, and the match stands still. */
  behindMenu = false;
  /** A finger or the mouse is down on the table, so the camera must not move. */
  isUnderPointer = false;
  subject: CameraSubject | null = null;
  /** The only person at the table, if there is just one. The camera behind the kicker stays at that side's end. */
  viewer: Side | undefined;
  readonly #listeners = new Set<Listener>();
  #poses = EMPTY_TABLE;
  #guides = NO_GUIDES;
  #replay: { playback: Playback; onEnd?: () => void } | null = null;

  get playback(): Playback | null {
    return this.#replay?.playback ?? null;
  }

  get poses(): TablePoses {
    return this.playback?.poses ?? this.#poses;
  }

  get guides(): Guides {
    return this.playback ? { ...NO_GUIDES, ballMoving: true } : this.#guides;
  }

  show(poses: TablePoses): void {
    this.#poses = poses;
  }

  guide(guides: Guides): void {
    this.#guides = guides;
  }

  hear(events: readonly MatchEvent[]): void {
    if (events.length > 0) for (const listener of this.#listeners) listener(events);
  }

  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Shows a goal in slow motion. Until it ends, `poses` and `guides` come from the replay. */
  playReplay(replay: Replay, onEnd?: () => void): void {
    this.#replay = { playback: new Playback(replay), onEnd };
  }

  advanceReplay(seconds: number): void {
    this.hear(this.playback?.advance(seconds) ?? []);
    if (this.playback?.finished) this.skipReplay();
  }

  skipReplay(): void {
    const onEnd = this.#replay?.onEnd;
    this.#replay = null;
    onEnd?.();
  }
}

export const useSceneModel = (): SceneModel => useState(() => new SceneModel())[0];
