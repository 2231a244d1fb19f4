import type { PitchMap, Worth } from '../../core/game/opponent/position-worth.ts';

const figure = (value: number): number => Number(value.toFixed(3));
const list = (values: readonly number[]): string => `[${values.map(figure).join(', ')}]`;
const map = (rows: PitchMap): string => `[\n${rows.map((row) => `      ${list(row)},\n`).join('')}    ]`;

const entry = ([level, { turn, shot, goal, miss, scoring, keeping }]: [string, Worth]): string => `  ${level}: {
    turn: ${map(turn)},
    shot: ${map(shot)},
    goal: ${figure(goal)},
    miss: ${list(miss)},
    scoring: {
      'all-round': ${list(scoring['all-round'])},
      hard: ${list(scoring.hard)},
      lob: ${list(scoring.lob)},
    },
    keeping: { square: ${list(keeping.square)}, triangle: ${list(keeping.triangle)} },
  },
`;

/** The text of `fitted-worth.ts`, as the formatter would lay it out. */
export const sourceOf = (fitted: Readonly<Record<string, Worth>>): string =>
  `// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted figure may resemble a constant by chance
import type { PLAIN_LEVELS } from '../../vocabulary.ts';
import type { Worth } from './position-worth.ts';

/** Written by \`scripts/fit-worth.ts\`. Run it again when the planner, a plain level, the physics or the rules change. */
export const FITTED_WORTH: Readonly<Record<(typeof PLAIN_LEVELS)[number], Worth>> = {
${Object.entries(fitted).map(entry).join('')}};
`;
