import { leaderOf, otherSide, type Side } from '../../vocabulary.ts';
import { dueSeconds, endOf, type Game, matchSecond, shootOutScore } from '../rules/game.ts';
import type { Verdict } from '../rules/verdict.ts';
import { hasReplay, type Moment } from '../show/moment.ts';
import { momentsOf } from '../show/moments.ts';
import { strikerOf } from '../show/shot-facts.ts';
import type { KickEnd, MatchEvent } from './events.ts';
import { isShot } from './kick-outcome.ts';
import type { RecordedAttack, Recorder } from './recorder.ts';
import type { Replay } from './replay.ts';
import type { Goal, NearThing } from './report.ts';

/** The match just after a verdict. */
interface Standing {
  readonly game: Game;
  readonly goals: readonly Goal[];
  /** A golden goal or the shoot-out has ended it. */
  readonly isDecided: boolean;
}

/** After these the table is set anew, so a replay cannot go on. */
const CUTS: readonly Verdict['type'][] = ['turn', 'drop', 'period-end', 'full-time'];

const attackOf = (game: Game, side: Side): RecordedAttack => ({
  side,
  end: endOf(game, otherSide(side)),
});

/** The latest moment of the match. Earlier goals count only for the score, so their replays are not read. */
function latestMoment({ game, goals, isDecided }: Standing, latest: Replay | NearThing): Moment | undefined {
  const isGoal = !('winner' in latest);
  return momentsOf({
    goals: goals.map((goal) => ({ ...goal, replay: isGoal && goal === goals.at(-1) ? latest : null })),
    nearThings: isGoal ? [] : [latest],
    seconds: isDecided ? matchSecond(game) : dueSeconds(game),
    handicaps: game.settings.handicaps,
    isUnderWay: true,
  }).findLast(({ kind }) => (kind === 'goal') === isGoal);
}

/** Has the recorder keep the kicks that may be notable, and tells the match of each moment and its replay. */
export class MomentWatch {
  readonly #recorder: Recorder;
  #awaited: Moment | null = null;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  /** Call with each verdict, before it is carried out. `ended` is the kick that it has ended. */
  see(verdict: Verdict, ended: KickEnd | null, standing: Standing): MatchEvent[] {
    const recorded = this.#mark(verdict, ended, standing);
    const moment = recorded && latestMoment(standing, recorded);
    if (recorded) this.#awaited = moment ?? null;
    return [
      ...(moment ? [{ type: 'moment', moment } as const] : []),
      ...(CUTS.includes(verdict.type) ? this.finish() : []),
    ];
  }

  /** Gives the latest moment its whole replay. */
  finish(): MatchEvent[] {
    const awaited = this.#awaited;
    this.#awaited = null;
    const replay = this.#recorder.finish(awaited !== null && hasReplay(awaited));
    return awaited && replay ? [{ type: 'replay', moment: { ...awaited, replay } }] : [];
  }

  #mark(verdict: Verdict, ended: KickEnd | null, { game, isDecided }: Standing): Replay | NearThing | null {
    const second = matchSecond(game);
    if (verdict.type === 'goal') return this.#recorder.mark(attackOf(game, verdict.side));
    if (verdict.type === 'shoot-out-kick' && isDecided) {
      const attack = attackOf(game, verdict.side);
      const replay = (!verdict.scored && this.#recorder.markNearThing(attack)) || this.#recorder.mark(attack);
      // A penalty can also be lost by a foul, with no kick to show.
      return strikerOf(replay) === verdict.side ? { second, winner: leaderOf(shootOutScore(game)), replay } : null;
    }
    const missed = verdict.type === 'shoot-out-kick' ? !verdict.scored && verdict : ended && isShot(ended) && ended;
    const replay = missed && this.#recorder.markNearThing(attackOf(game, missed.side));
    return replay ? { second, winner: null, replay } : null;
  }
}
