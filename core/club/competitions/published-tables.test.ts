import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listedLeague } from './listed-league.ts';
import { tableViews } from './views/tables.ts';

const FOLDER = join(import.meta.dirname, '../../../../shared/data/standings');
const cases = existsSync(FOLDER)
  ? readdirSync(FOLDER).filter((name) => existsSync(join(FOLDER, name, 'case.json')))
  : [];

const read = (name, file) => readFileSync(join(FOLDER, name, file), 'utf8');
const linesOf = (text) => text.trim().split(/\r?\n/).slice(1);

test.skipIf(cases.length === 0)('all 14 published tables are at hand', () => {
  expect(cases).toHaveLength(14);
});

const FIELDS = ['played', 'won', 'drawn', 'lost', 'goalsFor', 'goalsAgainst', 'points'];

function tableOf(results, rules) {
  const listed = results.map((line) => {
    const [round, home, away, scored, conceded] = line.split(',');
    return { round: Number(round), home, away, goals: { home: Number(scored), away: Number(conceded) } };
  });
  const [{ rows }] = tableViews(listedLeague('League', listed, rules));
  return rows.map((row) => [row.rank, row.entrant.name, ...FIELDS.map((field) => row[field])].join());
}

test.each(cases)('%s has its published order and figures', (name) => {
  const { points, tiebreaks } = JSON.parse(read(name, 'case.json'));
  expect(tableOf(linesOf(read(name, 'results.csv')), { points, tiebreaks })).toEqual(
    linesOf(read(name, 'expected.csv')),
  );
});

/** A, B and C beat each other in a circle, and each of them beats D. */
const CIRCLE = ['1,A,B,3,0', '1,C,D,4,0', '2,B,C,1,0', '2,A,D,1,0', '3,C,A,1,0', '3,B,D,9,0'];
/** A has won once and lost once, while B has drawn twice. */
const DRAWS = ['1,A,D,5,0', '1,B,C,1,1', '2,A,C,0,1', '2,B,D,2,2', '3,C,D,2,0'];

test.each([
  [
    'goal difference first',
    CIRCLE,
    { points: [2, 1, 0], tiebreaks: ['goal-difference', 'head-to-head'] },
    ['1,B,3,2,0,1,10,3,4', '2,C,3,2,0,1,5,1,4', '3,A,3,2,0,1,4,1,4', '4,D,3,0,0,3,0,14,0'],
  ],
  [
    'head-to-head first',
    CIRCLE,
    { points: [3, 1, 0], tiebreaks: ['head-to-head', 'goal-difference'] },
    ['1,A,3,2,0,1,4,1,6', '2,C,3,2,0,1,5,1,6', '3,B,3,2,0,1,10,3,6', '4,D,3,0,0,3,0,14,0'],
  ],
  [
    'two points a win, unfinished',
    DRAWS,
    { points: [2, 1, 0], tiebreaks: [] },
    ['1,C,3,2,1,0,4,1,5', '2,A,2,1,0,1,5,1,2', '2,B,2,0,2,0,3,3,2', '4,D,3,0,1,2,2,9,1'],
  ],
  [
    'three points a win, unfinished',
    DRAWS,
    { points: [3, 1, 0], tiebreaks: [] },
    ['1,C,3,2,1,0,4,1,7', '2,A,2,1,0,1,5,1,3', '3,B,2,0,2,0,3,3,2', '4,D,3,0,1,2,2,9,1'],
  ],
])('a table made for the project comes out as worked out on its own: %s', (_, results, rules, expected) => {
  expect(tableOf(results, rules)).toEqual(expected);
});
