import { createRandom, type Random } from '../../../random.ts';
import { cheapestMatching } from './matching.ts';
import { byHomeLead, type SwissPlayer, type SwissRound } from './swiss-pairing.ts';

/** If everyone has more opponents left than this, no pairing forces a later rematch in practice, so nothing is searched. */
const FEW_OPPONENTS = 8;
/** In the largest fields that are searched, about one random try in five finds all the remaining rounds. */
const TRIES = 24;
const PLANS_COMPARED = 6;

/** Two places in the table. In an odd field, the place after the last stands for the bye. */
type Pair = readonly [upper: number, lower: number];

const without = (open: readonly Pair[], round: readonly Pair[]): Pair[] => {
  const partners = new Map(round);
  return open.filter(([upper, lower]) => partners.get(upper) !== lower);
};

/** So many rounds from the open pairs, found by trying at random; null if none turn up. */
function findRounds(size: number, open: readonly Pair[], count: number, random: Random): Pair[][] | null {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const rounds: Pair[][] = [];
    for (let left = open; rounds.length < count; ) {
      const partners = cheapestMatching(
        size,
        left.map(([upper, lower]) => [upper, lower, random.integer(0, 99)]),
      );
      if (partners.includes(-1)) break;
      const round = left.filter(([upper, lower]) => partners[upper] === lower);
      rounds.push(round);
      left = without(left, round);
    }
    if (rounds.length === count) return rounds;
  }
  return null;
}

/**
 * Keeps the round that the table gives, unless it would force a rematch in one of the `roundsAfter` it.
 * Otherwise it takes the most similar round that it finds which forces none.
 */
export function lookAhead(table: readonly SwissPlayer[], own: SwissRound, roundsAfter: number): SwissRound {
  const fewestLeft = table.reduce(
    (fewest, { opponents }) => Math.min(fewest, table.length - 1 - opponents.size),
    table.length,
  );
  if (roundsAfter < 1 || fewestLeft > FEW_OPPONENTS) return own;
  const size = table.length + (table.length % 2);
  const open = table.flatMap(({ opponents, byes }, upper) =>
    Array.from({ length: size - upper - 1 }, (_, below): Pair => [upper, upper + below + 1]).filter(([, lower]) =>
      lower < table.length ? !opponents.has(table[lower]?.id ?? 0) : byes === 0,
    ),
  );
  const choices = table.map((_, place) => open.filter((pair) => pair.includes(place)).length);
  const depth = Math.min(roundsAfter, Math.min(...choices) - 1);
  const places = own.pairs.map((pair) => pair.map((player) => table.indexOf(player)));
  const pairs = [...places, ...(own.bye ? [[table.indexOf(own.bye), table.length]] : [])].map(
    (pair): Pair => [Math.min(...pair), Math.max(...pair)],
  );
  const random = createRandom(size);
  if (depth < 1 || findRounds(size, without(open, pairs), depth, random)) return own;

  // Rounds that share no pair can be played in any order, so each round of a plan is a candidate.
  const candidates = Array.from(
    { length: PLANS_COMPARED },
    () => findRounds(size, open, depth + 1, random) ?? [],
  ).flat();
  const pointsAt = (place: number): number => (table[place] ?? table.at(-1))?.points ?? 0;
  const gaps = (round: readonly Pair[]): number =>
    round.reduce((sum, [upper, lower]) => sum + (pointsAt(upper) - pointsAt(lower)) ** 2, 0);
  const [nearest] = candidates.sort((a, b) => gaps(a) - gaps(b));
  if (!nearest) return own;
  const players = nearest.map((pair) => pair.map((place) => table[place]));
  return {
    pairs: players.flatMap(([upper, lower]) => (upper && lower ? [byHomeLead(upper, lower)] : [])),
    bye: players.find(([, lower]) => !lower)?.[0] ?? null,
  };
}
