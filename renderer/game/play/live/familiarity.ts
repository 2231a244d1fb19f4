import type { MatchEvent } from '../../../../core/game/match/events.ts';
import type { MatchView } from '../../../../core/game/match/view.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { isAtStop } from '../../input/seat.ts';

/** The hints for attack, or for defence, fade once the player has acted in this many such turns. */
const TURNS_TO_LEARN = 4;
/** The hints come back when the player does nothing for this long on his own turn. */
const HESITATION_SECONDS = 3.5;

/** Watches one player to tell whether he still needs to be shown his keys. */
export class Familiarity {
  needsHints = true;
  readonly #side: Side;
  readonly #turns = { attack: 0, defend: 0 };
  #inputs = 0;
  #idleSince = 0;
  #hasActed = false;
  #hasHesitated = false;

  constructor(side: Side) {
    this.#side = side;
  }

  /** `inputs` counts all that the player has sent so far. */
  update(view: MatchView, events: readonly MatchEvent[], inputs: number, isCharging: boolean): void {
    const isActive = inputs !== this.#inputs || isCharging;
    this.#inputs = inputs;
    this.#hasActed ||= isActive;
    const isNewTurn = events.some(({ type }) => type === 'turn');
    if (isNewTurn) this.#hasHesitated = false;
    if (isActive || isNewTurn || view.phase !== 'kick') this.#idleSince = view.realSeconds;
    for (const event of events) this.#note(event);

    const role = view.turn?.side === this.#side ? 'attack' : 'defend';
    this.#hasHesitated ||= role === 'attack' && view.realSeconds - this.#idleSince > HESITATION_SECONDS;
    const { may } = view.sides[this.#side];
    const isRare = view.turn?.restart === 'penalty' || (isAtStop(view) && (may.keeperPlay || may.setBall));
    this.needsHints = isRare || this.#hasHesitated || this.#turns[role] < TURNS_TO_LEARN;
  }

  #note(event: MatchEvent): void {
    if (event.type === 'kick' && this.#hasActed) this.#turns[event.side === this.#side ? 'attack' : 'defend']++;
    if (event.type === 'kick' || event.type === 'turn') this.#hasActed = false;
  }
}
