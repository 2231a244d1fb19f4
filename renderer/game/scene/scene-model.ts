import { useState } from 'react';
import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { MatchView } from '../../../core/game/match/view.ts';
import { BALL_INRADIUS } from '../../../core/game/table/ball.ts';
import { type End, goalCentre } from '../../../core/game/table/dimensions.ts';
import { above, type Pose, turnToHeading, UNTURNED, vector } from '../../../core/game/table/space.ts';
import type { TablePoses } from '../../../core/game/table/table-types.ts';
import type { Side } from '../../../core/vocabulary.ts';
import type { CameraView, Margins } from './camera/framing.ts';
import { Projection } from './camera/projection.ts';
import type { Staging } from './camera/staging.ts';
import type { CameraSubject } from './camera/subject.ts';
import { type Guides, NO_GUIDES } from './guides/guides.ts';
import type { Playback } from './replay/playback.ts';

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
  /** The match that is being played, and the sides that people play. */
  live: { readonly view: MatchView; readonly people: readonly Side[]; readonly isPractice: boolean } | null = null;
  /** A view that is taken as it is, in place of any camera. */
  heldView: ((poses: TablePoses) => CameraView) | null = null;
  /** What covers a cinematic picture, if that differs from the margins in play. */
  showMargins: Margins | null = null;
  /** The speed of a replay. At 0 it stands still. */
  replayRate = 1;
  readonly #listeners = new Set<Listener>();
  #poses = EMPTY_TABLE;
  #guides = NO_GUIDES;
  #staging: Staging | null = null;
  #replay: { playback: Playback; onEnd?: () => void } | null = null;

  get playback(): Playback | null {
    return this.#replay?.playback ?? null;
  }

  get poses(): TablePoses {
    return this.playback?.poses ?? this.#poses;
  }

  get guides(): Guides {
    const { staging } = this;
    return staging ? { ...NO_GUIDES, ballMoving: staging.kind === 'flight' } : this.#guides;
  }

  get staging(): Staging | null {
    return this.playback?.staging ?? this.#staging;
  }

  /** Nobody plays by this picture, so it may be composed for show. */
  get isCinematic(): boolean {
    return this.staging !== null;
  }

  stage(staging: Staging | null): void {
    this.#staging = staging;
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

  /** While it runs, `poses` and `guides` come from the reel. Without `onEnd`, its last picture stays. */
  playReplay(playback: Playback, onEnd?: () => void): void {
    this.#replay = { playback, onEnd };
  }

  advanceReplay(seconds: number): void {
    this.hear(this.playback?.advance(seconds * this.replayRate) ?? []);
    if (this.playback?.finished && this.#replay?.onEnd) this.skipReplay();
  }

  skipReplay(): void {
    const onEnd = this.#replay?.onEnd;
    this.#replay = null;
    onEnd?.();
  }
}

export const useSceneModel = (): SceneModel => useState(() => new SceneModel())[0];
