import type { ExportChoices } from '../../core/api/files.ts';
import { formatsOf, SHEETS, type SheetName } from '../../core/files/exporting.ts';
import type { Language } from '../../core/language.ts';
import { refusal } from '../../core/refusal.ts';
import type { ExportDocument, Part, Shapes } from './document.ts';
import { bySheet, oneAfterAnother } from './event-parts.ts';
import { imprintOf, wordsIn } from './words.ts';

export type SheetMaker = (language: Language, choices: ExportChoices) => Shapes;

/** A competition, a season or the player list, with the sheets that it has. */
export interface Subject {
  title(language: Language): string;
  subtitle(language: Language): string;
  readonly sheets: Partial<Record<SheetName, SheetMaker | false>>;
  /** The sheets that `everything` includes, in order. Those that the subject lacks are skipped. */
  readonly everything?: readonly SheetName[];
  /** The event that it belongs to, for the sheet `event`. */
  readonly event?: Pick<Subject, 'title' | 'subtitle'> & { competitions(): Subject[] };
}

export const sheetsOf = ({ sheets, everything, event }: Subject): SheetName[] =>
  SHEETS.filter((sheet) => (sheet === 'everything' ? everything : sheet === 'event' ? event : sheets[sheet]));

function insistOnSheet(subject: Subject, sheet: SheetName, { format, language }: ExportChoices): void {
  const [offered, formats] = [sheetsOf(subject), formatsOf(sheet)];
  const title = subject.title(language);
  if (sheet === 'calendar' && subject.sheets.calendar === false) throw refusal('sheet-not-offered/calendar', { title });
  if (!offered.includes(sheet)) throw refusal('sheet-not-offered', { title, sheet, offered: offered.join(', ') });
  if (!formats.includes(format)) throw refusal('format-not-offered', { sheet, format, offered: formats.join(', ') });
}

function sheetsIn({ everything = [] }: Subject, sheet: SheetName, { format }: ExportChoices): SheetName[] {
  const isPage = format === 'html' || format === 'pdf';
  // Printed standings begin with the prizes and places, since group tables alone do not show who won.
  if (sheet === 'standings' && isPage)
    return [...(['prizes', 'places'] as const).filter((name) => everything.includes(name)), sheet];
  if (sheet !== 'everything') return [sheet];
  // Outside HTML and PDF a bracket would list the results twice, which would make an import ambiguous.
  return everything.filter((name) => formatsOf(name).includes(format) && (isPage || name !== 'brackets'));
}

const partsOf = ({ sheets }: Subject, names: readonly SheetName[], choices: ExportChoices): Part[] =>
  names.flatMap((name) => {
    const shapesIn = sheets[name];
    return shapesIn
      ? { sheet: name, title: wordsIn(choices.language).titles[name], ...shapesIn(choices.language, choices) }
      : [];
  });

/** Everything of each competition but its cross tables, which share no columns. As data, each has its places. */
function eventParts(competitions: readonly Subject[], choices: ExportChoices): Part[] {
  const isData = choices.format === 'xlsx' || choices.format === 'json';
  const own = competitions.map((subject) => {
    const names = new Set([...(isData ? (['places'] as const) : []), ...sheetsIn(subject, 'everything', choices)]);
    names.delete('cross-table');
    return { name: subject.title(choices.language), parts: partsOf(subject, [...names], choices) };
  });
  return isData ? bySheet(own, choices.language) : oneAfterAnother(own);
}

export function compose(subject: Subject, choices: ExportChoices, today: string): ExportDocument {
  const { language, format, sheet: wanted } = choices;
  const isCalendar = format === 'ics' && (wanted ?? 'results') === 'results';
  const sheet = isCalendar ? 'calendar' : (wanted ?? sheetsOf(subject)[0] ?? 'standings');
  insistOnSheet(subject, sheet, choices);
  const event = sheet === 'event' ? subject.event : undefined;
  return {
    title: (event ?? subject).title(language),
    subtitle: (event ?? subject).subtitle(language),
    imprint: imprintOf(today, language),
    language,
    isCollection: sheet === 'everything' || sheet === 'event',
    parts: event
      ? eventParts(event.competitions(), choices)
      : partsOf(subject, sheetsIn(subject, sheet, choices), choices),
  };
}
