import { bySide, otherSide, type Side } from '../../vocabulary.ts';
import { deciderOf, type Game, matchSecond, shootOutScore } from '../rules/game.ts';
import { minuteOf } from '../rules/terms.ts';
import type { Verdict } from '../rules/verdict.ts';
import { distance, type Spot } from '../table/space.ts';
import type { Kick, KickEnd, MatchEvent } from './events.ts';
import type { Replay } from './replay.ts';
import type { MatchReport } from './report.ts';

type Count = 'shots' | 'saves' | 'corners' | 'placingKicks' | 'colourKept';
type Tally = Pick<MatchReport, Count | 'goals' | 'fouls'>;

const NONE = bySide(() => 0);
const BLANK: Tally = {
  goals: [],
  fouls: [],
  shots: NONE,
  saves: NONE,
  corners: NONE,
  placingKicks: NONE,
  colourKept: NONE,
};

/** Keeps the match's statistics, from its events alone. */
export class Statistics {
  #tally: Tally;
  /** The kick whose outcome is still open. */
  #kick: Kick | null = null;
  #keeperTouched = false;

  constructor(sofar: Tally = BLANK) {
    this.#tally = sofar;
  }

  note(event: MatchEvent): void {
    const { goals, fouls } = this.#tally;
    if (event.type === 'kick') {
      this.#kick = event;
      this.#keeperTouched = false;
    } else if (event.type === 'contact') {
      this.#keeperTouched ||= event.part === 'keeper' && event.side !== this.#kick?.side;
    } else if (event.type === 'kick-ended') this.#countKick(event);
    else if (event.type === 'out' && event.restart === 'corner') this.#count('corners', event.side);
    else if (event.type === 'foul') this.#tally = { ...this.#tally, fouls: [...fouls, event.foul] };
    else if (event.type === 'goal') {
      const { side, second, ownGoal } = event;
      const goal = { side, second, minute: minuteOf(second), ownGoal, replay: null };
      this.#tally = { ...this.#tally, goals: [...goals, goal] };
    } else if (event.type === 'replay') this.keepReplay(event.replay);
  }

  /** Attaches the replay to the latest goal. */
  keepReplay(replay: Replay): void {
    const { goals } = this.#tally;
    const last = goals.at(-1);
    if (last) this.#tally = { ...this.#tally, goals: goals.with(-1, { ...last, replay }) };
  }

  /** The outcome of the open kick, given the first verdict after it and where the ball is then. */
  close(verdict: Verdict, ball: Spot): KickEnd | null {
    const kick = this.#kick;
    this.#kick = null;
    if (!kick) return null;
    const ended = { type: 'kick-ended', side: kick.side } as const;
    if (verdict.type === 'goal' && verdict.side === kick.side) return { ...ended, kind: 'shot', outcome: 'goal' };
    if (kick.shot) return { ...ended, kind: 'shot', outcome: this.#keeperTouched ? 'saved' : 'missed' };
    if (verdict.type !== 'turn' && verdict.type !== 'out') return null;
    const kept = verdict.type === 'turn' && verdict.turn.side === kick.side;
    return { ...ended, kind: 'placing', length: distance(kick.at, ball), kept };
  }

  /** Forgets the open kick. */
  breakOff(): void {
    this.#kick = null;
  }

  report(game: Game): Omit<MatchReport, 'kicks'> {
    return {
      ...this.#tally,
      ruleSet: game.settings.ruleSet,
      score: game.score,
      decider: deciderOf(game),
      shootOut: game.period === 'shoot-out' ? shootOutScore(game) : null,
      seconds: matchSecond(game),
    };
  }

  #countKick(end: KickEnd): void {
    this.#count(end.kind === 'shot' ? 'shots' : 'placingKicks', end.side);
    if (end.kind === 'shot' && end.outcome === 'saved') this.#count('saves', otherSide(end.side));
    if (end.kind === 'placing' && end.kept) this.#count('colourKept', end.side);
  }

  #count(what: Count, side: Side): void {
    const counts = this.#tally[what];
    this.#tally = { ...this.#tally, [what]: { ...counts, [side]: counts[side] + 1 } };
  }
}
