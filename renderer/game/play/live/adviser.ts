import type { MatchEvent } from '../../../../core/game/match/events.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import type { Advice } from './live-state.ts';

const SHOWN_SECONDS = 1.6;

/** Tells one player, for a moment, why what they tried did nothing. */
export class Adviser {
  advice: Advice | null = null;
  readonly #side: Side;
  #until = 0;
  #taps = 0;

  constructor(side: Side) {
    this.#side = side;
  }

  update({ realSeconds }: MatchView, events: readonly MatchEvent[], taps: number): void {
    const fresh = taps > this.#taps ? 'hold-to-kick' : events.map((event) => this.#adviceOn(event)).find(Boolean);
    this.#taps = taps;
    const outdated = realSeconds >= this.#until || events.some(({ type }) => type === 'turn' || type === 'kick');
    if (fresh) {
      this.advice = fresh;
      this.#until = realSeconds + SHOWN_SECONDS;
    } else if (outdated) this.advice = null;
  }

  #adviceOn(event: MatchEvent): Advice | undefined {
    if (event.type === 'swing-missed' && event.side === this.#side) return 'swing-missed';
    if (event.type !== 'refused' || event.side !== this.#side) return undefined;
    // Keys that are still down when the ball goes dead are no mistake.
    return event.reason === 'dead-ball' ? undefined : event.reason;
  }
}
