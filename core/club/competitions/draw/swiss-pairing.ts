import { areClubMates } from './clubs.ts';
import { cheapestMatching, type Edge } from './matching.ts';

export interface SwissPlayer {
  readonly id: number;
  readonly points: number;
  readonly opponents: ReadonlySet<number>;
  /** Set in the rounds in which club mates are kept apart. */
  readonly club?: number;
  readonly byes: number;
  /** Home matches minus away matches. */
  readonly homeLead: number;
}

type SwissPair = readonly [home: SwissPlayer, away: SwissPlayer];

export interface SwissRound {
  readonly pairs: readonly SwissPair[];
  readonly bye: SwissPlayer | null;
}

/** Each player is first offered only this many of those below them in the table. */
const FIRST_WINDOW = 12;
/** Matching costs more than the square of the field, so a long table is matched in stretches of a few windows. */
const WINDOWS_A_STRETCH = 6;
/** A gap in points outweighs any distance in the table, club mates any gap in points, and a rematch all of these. */
const POINT_COST = 10_000;
const CLUB_COST = 1e9;
const REMATCH_COST = 1e13;
/** To part club mates the window is widened while it holds no more pairs than this: the whole table, for up to 96. */
const MOST_PAIRS_FOR_CLUBS = 9_216;

function edgesWithin(players: readonly SwissPlayer[], window: number, rematches: boolean): Edge[] {
  const edges: Edge[] = [];
  for (const [from, upper] of players.entries()) {
    for (const [below, lower] of players.slice(from + 1, from + 1 + window).entries()) {
      const met = upper.opponents.has(lower.id);
      if (met && !rematches) continue;
      const cost =
        POINT_COST * (upper.points - lower.points) ** 2 +
        below +
        (areClubMates(upper, lower) ? CLUB_COST : 0) +
        (met ? REMATCH_COST : 0);
      edges.push([from, from + 1 + below, cost]);
    }
  }
  return edges;
}

/** Whoever has been at home less plays at home. */
export const byHomeLead = (upper: SwissPlayer, lower: SwissPlayer): SwissPair =>
  lower.homeLead < upper.homeLead ? [lower, upper] : [upper, lower];

/** Null if someone is left over. */
function match(players: readonly SwissPlayer[], window: number, rematches: boolean): SwissPair[] | null {
  const partners = cheapestMatching(players.length, edgesWithin(players, window, rematches));
  const pairs: SwissPair[] = [];
  for (const [index, upper] of players.entries()) {
    const partner = partners[index] ?? -1;
    const lower = players[partner];
    if (!lower) return null;
    if (partner > index) pairs.push(byHomeLead(upper, lower));
  }
  return pairs;
}

function matchInStretches(players: readonly SwissPlayer[], window: number): SwissPair[] | null {
  const stretches = Math.ceil(players.length / (window * WINDOWS_A_STRETCH));
  const start = (stretch: number): number => 2 * Math.round((stretch * players.length) / stretches / 2);
  const pairs: SwissPair[] = [];
  for (let stretch = 0; stretch < stretches; stretch++) {
    const found = match(players.slice(start(stretch), start(stretch + 1)), window, false);
    if (!found) return null;
    pairs.push(...found);
  }
  return pairs;
}

/** Widens the window until nobody is left over. Null means that no round without a rematch exists. */
function matchWithoutRematch(players: readonly SwissPlayer[]): SwissPair[] | null {
  for (let window = FIRST_WINDOW; ; window *= 2) {
    const pairs = matchInStretches(players, window);
    const triesWider =
      2 * window * players.length <= MOST_PAIRS_FOR_CLUBS && pairs?.some((pair) => areClubMates(...pair));
    if ((pairs && !triesWider) || window >= players.length) return pairs;
  }
}

/** Pairs a round from the table, best first. The bye goes to the lowest player with the fewest byes, unless that forces a rematch. */
export function pairSwiss(table: readonly SwissPlayer[]): SwissRound {
  const byes = table.length % 2 === 0 ? [null] : table.toReversed().sort((a, b) => a.byes - b.byes);
  const without = (bye: SwissPlayer | null): SwissPlayer[] => table.filter((player) => player !== bye);
  for (const bye of byes) {
    const pairs = matchWithoutRematch(without(bye));
    if (pairs) return { pairs, bye };
  }
  const bye = byes[0] ?? null;
  return { pairs: match(without(bye), table.length, true) ?? [], bye };
}
