import type { MatchTotals, PlayerResults, RecentMatch } from '../../core/club/views.ts';
import type { Language } from '../../core/language.ts';
import { calendarDay } from '../../core/notation.ts';
import { inWords, translate } from '../../core/text/translate.ts';
import type { PrintCell, PrintTable } from '../export/document.ts';
import type { WebPage } from '../export/formats/html.ts';
import { type Printed, printTable, soft, strong } from '../export/sheets/printing.ts';
import { shortDay, wordsIn } from '../export/words.ts';
import { ADDRESS } from './addresses.ts';
import { linked, sectionOf } from './lists.ts';

interface SiteMember extends PlayerResults {
  readonly ratings: Readonly<Record<'singles' | 'doubles', number | undefined>>;
}

function recordTable({ totals, doubles, ratings }: SiteMember, language: Language): PrintTable {
  type Line = MatchTotals & { readonly kind: 'singles' | 'doubles' };
  const words = wordsIn(language);
  const lines: Line[] = [
    { ...totals, kind: 'singles' },
    ...(doubles ? [{ ...doubles.totals, kind: 'doubles' } as const] : []),
  ];
  const count = (key: 'played' | 'won' | 'drawn' | 'lost'): Printed<Line> => ({
    header: words.short[key],
    meaning: words[key],
    align: 'center',
    cell: (line) => line[key],
  });
  return printTable(null, lines, [
    { header: words.matches, align: 'left', cell: ({ kind }) => linked(translate(language, `site:${kind}`), null) },
    ...(['played', 'won', 'drawn', 'lost'] as const).map(count),
    { header: words.goals, align: 'center', cell: ({ goalsFor, goalsAgainst }) => `${goalsFor}:${goalsAgainst}` },
    { header: words.rating, align: 'center', cell: ({ kind }) => strong(ratings[kind] ?? '–') },
  ]);
}

export function memberSections(member: SiteMember, language: Language): WebPage['parts'] {
  const words = wordsIn(language);
  const title = (key: 'record' | 'recent' | 'competitions' | 'competition' | 'opponent'): string =>
    translate(language, `site:${key}`);
  const competitionCell = (one: RecentMatch['competition']): PrintCell =>
    one ? { text: one.name, href: ADDRESS.competition(one.id) } : soft(translate(language, 'site:friendly'));
  const matches = printTable(null, member.recent, [
    { header: words.date, align: 'left', width: 60, cell: ({ playedAt }) => shortDay(calendarDay(playedAt), language) },
    { header: title('opponent'), align: 'left', cell: ({ opponent }) => opponent.name },
    {
      header: words.result,
      align: 'center',
      cell: ({ scoreText, mark }) => ({
        text: inWords(scoreText, language),
        tone: mark === 'drawn' ? undefined : mark,
      }),
    },
    {
      header: title('competition'),
      align: 'left',
      isMinor: true,
      cell: ({ competition }) => competitionCell(competition),
    },
  ]);
  const places = printTable(null, member.competitions, [
    { header: words.date, align: 'left', width: 60, cell: ({ date }) => shortDay(date, language) },
    { header: title('competition'), align: 'left', cell: (one) => competitionCell(one) },
    { header: words.place, align: 'center', cell: ({ place }) => strong(place ?? '–') },
  ]);
  return [
    ...sectionOf('record', title('record'), recordTable(member, language)),
    ...sectionOf('recent', title('recent'), matches),
    ...sectionOf('competitions', title('competitions'), places),
  ];
}
