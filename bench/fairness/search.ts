import type { RuleSetId } from '../../core/game/rules/rule-sets.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { type Level, otherSide } from '../../core/vocabulary.ts';
import { namesOf, sum } from '../measurement.ts';
import { playOrders } from './players.ts';
import { lead, type SeriesMatch } from './series.ts';
import { HONEST, RANGES, SHOTS, type Strategy } from './strategy.ts';
import { TRICKS } from './tricks.ts';

/** The choices that are still in the race, for each part of a strategy. */
type Field = { readonly [Part in keyof Strategy]: readonly Strategy[Part][] };

const EVERYTHING: Field = {
  range: namesOf(RANGES),
  shots: namesOf(SHOTS),
  hasty: [false, true],
  trick: [null, ...TRICKS],
};

/** The matches of each round, and how many choices of a part go on from it: in attack, and in defence. */
const ROUNDS = [
  { matches: 100, attacks: 4, tricks: 12 },
  { matches: 72, attacks: 3, tricks: 6 },
  { matches: 60, attacks: 2, tricks: 3 },
  { matches: 72, attacks: 1, tricks: 1 },
] as const;

/** The search's seeds are clear of those of the series that measures its find. */
const FIRST_SEED = 100_000;

interface Result {
  readonly strategy: Strategy;
  /** Each is measured from the mean of its round, since the field gets better from round to round. */
  readonly lead: number;
  readonly conceded: number;
}

/** Puts strategies together at random, so that each choice of a part comes up equally often. */
function deal(field: Field, matches: number, random: Random): Strategy[] {
  const pile = <Choice>(choices: readonly Choice[]): Choice[] =>
    random.shuffled(Array.from({ length: Math.ceil(matches / choices.length) }, () => choices).flat());
  const [range, shots, hasty, trick] = [pile(field.range), pile(field.shots), pile(field.hasty), pile(field.trick)];
  return Array.from({ length: matches }, (_, index) => ({
    range: range[index] ?? HONEST.range,
    shots: shots[index] ?? HONEST.shots,
    hasty: hasty[index] ?? HONEST.hasty,
    trick: trick[index] ?? HONEST.trick,
  }));
}

const conceded = ({ side, score }: SeriesMatch): number => score[otherSide(side)];

/**
 * Searches the whole strategies for the one that does best against a computer. Every match tries one choice for each
 * part, and after each round the worst choices drop out. A trick is judged by the goals conceded, and the rest by the lead.
 */
export async function bestStrategy(opponent: Level, ruleSet: RuleSetId): Promise<Strategy> {
  const random = createRandom(FIRST_SEED);
  const results: Result[] = [];
  function best<Part extends keyof Strategy>(part: Part, choices: Field[Part], count: number): Strategy[Part][] {
    const merit = (choice: Strategy[Part]): number => {
      const tried = results.filter(({ strategy }) => strategy[part] === choice);
      return sum(tried, (result) => (part === 'trick' ? -result.conceded : result.lead)) / tried.length;
    };
    return choices.toSorted((a, b) => merit(b) - merit(a)).slice(0, count);
  }

  let field = EVERYTHING;
  for (const { matches, attacks, tricks } of ROUNDS) {
    const strategies = deal(field, matches, random);
    const first = FIRST_SEED + results.length;
    const played = await playOrders(
      strategies.map((strategy, index) => ({ player: { strategy }, opponent, ruleSet, seed: first + index })),
    );
    const mean = { lead: sum(played, lead) / matches, conceded: sum(played, conceded) / matches };
    for (const [index, match] of played.entries()) {
      const strategy = strategies[index] ?? HONEST;
      results.push({ strategy, lead: lead(match) - mean.lead, conceded: conceded(match) - mean.conceded });
    }
    field = {
      range: best('range', field.range, attacks),
      shots: best('shots', field.shots, attacks),
      hasty: best('hasty', field.hasty, attacks),
      trick: best('trick', field.trick, tricks),
    };
  }
  return deal(field, 1, random)[0] ?? HONEST;
}
