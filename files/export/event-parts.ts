import type { Language } from '../../core/language.ts';
import type { DataTable, Part } from './document.ts';
import { wordsIn } from './words.ts';

/** The sheets of one of an event's competitions. */
export interface CompetitionParts {
  readonly name: string;
  readonly parts: readonly Part[];
}

/** For reading: competition after competition, each sheet under both names. */
export const oneAfterAnother = (competitions: readonly CompetitionParts[]): Part[] =>
  competitions.flatMap(({ name, parts }, at) =>
    parts.map((part) => ({ ...part, title: `${name} · ${part.title}`, anchor: `${part.sheet}-${at + 1}` })),
  );

/** A column that only some of the tables have keeps its place after the one before it. */
function stacked(tables: readonly (DataTable & { name: string })[], language: Language): DataTable {
  const columns: DataTable['columns'][number][] = [];
  for (const table of tables) {
    let next = 0;
    for (const column of table.columns) {
      const known = columns.findIndex(({ header }) => header === column.header);
      if (known < 0) columns.splice(next, 0, column);
      next = known < 0 ? next + 1 : known + 1;
    }
  }
  const rows = tables.flatMap(({ name, columns: own, rows: lines }) => {
    const places = columns.map(({ header }) => own.findIndex((column) => column.header === header));
    return lines.map((line) => [name, ...places.map((at) => line[at] ?? null)]);
  });
  return { columns: [{ header: wordsIn(language).competition }, ...columns], rows };
}

/** For spreadsheets and programs: one table for each sheet, whose rows name their competition. */
export function bySheet(competitions: readonly CompetitionParts[], language: Language): Part[] {
  const all = competitions.flatMap(({ name, parts }) => parts.map((part) => ({ name, part })));
  return [...Map.groupBy(all, ({ part }) => part.sheet)].map(([sheet, own]) => ({
    sheet,
    title: wordsIn(language).titles[sheet],
    data: () =>
      stacked(
        own.flatMap(({ name, part }) => (part.data ? { name, ...part.data() } : [])),
        language,
      ),
    json: () =>
      own.flatMap(({ name, part }) => part.json?.().map((record) => ({ competition: name, ...record })) ?? []),
  }));
}
