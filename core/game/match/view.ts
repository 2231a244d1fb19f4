import type { BySide, FoulKind } from '../../vocabulary.ts';
import type { Referee } from '../rules/referee.ts';
import type { Help } from '../rules/settings.ts';
import type { BreakReason, Period } from '../rules/terms.ts';
import type { Permissions } from '../rules/turn.ts';
import type { Colour, Lie } from '../table/ball.ts';
import type { End } from '../table/dimensions.ts';
import type { KeeperStance } from '../table/keeping.ts';
import type { Stance, Wall } from '../table/stance.ts';
import type { BallState } from '../table/table-types.ts';
import type { KickerRole } from './input.ts';

export interface MatchSideView {
  readonly help: Help;
  readonly role: KickerRole;
  readonly stance: Stance;
  /** Where the wall is moving to. If it is off the pitch, where it would be put first. */
  readonly wall: Wall;
  readonly wallOnPitch: boolean;
  /** The foul that this side's kicker would give away if the other side kicked now. */
  readonly wallFoul: FoulKind | null;
  /** Where the keeper is moving to. */
  readonly keeper: KeeperStance;
  readonly may: Permissions;
}

/** All that can be seen of a match at one moment, as plain data. */
export interface MatchView {
  readonly phase: Referee['phase'];
  readonly breakReason: BreakReason | null;
  readonly paused: boolean;
  readonly period: Period;
  /** Seconds played in this period, out of `periodSeconds`. */
  readonly clock: number;
  readonly periodSeconds: number;
  /** The clock waits for the next kick. */
  readonly clockStands: boolean;
  /** With the goals of start. */
  readonly score: BySide<number>;
  readonly shootOut: BySide<readonly boolean[]>;
  readonly colours: BySide<Colour>;
  /** The end that each side defends. */
  readonly ends: BySide<End>;
  readonly turn: Referee['turn'];
  readonly countdown: Referee['countdown'];
  /** From the ball's edge to a legal wall. Null when no wall is allowed, and while the ball is not at a stop. */
  readonly wallDistance: number | null;
  readonly ball: BallState;
  /** How the ball was last set down by hand (T5). */
  readonly lie: Lie;
  readonly sides: BySide<MatchSideView>;
  /** Table time per real time: below 1 in slow motion. */
  readonly pace: number;
  /** The real time that the steps so far stand for, slow motion included. */
  readonly realSeconds: number;
}
