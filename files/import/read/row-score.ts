import type { ListedScore } from '../../../core/club/competitions/listed-league.ts';
import { pairText } from '../../../core/club/competitions/wording.ts';
import { nameKey } from '../../../core/club/people/player.ts';
import { MOST_GOALS_OF_START } from '../../../core/game/rules/handicap.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { decided, fitsOutcome, outcomeIn } from './decided.ts';
import type { Row } from './grid.ts';
import { type Columns, cellOf } from './layout.ts';
import { CellFault } from './remarks.ts';
import { bare, looksLikeScore, numberIn, pairsIn, scoreInCell, scoreInCells, withShootOutBehind } from './score.ts';

/** If a file has both a score column and goal columns, they must agree. */
function goalsIn(row: Row, columns: Columns, whole: string): BySide<number> | null {
  if (columns.homeGoals === undefined) return scoreInCell(whole);
  const goals = scoreInCells(cellOf(row, columns, 'homeGoals'), cellOf(row, columns, 'awayGoals'));
  const other = looksLikeScore(whole) ? scoreInCell(whole) : null;
  if (!goals || !other || SIDES.every((side) => goals[side] === other[side])) return goals ?? other;
  throw new CellFault('score-contradicts', whole, { goals: pairText(goals) });
}

/** Adds extra time and a shoot-out if the file has columns for them. */
function withLaterColumns(score: ListedScore, row: Row, columns: Columns): ListedScore {
  const later = (role: 'extraTime' | 'shootOut'): BySide<number> | null =>
    looksLikeScore(cellOf(row, columns, role)) ? scoreInCell(cellOf(row, columns, role)) : null;
  const [extraTime, goals] = [later('extraTime'), score.goals];
  const shootOut =
    later('shootOut') ??
    (columns.awayShootOut === undefined
      ? null
      : scoreInCells(cellOf(row, columns, 'homeShootOut'), cellOf(row, columns, 'awayShootOut')));
  const hasShootOut = shootOut !== null && shootOut.home + shootOut.away > 0;
  if (!goals || (!extraTime && !hasShootOut)) return score;
  if (extraTime && SIDES.some((side) => extraTime[side] < goals[side]))
    throw new CellFault('score-contradicts', pairText(extraTime), { goals: pairText(goals) });
  const end = extraTime ?? goals;
  if (hasShootOut && end.home !== end.away)
    throw new CellFault('shoot-out-incomplete', `${pairText(end)} (${pairText(shootOut)})`);
  return decided(end, hasShootOut ? `${pairText(end)} (${pairText(shootOut)} pens)` : `${pairText(end)} a.e.t.`, '');
}

/** Adds the goals of start if the file has columns for them, so that such a match moves no rating here either. */
function withStartColumns(score: ListedScore, row: Row, columns: Columns): ListedScore {
  const { goals } = score;
  if (!goals || (columns.homeStart ?? columns.awayStart) === undefined || score.decidedBy === 'walkover') return score;
  const start = bySide((side) => {
    const cell = cellOf(row, columns, `${side}Start`);
    const given = /^\p{Dash}?$/u.test(cell) ? 0 : (numberIn(cell) ?? Number.NaN);
    if (Number.isInteger(given) && given >= 0 && given <= Math.min(goals[side], MOST_GOALS_OF_START)) return given;
    throw new CellFault('score-contradicts/start', cell, { goals: pairText(goals) });
  });
  return start.home + start.away > 0 ? { ...score, start } : score;
}

/** Reads a row's result from its score, goals, outcome and note. */
export function scoreOfRow(row: Row, columns: Columns, names: BySide<string>): ListedScore {
  const inGoals = `${cellOf(row, columns, 'homeGoals')}:${cellOf(row, columns, 'awayGoals')}`;
  // The goals' own cells may hold the penalties too, as "1 (4)" and "1 (2)".
  const joined = withShootOutBehind(inGoals);
  const cell = joined === inGoals ? withShootOutBehind(cellOf(row, columns, 'score')) : joined;
  // "W 3:2" or "0-4 (L)"
  const letter = /^([a-z]) +(?=\d)|(?<=\d) +\(?([a-z])\)?$/i.exec(cell);
  const marked = letter?.[1] ?? letter?.[2] ?? '';
  const whole = outcomeIn(marked) ? cell.replace(letter?.[0] ?? '', '') : cell;
  const goals = joined === inGoals ? goalsIn(row, columns, whole) : scoreInCell(whole);
  const hasShootOutColumn = columns.shootOut !== undefined || columns.homeShootOut !== undefined;
  const note = cellOf(row, columns, 'note');
  const fromColumns =
    hasShootOutColumn || columns.extraTime !== undefined ? withLaterColumns({ goals }, row, columns) : { goals };
  const score =
    fromColumns.goals === goals && !fromColumns.decidedBy
      ? decided(goals, whole.length > 3 ? bare(whole) : whole, note)
      : fromColumns;
  const said = marked || cellOf(row, columns, 'outcome');
  // "Home" may be a word or a player's name, and either reading will do.
  const outcomes = said === '' ? [] : [SIDES.find((side) => nameKey(names[side]) === nameKey(said)), outcomeIn(said)];
  const outcome = outcomes.find((one) => one && fitsOutcome(score, one)) ?? outcomes.find(Boolean);
  // Between teams, game points decide who has won.
  const isByGoals = cellOf(row, columns, 'gamePoints') === '';
  if (score.goals && outcome && isByGoals && !fitsOutcome(score, outcome))
    throw new CellFault('score-contradicts', said, { goals: pairText(score.goals) });
  if (!score.goals && outcome && !/^x$/i.test(said)) throw new CellFault('score-half/outcome', said);
  if (score.goals && columns.winner !== undefined && columns.winner === columns.home && fitsOutcome(score, 'away'))
    throw new CellFault('score-contradicts/winner', names.home, { goals: pairText(score.goals) });
  const hasParts = whole.includes('(') && !score.shootOut && pairsIn(bare(whole)).length > 2;
  return withStartColumns(hasParts ? { ...score, hasParts } : score, row, columns);
}
