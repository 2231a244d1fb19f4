import type { Random } from '../../random.ts';
import type { Side } from '../../vocabulary.ts';
import type { MatchInput } from '../match/input.ts';
import type { MatchView } from '../match/view.ts';
import type { TableLayout } from '../table/table-types.ts';
import type { Skill } from './skills.ts';

/** A sequence of moves. It yields the real seconds that pass before the next one. */
export type Routine<Outcome = void> = Generator<number, Outcome, void>;

/** All that a computer's hands have: the view that a person gets, and a person's inputs. */
export interface ComputerHands {
  readonly side: Side;
  readonly skill: Skill;
  readonly random: Random;
  look(): MatchView;
  /** Where ball and figures stand. */
  layout(): TableLayout;
  send(input: MatchInput): void;
}

/** The hands of a whole opponent, with what he has noticed so far. */
export interface OpponentHands extends ComputerHands {
  /** Real seconds since the taker was free to kick. */
  waited(): number;
  /** Whether the keeper whom he attacks has just been moving. */
  facesRestlessKeeper(): boolean;
  /** How many of his next kicks will go astray. It lasts from one turn to the next. */
  readonly upset: { kicks: number };
}

/** How often a moving hand sends an input, in real seconds. */
export const INPUT_INTERVAL = 1 / 60;

/** Moves a hand smoothly, calling `move` with the share of the way that it has come. */
export function* glide(seconds: number, move: (share: number) => void): Routine {
  const beats = Math.max(1, Math.round(seconds / INPUT_INTERVAL));
  for (let beat = 1; beat <= beats; beat++) {
    move((1 - Math.cos((Math.PI * beat) / beats)) / 2);
    yield INPUT_INTERVAL;
  }
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The factor on his usual times. He hurries if moves that take `needed` seconds would miss the countdown. */
export function tempo({ skill, look }: ComputerHands, needed: number): number {
  const left = look().countdown?.left ?? Infinity;
  return Math.min(skill.deliberation, (0.8 * left) / needed);
}
