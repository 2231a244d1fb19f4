import type { BySide, Side } from '../../vocabulary.ts';
import type { Replay } from '../match/replay.ts';

/** Why a moment is notable. A moment lists its reasons in this order. */
export const MOMENT_REASONS = [
  'late-winner',
  'late-lead',
  'late-equaliser',
  'comeback',
  'equaliser',
  'lead',
  'opener',
  'decider',
  'own-goal',
  'great-save',
  'bar',
  'post',
  'penalty',
  'corner',
  'curled',
  'lob',
  'long-range',
  'rocket',
  'in-off',
] as const;
export type MomentReason = (typeof MOMENT_REASONS)[number];

/** Something that the room notices. Picture, sound, captions and highlights all read it. */
export interface Moment {
  /** A `penalty` is the kick that decides a shoot-out, whether it scores or not. */
  readonly kind: 'goal' | 'save' | 'woodwork' | 'penalty';
  /** Who scored, saved, hit the woodwork or won the shoot-out. */
  readonly side: Side;
  /** Playing time since the match began. */
  readonly second: number;
  readonly minute: number;
  /** The score after it. */
  readonly score: BySide<number>;
  readonly reasons: readonly MomentReason[];
  /** How notable it is, from 0 to 1. */
  readonly weight: number;
  /** The shot's speed in cm/s, and its distance from the goal in cm. Null where no shot was recorded. */
  readonly speed: number | null;
  readonly distance: number | null;
  /** Null for a save that is not worth seeing again, and where none was stored. */
  readonly replay: Replay | null;
}

export type ReplayedMoment = Moment & { readonly replay: Replay };

export const hasReplay = (moment: Moment): moment is ReplayedMoment => moment.replay !== null;

/** A deciding penalty went in if its taker won by it. */
export const isInNet = ({ kind, side, replay }: ReplayedMoment): boolean =>
  kind === 'goal' || (kind === 'penalty' && side === replay.side);
