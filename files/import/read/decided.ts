import type { ListedScore } from '../../../core/club/competitions/listed-league.ts';
import { type BySide, leaderOf, type Side } from '../../../core/vocabulary.ts';
import { CellFault } from './remarks.ts';
import { MARKS, pairsIn } from './score.ts';

/** Reads how a match was decided from the marks beside its score and from its note. */

const patternOf = (mark: keyof typeof MARKS): RegExp => new RegExp(`(?<![\\p{L}])${MARKS[mark]}`, 'iu');
const [WALKOVER, SHOOT_OUT] = [patternOf('walkover'), patternOf('shoot-out')];
const [GOLDEN_GOAL, EXTRA_TIME] = [patternOf('golden-goal'), patternOf('extra-time')];
const NEITHER_CAME = /neither side|beide seiten|beide nicht angetreten/i;
/** In a sentence these are words, and not the marks "w.o.", "n.E." or "OT". */
const SHORT_WORD = /(?<![\p{L}./])(?:wo|ne|ie|ot|gg|pen|wertung)(?![\p{L}.])/giu;
/** Higher figures in brackets are the goals of a team meeting. */
const MOST_PENALTIES = 20;

const plain = ({ home, away }: BySide<number>): BySide<number> => ({ home, away });
const isLevel = ({ home, away }: BySide<number>): boolean => home === away;

/** "1:1 (4:3 pens)" gives the goals first, and "5:4 n.E. (1:1)" the shoot-out. */
function withShootOut(first: BySide<number>, text: string, markAt: number): ListedScore {
  const pairs = pairsIn(text);
  const distance = ({ at }: { at: number }): number => Math.abs(at + 2 - markAt);
  const [goals] = isLevel(first) ? [first] : pairs.filter(isLevel).sort((a, b) => b.home - a.home);
  const [shootOut] = isLevel(first)
    ? pairs.filter((pair) => !isLevel(pair)).sort((a, b) => distance(a) - distance(b))
    : [first];
  if (!goals || !shootOut) throw new CellFault('shoot-out-incomplete', text);
  return { goals: plain(goals), decidedBy: 'shoot-out', shootOut: plain(shootOut) };
}

export function decided(goals: BySide<number> | null, scoreText: string, note: string): ListedScore {
  if (note === '' && scoreText.length <= 5 && !/\p{L}/u.test(scoreText)) return { goals };
  const text = `${scoreText} ${/\p{L} +\p{L}/u.test(note) ? note.replace(SHORT_WORD, '') : note}`.slice(0, 300).trim();
  if (!goals)
    return WALKOVER.test(text) && NEITHER_CAME.test(text)
      ? { goals: { home: 0, away: 0 }, decidedBy: 'walkover' }
      : { goals };
  if (WALKOVER.test(text) && (!isLevel(goals) || goals.home === 0)) return { goals, decidedBy: 'walkover' };
  const markAt = text.search(SHOOT_OUT);
  if (markAt >= 0) return withShootOut(goals, text, markAt);
  if (isLevel(goals)) {
    // More goals in brackets than at the end cannot be the score at half-time.
    const most = (pair: BySide<number>): number => Math.max(pair.home, pair.away);
    const shootOut = pairsIn(scoreText).find(
      (pair) => !isLevel(pair) && most(pair) > goals.home && most(pair) <= MOST_PENALTIES,
    );
    return shootOut ? { goals, decidedBy: 'shoot-out', shootOut: plain(shootOut) } : { goals };
  }
  if (GOLDEN_GOAL.test(text))
    return { goals, decidedBy: Math.abs(goals.home - goals.away) === 1 ? 'golden-goal' : 'extra-time' };
  return EXTRA_TIME.test(text) ? { goals, decidedBy: 'extra-time' } : { goals };
}

export const speaksOfWalkover = (note: string): boolean => note !== '' && WALKOVER.test(note.replace(SHORT_WORD, ''));

const OUTCOMES: readonly (readonly [Side | 'draw', RegExp])[] = [
  ['home', /^(?:[whs]|win|won|sieg|gewonnen|home|heim(?:sieg)?)$/i],
  ['away', /^(?:[lan]|loss|lost|niederlage|verloren|away|gast|auswärtssieg)$/i],
  ['draw', /^(?:[dutx]|drawn?|tie|unentschieden|remis)$/i],
];

/** Reads a letter or a word such as W, L or "Sieg" as the first side's outcome. */
export const outcomeIn = (cell: string): Side | 'draw' | undefined => OUTCOMES.find(([, word]) => word.test(cell))?.[0];

/** After a shoot-out, some files call the match a draw and others a win. */
export const fitsOutcome = ({ goals, shootOut }: ListedScore, outcome: Side | 'draw'): boolean =>
  [goals, shootOut].some((pair) => pair && (leaderOf(pair) ?? 'draw') === outcome);
