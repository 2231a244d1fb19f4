import { isSameName } from '../club/people/player.ts';
import { choicesIn, competitionsCalled, type Offered } from './competition-names.ts';
import { isHeadingOf, tickIn } from './form-cells.ts';
import { isPersonal } from './sets.ts';

/** Finds the columns in which a form's rows choose competitions: one with ticks for each, or one that lists them. */

/** A column that no detail of a person is read from. */
export interface UnreadColumn {
  readonly at: number;
  /** Its heading, or else its number. */
  readonly label: string;
  /** The cells that say something. */
  readonly filled: readonly string[];
}

/** Gives the competition that is meant, or none while the question is open or if the answer is that none is. */
export type Ask = (about: 'column' | 'choice', text: string, options: readonly Offered[]) => number[];

export interface ChoiceColumn extends Pick<UnreadColumn, 'at' | 'label'> {
  /** The competitions that its heading or any of its cells stands for. */
  readonly named: readonly number[];
  /** Undefined for a cell that is neither yes nor no. */
  chosenBy(cell: string): readonly number[] | undefined;
}

/** Every form has such ticks, and they never choose a competition. */
const CONSENT =
  /datenschutz|einverst|einwillig|zustimm|akzept|newsletter|privacy|consent|agree|accept|terms|foto|photo/i;

export const mostOf = ({ filled }: UnreadColumn, test: (cell: string) => boolean): boolean =>
  filled.filter(test).length * 2 > filled.length;

const isTick = (cell: string): boolean => tickIn(cell) !== undefined;

export function choiceColumns(spare: readonly UnreadColumn[], offered: readonly Offered[], ask: Ask): ChoiceColumn[] {
  const isKnown = (text: string): boolean => competitionsCalled(text, offered).length > 0;
  const knownIn = (cell: string): string[] => choicesIn(cell, offered).filter(isKnown);
  const meant = (about: 'column' | 'choice', text: string): number[] => {
    const found = competitionsCalled(text, offered);
    return found.length === 1 ? found.map(({ id }) => id) : ask(about, text, found.length > 0 ? found : offered);
  };
  const asTicks = ({ at, label }: UnreadColumn): ChoiceColumn[] => {
    const named = meant('column', label);
    // Some forms repeat the option's name in place of a cross.
    const isOwnName = (cell: string): boolean =>
      isSameName(cell, label) || competitionsCalled(cell, offered).some(({ id }) => named.includes(id));
    const chosenBy = (cell: string): number[] | undefined =>
      tickIn(cell) === false ? [] : tickIn(cell) || isOwnName(cell) ? named : undefined;
    return named.length > 0 ? [{ at, label, named, chosenBy }] : [];
  };
  const asList = ({ at, label, filled }: UnreadColumn): ChoiceColumn => {
    const read = (cell: string): number[] =>
      tickIn(cell) === false ? [] : choicesIn(cell, offered).flatMap((text) => meant('choice', text));
    const byCell = new Map([...new Set(filled)].map((cell) => [cell, read(cell)]));
    return { at, label, named: [...byCell.values()].flat(), chosenBy: (cell) => byCell.get(cell) ?? [] };
  };

  // A heading such as "Town" or "Championship" may be a word of a competition's name by chance.
  const isOfOne = ({ label, filled }: UnreadColumn): boolean =>
    filled.some(isTick) ? isKnown(label) : competitionsCalled(label, offered).length === 1 && !isPersonal(label);
  const isList = (column: UnreadColumn): boolean =>
    !mostOf(column, (cell) => tickIn(cell) === true) &&
    (isHeadingOf('competitions', column.label) ||
      (!isPersonal(column.label) && mostOf(column, (cell) => knownIn(cell).length > 0)));
  const [ticks, others] = [spare.filter(isOfOne), spare.filter((column) => !isOfOne(column))];
  const lists = others.filter((column) => column.filled.some((cell) => !isTick(cell)) && isList(column));
  const found = [...ticks.flatMap(asTicks), ...lists.map(asList)];
  if (offered.every(({ id }) => found.some(({ named }) => named.includes(id)))) return found;
  const doubted = others.filter(
    (column) =>
      !lists.includes(column) &&
      mostOf(column, (cell) => isTick(cell) || isSameName(cell, column.label)) &&
      !CONSENT.test(column.label) &&
      !isPersonal(column.label),
  );
  return [...found, ...doubted.flatMap(asTicks)];
}
