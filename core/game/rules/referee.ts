import type { z } from 'zod';
import type { Side } from '../../vocabulary.ts';
import type { RefereeEvent } from './event.ts';
import type { Game } from './game.ts';
import { judge, openingState } from './referee/judge.ts';
import { clockStands, decidedEarly, fullTime } from './referee/periods.ts';
import { breakFor, isStop, type Phase, type RefereeState, type Ruling, ruling } from './referee/state.ts';
import { beginTurn, clockStandsAt, permissionsAt } from './referee/stop.ts';
import type { MatchSettings } from './settings.ts';
import type { BreakReason } from './terms.ts';
import { type Award, awardSchema, NOTHING_PERMITTED, type Permissions, type Turn, turnFor } from './turn.ts';
import type { Verdict } from './verdict.ts';

/** How a kick in practice departs from the rules. */
export interface Leeway {
  /** These replace even the times that the rule set fixes. */
  readonly times?: Pick<MatchSettings, 'wallSeconds' | 'shotClockSeconds'>;
  /** The defender gets his wait even where he may have no wall. */
  readonly alwaysWaits?: boolean;
}

/** The referee as the match sees him. His state stays inside: others read the turn, the verdicts and the score. */
export class Referee {
  #state: RefereeState;

  constructor(settings: MatchSettings) {
    this.#state = openingState(settings);
  }

  get game(): Game {
    return this.#state.game;
  }

  get phase(): Phase['name'] {
    return this.#state.phase.name;
  }

  /** At a stop the present turn, while the ball rolls the one just taken, and in a break the one to come. */
  get turn(): Turn | null {
    return 'turn' in this.#state.phase ? this.#state.phase.turn : null;
  }

  /** The turn, but only while the ball lies still for it. */
  get stop(): Turn | null {
    return isStop(this.#state.phase) ? this.#state.phase.turn : null;
  }

  /** A golden goal or the shoot-out has decided the match, though the whistle may be still to come. */
  get isDecided(): boolean {
    return decidedEarly(this.game);
  }

  get breakReason(): BreakReason | null {
    return this.#state.phase.name === 'break' ? this.#state.phase.reason : null;
  }

  /** The defender's time in `wait`, and the shot clock in `kick`. */
  get countdown(): { readonly left: number; readonly total: number } | null {
    const { game, phase } = this.#state;
    const total = phase.name === 'wait' ? game.settings.wallSeconds : game.settings.shotClockSeconds;
    return isStop(phase) && total !== null ? { left: Math.max(0, total - phase.elapsed), total } : null;
  }

  /** Whether the match clock waits for the next kick (H13, H16, H17). */
  get clockStands(): boolean {
    const { game, phase } = this.#state;
    return isStop(phase) ? clockStandsAt(game, phase) : phase.name === 'break' && clockStands(phase.turn);
  }

  /** The kick to go on with if the match were saved now. */
  get award(): z.output<typeof awardSchema> | null {
    const { phase } = this.#state;
    if (!this.turn) return null;
    return awardSchema.parse(phase.name === 'kick' ? { ...phase.turn, secondsUsed: phase.elapsed } : this.turn);
  }

  may(side: Side): Permissions {
    const { phase } = this.#state;
    if (isStop(phase)) return permissionsAt(this.game, phase, side);
    const ready = phase.name === 'break' && !phase.ready.includes(side);
    return { ...NOTHING_PERMITTED, ready, moveKeeper: phase.name === 'rolling' };
  }

  see(event: RefereeEvent): readonly Verdict[] {
    return this.#adopt(judge(this.#state, event));
  }

  /** Goes on with a saved match after a break, or ends it if no kick is to come. */
  resume(game: Game, award: Award | null): readonly Verdict[] {
    return this.#adopt(award ? ruling(game, breakFor('resume', turnFor(game, award))) : fullTime(game));
  }

  /** For practice: starts the first half afresh with this kick. */
  startOver(award: Award, { times, alwaysWaits }: Leeway = {}): readonly Verdict[] {
    const opening = openingState(this.game.settings).game;
    const game = { ...opening, settings: { ...opening.settings, ...times }, score: this.game.score };
    return this.#adopt(beginTurn(game, turnFor(game, award), alwaysWaits));
  }

  #adopt({ state, verdicts }: Ruling): readonly Verdict[] {
    this.#state = state;
    return verdicts;
  }
}
