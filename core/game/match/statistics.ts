import { bySide } from '../../vocabulary.ts';
import { deciderOf, type Game, matchSecond, shootOutScore } from '../rules/game.ts';
import { minuteOf } from '../rules/terms.ts';
import type { Moment } from '../show/moment.ts';
import { momentsOf } from '../show/moments.ts';
import type { MatchEvent } from './events.ts';
import { countKicks, type KickFigures } from './kick-outcome.ts';
import type { MatchReport } from './report.ts';
import { MOST_NEAR_THINGS, type NearThing } from './report.ts';

type Tally = Pick<MatchReport, keyof KickFigures | 'corners' | 'goals' | 'nearThings' | 'fouls'>;

const BLANK: Tally = { goals: [], nearThings: [], fouls: [], corners: bySide(() => 0), ...countKicks([]) };

function mostNotable(nearThings: NearThing[]): NearThing[] {
  if (nearThings.length <= MOST_NEAR_THINGS) return nearThings;
  const weights = nearThings.map((near) => momentsOf({ goals: [], nearThings: [near], seconds: 0 })[0]?.weight ?? 0);
  return nearThings.toSpliced(weights.indexOf(Math.min(...weights)), 1);
}

/** Keeps the match's statistics, from its events alone. */
export class Statistics {
  #tally: Tally;
  #latest: NearThing | null = null;

  constructor(sofar: Tally = BLANK) {
    this.#tally = sofar;
  }

  note(event: MatchEvent): void {
    const { goals, fouls, corners } = this.#tally;
    if (event.type === 'kick-ended') this.#tally = { ...this.#tally, ...countKicks([event], this.#tally) };
    else if (event.type === 'out' && event.restart === 'corner') {
      this.#tally = { ...this.#tally, corners: { ...corners, [event.side]: corners[event.side] + 1 } };
    } else if (event.type === 'foul') this.#tally = { ...this.#tally, fouls: [...fouls, event.foul] };
    else if (event.type === 'goal') {
      const { side, second, ownGoal } = event;
      const goal = { side, second, minute: minuteOf(second), ownGoal, replay: null };
      this.#tally = { ...this.#tally, goals: [...goals, goal] };
    } else if (event.type === 'moment' || event.type === 'replay') this.#keep(event);
  }

  get goals(): MatchReport['goals'] {
    return this.#tally.goals;
  }

  report(game: Game): Omit<MatchReport, 'kicks'> {
    return {
      ...this.#tally,
      ruleSet: game.settings.ruleSet,
      handicaps: game.settings.handicaps,
      score: game.score,
      decider: deciderOf(game),
      shootOut: game.period === 'shoot-out' ? shootOutScore(game) : null,
      seconds: matchSecond(game),
      regularSeconds: 2 * game.settings.halfSeconds,
    };
  }

  /** A moment comes twice, the second time with its whole replay. */
  #keep({ type, moment: { kind, side, second, replay } }: Extract<MatchEvent, { moment: Moment }>): void {
    const { goals, nearThings } = this.#tally;
    const last = goals.at(-1);
    if (!replay) return;
    if (kind === 'goal' && last) this.#tally = { ...this.#tally, goals: goals.with(-1, { ...last, replay }) };
    else {
      const earlier = nearThings.filter((near) => type === 'moment' || near !== this.#latest);
      this.#latest = { second, winner: kind === 'penalty' ? side : null, replay };
      this.#tally = { ...this.#tally, nearThings: mostNotable([...earlier, this.#latest]) };
    }
  }
}
