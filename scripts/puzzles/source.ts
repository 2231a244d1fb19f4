import type { PuzzleRow } from '../../core/game/puzzles/puzzle.ts';

const line = (row: PuzzleRow): string => `  ${JSON.stringify(row).replaceAll('"', "'").replaceAll(',', ', ')},\n`;

/** The text of `catalogue.ts`, as the formatter would lay it out. */
export const sourceOf = (rows: readonly PuzzleRow[]): string =>
  `import type { PuzzleRow } from './puzzle.ts';

/** Written by \`scripts/make-puzzles.ts\`. The days take these in turn, so a change of order changes every day's puzzle. */
export const CATALOGUE: readonly PuzzleRow[] = [
${rows.map(line).join('')}];
`;
