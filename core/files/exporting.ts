import type { Translated } from '../language.ts';

export const EXPORT_FORMATS = ['csv', 'xlsx', 'json', 'html', 'pdf', 'text'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const CSV_SEPARATORS = ['comma', 'semicolon', 'tab'] as const;
export type CsvSeparator = (typeof CSV_SEPARATORS)[number];

export const SHEETS = [
  'standings',
  'places',
  'cross-table',
  'results',
  'games',
  'brackets',
  'fouls',
  'score-sheets',
  'everything',
  'ranking',
  'players',
] as const;
export type SheetName = (typeof SHEETS)[number];

export const SHEET_TITLES: Readonly<Record<SheetName, Translated>> = {
  standings: { en: 'Standings', de: 'Tabelle' },
  places: { en: 'Final places', de: 'Endstand' },
  'cross-table': { en: 'Cross table', de: 'Kreuztabelle' },
  results: { en: 'Fixtures and results', de: 'Spielplan und Ergebnisse' },
  games: { en: 'Single games', de: 'Einzelspiele' },
  brackets: { en: 'Brackets', de: 'Turnierbaum' },
  fouls: { en: 'Fouls', de: 'Fouls' },
  'score-sheets': { en: 'Score sheets', de: 'Spielzettel' },
  everything: { en: 'Everything', de: 'Alles' },
  ranking: { en: 'Ranking', de: 'Rangliste' },
  players: { en: 'Players', de: 'Spieler' },
};

const ONLY_IN: Partial<Record<SheetName, readonly ExportFormat[]>> = {
  'cross-table': ['csv', 'xlsx', 'json', 'html', 'pdf'],
  'score-sheets': ['pdf'],
  everything: ['xlsx', 'json', 'html', 'pdf', 'text'],
};

export const formatsOf = (sheet: SheetName): readonly ExportFormat[] => ONLY_IN[sheet] ?? EXPORT_FORMATS;

export const extensionOf = (format: ExportFormat): string => (format === 'text' ? 'txt' : format);
