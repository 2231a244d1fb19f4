import { keepGoal } from '../opponent/goalkeeping.ts';
import type { ComputerHands, Routine } from '../opponent/hands.ts';
import { PLAIN_SKILLS, type Skill } from '../opponent/skills.ts';
import type { KeeperHand } from './keeper-hand.ts';

/** His hand must not lag, or it would hold back a player who is quicker. */
const HELPER: Skill = {
  ...PLAIN_SKILLS.club,
  keeper: { ...PLAIN_SKILLS.club.keeper, reaction: 0.3, handSpeed: Infinity },
};

/** In centimetres, with the most help. */
const LONGEST_STRETCH = 2;

/** The keeper of a handicap. He reads a shot as a computer does, and stretches towards it from where his player holds him. */
export class KeeperHelp {
  readonly #keeper: KeeperHand;
  readonly #most: number;
  #routine: Routine | null = null;
  /** Real seconds until the routine goes on. */
  #wait = 0;

  constructor(keeper: KeeperHand, share: number) {
    this.#keeper = keeper;
    this.#most = share * LONGEST_STRETCH;
  }

  /** Call as the other side shoots. */
  watch(eyes: Pick<ComputerHands, 'side' | 'random' | 'look' | 'layout'>): void {
    if (this.#most === 0) return;
    const send: ComputerHands['send'] = (input) => {
      if (input.type === 'keeper' && input.z !== undefined)
        this.#keeper.stretch = { towards: input.z, most: this.#most };
    };
    this.#routine = keepGoal({ ...eyes, skill: HELPER, send }, false);
    this.#wait = 0;
  }

  /** Gives the keeper back to his player. */
  rest(): void {
    this.#routine = null;
    this.#keeper.stretch = null;
  }

  step(realSeconds: number): void {
    if (this.#routine && this.#wait <= 0) this.#wait += this.#routine.next().value ?? 0;
    this.#wait -= realSeconds;
  }
}
