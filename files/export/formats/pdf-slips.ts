import type { Content, TableCell } from 'pdfmake/interfaces.js';
import type { Language } from '../../../core/language.ts';
import type { Slip } from '../document.ts';
import { wordsIn } from '../words.ts';
import { COLOURS } from './colours.ts';

const WIDTHS = [161, 106, 44, 44, 44, 64];
const ROW_HEIGHTS = [24, 0, 30, 30];

const hint = (text: string): TableCell => ({ text, fontSize: 7.5, color: COLOURS.soft });

function labelled(label: string, text: string, colSpan: number): TableCell[] {
  const stack = [
    { text: label, fontSize: 7.5, color: COLOURS.soft },
    { text, bold: true, fontSize: 10 },
  ];
  return [{ stack, colSpan }, ...Array.from({ length: colSpan - 1 }, () => '')];
}

/** Goals of start stand in the tally already, so that the referee counts on from them. */
const playerRow = (name: string, start = 0): TableCell[] => [
  {
    text: name,
    bold: true,
    fontSize: name.length > 26 ? 10 : 12.5,
    verticalAlignment: 'middle',
  },
  { text: 'I '.repeat(start), fontSize: 12.5, verticalAlignment: 'middle' },
  ...WIDTHS.slice(2).map(() => ''),
];

/** One match's slip, for the referee to fill in and both players to sign. */
export function slipTable({ title, table, home, away, start, referee }: Slip, language: Language): Content {
  const words = wordsIn(language);
  const body = [
    [...labelled(words.round, title, 1), ...labelled(words.referee, referee, 4), ...labelled(words.table, table, 1)],
    [words.name, words.goalTally, words.fouls, words.halfTime, words.fullTime, words.signature].map(hint),
    playerRow(home, start?.home),
    playerRow(away, start?.away),
  ];
  return {
    table: { widths: WIDTHS, heights: ROW_HEIGHTS, body },
    layout: {
      hLineWidth: (line) => (line % body.length === 0 ? 1 : 0.5),
      vLineWidth: (line) => (line % WIDTHS.length === 0 ? 1 : 0.5),
      hLineColor: () => COLOURS.soft,
      vLineColor: () => COLOURS.soft,
      fillColor: (row) => (row === 1 ? COLOURS.stripe : null),
    },
    unbreakable: true,
    margin: [0, 6, 0, 10],
  };
}
