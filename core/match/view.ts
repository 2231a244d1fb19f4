import type { Help } from '../rules/settings.ts';
import type { BreakReason, Phase } from '../rules/state.ts';
import type { Period, Turn } from '../rules/terms.ts';
import type { Colour } from '../table/ball.ts';
import type { End } from '../table/dimensions.ts';
import type { KeeperStance } from '../table/keeping.ts';
import type { Stance, Wall } from '../table/stance.ts';
import type { BallState } from '../table/table-types.ts';
import type { BySide, FoulKind } from '../vocabulary.ts';
import type { Role } from './input.ts';

/** What the rules let a side do now. Above the beginner's level, doing otherwise may well be a foul. */
export interface Permissions {
  readonly kick: boolean;
  readonly wall: boolean;
  readonly ready: boolean;
  readonly moveKeeper: boolean;
  readonly keeperPlay: boolean;
}

export interface SideView {
  readonly help: Help;
  readonly role: Role;
  readonly stance: Stance;
  /** Where the wall is making for, or else where it would be put first. */
  readonly wall: Wall;
  readonly wallOnPitch: boolean;
  /** The foul that this side's kicker would give away if the other side kicked now. */
  readonly wallFoul: FoulKind | null;
  /** Where the keeper is making for. */
  readonly keeper: KeeperStance;
  readonly may: Permissions;
}

/** All that can be seen of a match at one moment, as plain data. */
export interface MatchView {
  readonly phase: Phase['name'];
  readonly breakReason: BreakReason | null;
  readonly paused: boolean;
  readonly period: Period;
  /** Seconds played in this period, out of `periodSeconds`. */
  readonly clock: number;
  readonly periodSeconds: number;
  readonly score: BySide<number>;
  readonly shootOut: BySide<readonly boolean[]>;
  readonly colours: BySide<Colour>;
  /** The end that each side defends. */
  readonly ends: BySide<End>;
  /** At a stop the present turn, while the ball rolls the one just taken, and in a break the one to come. */
  readonly turn: Turn | null;
  /** The defender's time in `wait`, and the shot clock in `kick`. */
  readonly countdown: { readonly left: number; readonly total: number } | null;
  /** From the ball's edge to a legal wall. Null when no wall is allowed, and while the ball is not at a stop. */
  readonly wallDistance: number | null;
  readonly ball: BallState;
  /** The colour on top, or null when the ball is level. */
  readonly ballColour: Colour | null;
  readonly sides: BySide<SideView>;
  /** Table time per real time: below 1 in slow motion. */
  readonly pace: number;
  /** The real time that the steps so far stand for, slow motion included. */
  readonly realSeconds: number;
}
