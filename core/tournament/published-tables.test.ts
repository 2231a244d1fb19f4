import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listedSheet } from './listed-league.ts';
import { tableViews } from './views/tables.ts';

const FOLDER = join(import.meta.dirname, '../../../shared/data/standings');
const cases = existsSync(FOLDER)
  ? readdirSync(FOLDER).filter((name) => existsSync(join(FOLDER, name, 'case.json')))
  : [];

const read = (name, file) => readFileSync(join(FOLDER, name, file), 'utf8');
const linesOf = (text) => text.trim().split(/\r?\n/).slice(1);

test.skipIf(cases.length === 0)('all 14 published tables are at hand', () => {
  expect(cases).toHaveLength(14);
});

test.each(cases)('%s has its published order and figures', (name) => {
  const { points, tiebreaks } = JSON.parse(read(name, 'case.json'));
  const results = linesOf(read(name, 'results.csv')).map((line) => {
    const [round, home, away, scored, conceded] = line.split(',');
    return { round: Number(round), home, away, goals: { home: Number(scored), away: Number(conceded) } };
  });
  const [{ rows }] = tableViews(listedSheet(name, results, { points, tiebreaks }));
  const lines = rows.map((row) =>
    [
      row.rank,
      row.entrant.name,
      row.played,
      row.won,
      row.drawn,
      row.lost,
      row.goalsFor,
      row.goalsAgainst,
      row.points,
    ].join(),
  );
  expect(lines).toEqual(linesOf(read(name, 'expected.csv')));
});
