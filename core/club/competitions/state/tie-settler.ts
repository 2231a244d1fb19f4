import type { Decision, TieMethod } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { levelSets } from '../standings.ts';
import { type FixtureState, isOpen, winningSide } from './fixture-state.ts';

/** Entrants whom nothing separates, at a place that matters. */
export interface Tie {
  readonly entrants: readonly EntrantId[];
  /** Null among the next-best of several groups. */
  readonly group: number | null;
  readonly place: number;
  readonly required: boolean;
}

const setKey = (entrants: readonly EntrantId[]): string => entrants.toSorted((a, b) => a - b).join('-');

export const sameEntrants = (a: readonly EntrantId[], b: readonly EntrantId[]): boolean => setKey(a) === setKey(b);

/** A play-off can leave the same entrants level, so the key also counts the decisions taken on them before. */
export const tieKey = (entrants: readonly EntrantId[], attempt: number): string => `${setKey(entrants)}/${attempt}`;

export interface SettledSet {
  readonly entrants: readonly EntrantId[];
  readonly method: TieMethod | null;
}

/** Applies a stage's decisions to its ties, and remembers which of them still had one to settle. */
export class TieSettler {
  readonly applied = new Set<Decision>();
  readonly playOffKeys = new Set<string>();
  readonly #decisions: readonly Decision[];
  readonly #playOffs: readonly FixtureState[];
  readonly #underWay = new Set<string>();

  constructor(decisions: readonly Decision[], playOffs: readonly FixtureState[]) {
    this.#decisions = decisions;
    this.#playOffs = playOffs;
  }

  isInPlayOff(entrants: readonly EntrantId[]): boolean {
    return this.#underWay.has(setKey(entrants));
  }

  settle(entrants: readonly EntrantId[], method: TieMethod | null = null): SettledSet[] {
    const decisions = this.#decisions.filter((decision) => sameEntrants(decision.entrants, entrants));
    for (const [attempt, decision] of decisions.entries()) {
      this.applied.add(decision);
      const sets =
        decision.method === 'play-off' ? this.#playOff(entrants, attempt) : decision.entrants.map((id) => [id]);
      if (sets.length > 1) return sets.flatMap((set) => this.settle(set, decision.method));
    }
    return [{ entrants, method: entrants.length === 1 ? method : null }];
  }

  #playOff(entrants: readonly EntrantId[], attempt: number): (readonly EntrantId[])[] {
    const key = tieKey(entrants, attempt);
    this.playOffKeys.add(key);
    const matches = this.#playOffs.filter(({ fixture }) => fixture.tie === key);
    if (matches.some(isOpen)) {
      this.#underWay.add(setKey(entrants));
      return [entrants];
    }
    const winners = matches
      .map((match) => match[winningSide(match) ?? 'home'])
      .filter((_, at) => matches[at]?.outcome !== 'nobody');
    const wins = Map.groupBy(winners, (winner) => winner);
    return levelSets(entrants, [(id) => wins.get(id)?.length ?? 0]);
  }
}
