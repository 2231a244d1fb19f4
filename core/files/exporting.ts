export const EXPORT_FORMATS = ['csv', 'xlsx', 'json', 'html', 'pdf', 'text', 'ics'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const CSV_SEPARATORS = ['comma', 'semicolon', 'tab'] as const;
export type CsvSeparator = (typeof CSV_SEPARATORS)[number];

export const SHEETS = [
  'standings',
  'places',
  'prizes',
  'cross-table',
  'results',
  'calendar',
  'games',
  'individuals',
  'brackets',
  'fouls',
  'entrants',
  'score-sheets',
  'group-sheets',
  'match-sheets',
  'certificates',
  'report',
  'everything',
  'event',
  'ranking',
  'players',
] as const;
export type SheetName = (typeof SHEETS)[number];

/** The sheets that come in other formats than the usual ones. */
const ONLY_IN: Partial<Record<SheetName, readonly ExportFormat[]>> = {
  'cross-table': ['csv', 'xlsx', 'json', 'html', 'pdf'],
  calendar: EXPORT_FORMATS,
  'score-sheets': ['pdf'],
  everything: ['xlsx', 'json', 'html', 'pdf', 'text'],
  event: ['xlsx', 'json', 'html', 'pdf', 'text'],
};

export const formatsOf = (sheet: SheetName): readonly ExportFormat[] =>
  ONLY_IN[sheet] ?? EXPORT_FORMATS.filter((format) => format !== 'ics');

export const extensionOf = (format: ExportFormat): string => (format === 'text' ? 'txt' : format);

/** Certificates go down to this place unless another is chosen. */
export const PODIUM = 3;
