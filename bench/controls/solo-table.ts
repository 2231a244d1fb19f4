import type { MatchEvent } from '../../core/game/match/events.ts';
import type { Match } from '../../core/game/match/match-types.ts';
import { realStep } from '../../core/game/match/slow-motion.ts';
import { INPUT_INTERVAL, type Routine } from '../../core/game/opponent/hands.ts';
import { createRandom } from '../../core/random.ts';
import type { Hands } from '../../renderer/game/input/hands.ts';
import type { Hand, ScriptedDevice } from '../people/hand.ts';
import { pointCamera, Screen } from '../people/screen.ts';
import { handOn } from '../people/through-device.ts';

/** One scripted hand at home, with nobody against him, for measuring what single kicks take. */
export class SoloTable {
  readonly hand: Hand;
  readonly hands: Hands;
  readonly events: (MatchEvent & { readonly ms: number })[] = [];
  readonly #match: Match;
  #ms = 0;

  constructor(match: Match, device: ScriptedDevice, seed: number) {
    const screen = Screen.of(match);
    this.#match = match;
    this.hands = screen.sit('home', {
      view: () => match.view(),
      layout: () => match.layout(),
      send: (side, input) => match.send(side, input),
    });
    const { projection } = screen.model;
    this.hand = handOn(device, {
      hands: this.hands,
      projection,
      random: createRandom(seed),
      dwell: 0,
      now: () => this.#ms,
    });
  }

  get seconds(): number {
    return this.#ms / 1000;
  }

  wait(seconds: number): void {
    for (const until = this.#ms + 1000 * seconds; this.#ms < until; ) {
      this.#ms += 1000 * realStep(this.#match.pace);
      this.hand.poll?.();
      this.hands.advance(this.#ms);
      this.events.push(...this.#match.step().map((event) => ({ ...event, ms: this.#ms })));
    }
  }

  play(routine: Routine): void {
    pointCamera(Screen.of(this.#match).model, this.#match.view());
    for (const seconds of routine) this.wait(seconds);
    this.wait(3 * INPUT_INTERVAL);
  }
}
