import type { IndividualRow } from '../../../core/club/competitions/views/individuals.ts';
import type { Language } from '../../../core/language.ts';
import type { Shapes } from '../document.ts';
import { tabulate } from '../fields.ts';
import { isolated, wordsIn } from '../words.ts';
import {
  COUNTS,
  countColumns,
  goalsText,
  loneTable,
  type Printed,
  rankAndName,
  shortHeading,
  soft,
  strong,
} from './printing.ts';

export function individualShapes(rows: readonly IndividualRow[], language: Language): Shapes {
  const words = wordsIn(language);
  const columns: Printed<IndividualRow>[] = [
    ...rankAndName<IndividualRow>(words, ({ rank, name }) => [rank, name]),
    { header: words.team, align: 'left', cell: ({ team }) => soft(team) },
    ...countColumns(words),
    { header: words.goals, align: 'center', width: 44, cell: goalsText },
    { ...shortHeading(words, 'points'), width: 28, cell: ({ points }) => strong(points) },
  ];
  return {
    ...tabulate(rows, [
      { key: 'rank', header: words.rank, value: ({ rank }) => rank },
      { key: 'name', header: words.name, value: ({ name }) => name },
      { key: 'team', header: words.team, value: ({ team }) => team },
      ...COUNTS.map((key) => ({ key, header: words[key], value: (row: IndividualRow) => row[key] })),
      { key: 'goals_for', header: words.goalsFor, value: ({ goalsFor }) => goalsFor },
      { key: 'goals_against', header: words.goalsAgainst, value: ({ goalsAgainst }) => goalsAgainst },
      { key: 'points', header: words.points, value: ({ points }) => points },
    ]),
    blocks: () => loneTable(rows, columns),
    chat: () => [
      rows.map(
        (row) =>
          `${row.rank}. ${isolated(row.name)} (${isolated(row.team)}) – ${row.points} ${words.short.points}, ${goalsText(row)}`,
      ),
    ],
  };
}
