import type { MatchEvent } from '../match/events.ts';
import type { Match } from '../match/match-types.ts';
import { nearestLegalWall, wallFacingBall } from '../match/positions.ts';
import { goalCentre, HALF_LENGTH } from '../table/dimensions.ts';
import { headingTo, stepFrom } from '../table/space.ts';
import type { AttemptSetup } from './exercise.ts';

/** Real seconds from the kick until the partner's keeper moves. He reacts to penalties only, and else stands still. */
const REACTION = 0.2;
/** He takes this long to find his place before a penalty. */
const SETTLING = 0.2;

/** The other side of one attempt. He uses the same controls as the learner. */
export class Partner {
  readonly #match: Match;
  readonly #setup: AttemptSetup;
  #next: { readonly at: number; act(): void } | null = null;

  constructor(match: Match, setup: AttemptSetup) {
    this.#match = match;
    this.#setup = setup;
    if (setup.lyingWall) this.#layWall();
    if (setup.turn.restart === 'penalty') this.#plan(SETTLING, () => match.send('away', { type: 'ready' }));
  }

  /** Call after each step, with its events. */
  follow(events: readonly MatchEvent[]): void {
    const { shot } = this.#setup;
    for (const event of events) {
      if (event.type === 'may-kick' && shot) {
        this.#plan(shot.after, () => this.#match.send('away', { type: 'kick', power: shot.power }));
      } else if (event.type === 'kick' && event.restart === 'penalty') this.#plan(REACTION, () => this.#cover());
    }
    const next = this.#next;
    if (!next || this.#match.view().realSeconds < next.at) return;
    this.#next = null;
    next.act();
  }

  #layWall(): void {
    const { turn } = this.#match.view();
    if (!turn) return;
    const inLine = stepFrom(turn.at, headingTo(turn.at, goalCentre(1)), 1);
    const wall = nearestLegalWall(turn, wallFacingBall(turn.at, inLine, true));
    if (wall) this.#match.send('away', { type: 'wall', ...wall.at, lying: true });
    this.#match.send('away', { type: wall ? 'let-go' : 'lift' });
  }

  #plan(seconds: number, act: () => void): void {
    this.#next = { at: this.#match.view().realSeconds + seconds, act };
  }

  #cover(): void {
    const { position, velocity } = this.#match.view().ball;
    if (velocity.x <= 0) return;
    const z = position.z + (velocity.z * (HALF_LENGTH - position.x)) / velocity.x;
    this.#match.send('away', { type: 'keeper', z });
  }
}
