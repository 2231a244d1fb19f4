import type { Side } from '../../../core/vocabulary.ts';
import type { SceneModel } from '../scene/scene-model.ts';

export type LivePlay = NonNullable<SceneModel['live']>;

/** All that the sound depends on, apart from the events. */
export interface SoundSituation {
  /** Null for a stored match. */
  readonly live: LivePlay | null;
  /** The picture is a replay in slow motion. */
  readonly isReplay: boolean;
  /** Nothing moves: a menu is open, or the replay is stopped or over. */
  readonly isStill: boolean;
  readonly shotIsOn: boolean;
  /** The side that the whole crowd is behind. Without one, each side has its fans. */
  readonly favourite: Side | undefined;
  /** How the table's length lies on the screen: 1 from left to right, 0 straight ahead, -1 from right to left. */
  readonly across: number;
}

export function situationOf(model: SceneModel): SoundSituation {
  const { live, playback, replayRate, behindMenu, subject, viewer, projection } = model;
  return {
    live,
    isReplay: playback !== null,
    isStill: behindMenu || (playback !== null && (replayRate === 0 || playback.finished)),
    shotIsOn: subject?.shotIsOn ?? false,
    favourite: viewer,
    across: projection.directions().right.x,
  };
}
