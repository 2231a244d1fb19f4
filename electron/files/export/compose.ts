import type { ExportChoices } from '../../../core/api/files.ts';
import { formatsOf, SHEET_TITLES, SHEETS, type SheetName } from '../../../core/files/exporting.ts';
import { type Language, LOCALES } from '../../../core/language.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { ExportDocument, Shapes } from './document.ts';
import { WORDS } from './words.ts';

export type SheetMaker = (language: Language) => Shapes;

/** A competition, a season or the player list, with the sheets that it has. */
export interface Subject {
  title(language: Language): string;
  subtitle(language: Language): string;
  readonly sheets: Partial<Record<SheetName, SheetMaker | false>>;
  /** What `everything` holds, in order; of those, only the sheets that there are. */
  readonly everything?: readonly SheetName[];
}

export const sheetsOf = ({ sheets, everything }: Subject): SheetName[] =>
  SHEETS.filter((sheet) => (sheet === 'everything' ? everything : sheets[sheet]));

function insistOnSheet(subject: Subject, sheet: SheetName, { format }: ExportChoices): void {
  const [offered, formats] = [sheetsOf(subject), formatsOf(sheet)];
  if (!offered.includes(sheet)) {
    throw new Refusal('sheet-not-offered', {
      en: `“${subject.title('en')}” has no sheet “${sheet}”, only ${offered.join(', ')}.`,
      de: `„${subject.title('de')}“ hat kein Blatt „${sheet}“, nur ${offered.join(', ')}.`,
    });
  }
  if (formats.includes(format)) return;
  throw new Refusal('format-not-offered', {
    en: `The sheet “${sheet}” cannot be written as ${format}, only as ${formats.join(', ')}.`,
    de: `Das Blatt „${sheet}“ gibt es nicht als ${format}, nur als ${formats.join(', ')}.`,
  });
}

function sheetsIn({ everything = [] }: Subject, sheet: SheetName, { format }: ExportChoices): SheetName[] {
  const isPage = format === 'html' || format === 'pdf';
  // Group tables on a notice board would leave out who won.
  if (sheet === 'standings' && isPage) return ['places', sheet];
  if (sheet !== 'everything') return [sheet];
  // Off a page a bracket is only the results again, and a second list of them would make an import ambiguous.
  return everything.filter((name) => formatsOf(name).includes(format) && (isPage || name !== 'brackets'));
}

export function compose(subject: Subject, choices: ExportChoices, now: number): ExportDocument {
  const { language, sheet = sheetsOf(subject)[0] ?? 'standings' } = choices;
  insistOnSheet(subject, sheet, choices);
  const isCollection = sheet === 'everything';
  const names = sheetsIn(subject, sheet, choices);
  const parts = names.flatMap((name) => {
    const shapesIn = subject.sheets[name];
    return shapesIn ? { sheet: name, title: SHEET_TITLES[name][language], ...shapesIn(language) } : [];
  });
  const today = new Date(now).toLocaleDateString(LOCALES[language], { dateStyle: 'long' });
  return {
    title: subject.title(language),
    subtitle: subject.subtitle(language),
    imprint: WORDS[language].imprint(today),
    language,
    isCollection,
    parts,
  };
}
