import type { Side } from '../../../vocabulary.ts';
import type { Game } from '../game.ts';
import type { BreakReason, Foul, Rule } from '../terms.ts';
import type { Run, Turn } from '../turn.ts';
import type { Verdict } from '../verdict.ts';

/** A foul that the referee has seen but not yet punished. */
export interface Offence extends Pick<Foul, 'kind' | 'side' | 'at'> {
  /** The rule broken, if it is not the usual one for this kind of foul. */
  readonly rule?: Rule;
  /** The same side has fouled again before the kick for its last foul was struck (H16). */
  readonly again?: boolean;
}

/** The ball lies still. `wait` is the defender's time (H6), and in `kick` the shot clock runs (H13). */
export interface Stop {
  readonly name: 'wait' | 'kick';
  readonly elapsed: number;
  readonly turn: Turn;
  /** The seconds of the wait that the defender's Ready cut off. The taker's keeper may still use them (H11). */
  readonly spare: number;
  /** Offences that are punished after the kick, unless it scores (H12). */
  readonly offences: readonly Offence[];
}

export interface Rolling {
  readonly name: 'rolling';
  readonly elapsed: number;
  /** The turn whose kick set the ball rolling. */
  readonly turn: Turn;
  readonly cause: 'kicker' | 'keeper' | 'drop';
  readonly lastTouch: Side;
  /** It has still to leave the centre circle (R6) or the penalty area (R18), or to roll far enough (T4). */
  readonly short: boolean;
  /** Punished when the ball stops or goes out, unless it has scored (H7, H12). */
  readonly offences: readonly Offence[];
  /** The side whose keeper has used up his play for this stop (H11). */
  readonly keeperPlayed: Side | null;
  readonly run: Run | null;
}

/** The ball is dead. */
export interface Break {
  readonly name: 'break';
  readonly elapsed: number;
  readonly reason: BreakReason;
  readonly ready: readonly Side[];
  readonly turn: Turn;
}

export type Phase = { readonly name: 'toss' | 'full-time'; readonly elapsed: number } | Stop | Rolling | Break;

export interface RefereeState {
  readonly game: Game;
  readonly phase: Phase;
}

export interface Ruling {
  readonly state: RefereeState;
  readonly verdicts: readonly Verdict[];
}

export const ruling = (game: Game, phase: Phase, ...verdicts: Verdict[]): Ruling => ({
  state: { game, phase },
  verdicts,
});

/** The same ruling, with verdicts that led up to it. */
export const after = (earlier: readonly Verdict[], { state, verdicts }: Ruling): Ruling => ({
  state,
  verdicts: [...earlier, ...verdicts],
});

export const isStop = (phase: Phase): phase is Stop => phase.name === 'wait' || phase.name === 'kick';

export const breakFor = (reason: BreakReason, turn: Turn): Break => ({
  name: 'break',
  elapsed: 0,
  reason,
  ready: [],
  turn,
});
