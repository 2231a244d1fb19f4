import type { Player } from '../../../core/club/people/player.ts';
import type { RatingRow, SeasonResult, SeasonRow, SeasonView } from '../../../core/club/views.ts';
import type { Language } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import type { Block, PrintCell, Shapes } from '../document.ts';
import { type Field, tabulate } from '../fields.ts';
import { isolated, pointsText, shortDay, wordsIn } from '../words.ts';
import { loneTable, type Printed, printTable, rankAndName, shortHeading, soft, strong } from './printing.ts';

function resultCell(result: SeasonResult | null | undefined): PrintCell {
  if (!result) return soft('·');
  return result.counts ? { text: String(result.points) } : soft(`(${result.points})`);
}

function rankingBlocks({ rows, events, bestOf }: SeasonView, language: Language): Block[] {
  const words = wordsIn(language);
  const columns: Printed<SeasonRow>[] = [
    ...rankAndName<SeasonRow>(words, ({ rank, name }) => [rank, name]),
    { ...shortHeading(words, 'points'), width: 30, cell: ({ points }) => strong(points) },
    ...events.map(
      ({ name }, index): Printed<SeasonRow> => ({
        header: String(index + 1),
        meaning: name,
        align: 'center',
        width: 24,
        cell: ({ results }) => resultCell(results[index]),
      }),
    ),
  ];
  const legend = events
    .map(({ name, date }, index) => `${index + 1}: ${name} (${shortDay(date, language)})`)
    .join(' · ');
  return [
    { kind: 'grid', table: printTable(null, rows, columns) },
    {
      kind: 'notes',
      lines: [legend, bestOf === null ? '' : translate(language, 'sheets:bestOf', { bestOf })].filter(Boolean),
    },
  ];
}

export function rankingShapes(season: SeasonView, language: Language): Shapes {
  const words = wordsIn(language);
  const { rows, events } = season;
  const totals: Field<SeasonRow>[] = [
    { key: 'rank', header: words.rank, value: ({ rank }) => rank },
    { key: 'name', header: words.name, value: ({ name }) => name },
    { key: 'points', header: words.points, value: ({ points }) => points },
  ];
  const perEvent = events.map(
    ({ name }, index): Field<SeasonRow> => ({
      key: name,
      header: name,
      value: ({ results }) => results[index]?.points ?? null,
    }),
  );
  const dropped: Field<SeasonRow> = {
    key: 'dropped',
    header: words.dropped,
    shown: season.bestOf !== null,
    value: ({ results }) =>
      events.flatMap(({ name }, index) => (results[index]?.counts === false ? name : [])).join('; ') || null,
  };
  return {
    data: tabulate(rows, [...totals, ...perEvent, dropped]).data,
    json: () =>
      rows.map(({ rank, name, points, results }) => ({
        rank,
        name,
        points,
        events: events.flatMap(({ name: event, date }, index) => {
          const result = results[index];
          return result ? { event, date, place: result.place, points: result.points, counts: result.counts } : [];
        }),
      })),
    blocks: () => rankingBlocks(season, language),
    chat: () => [
      rows.map(({ rank, name, points }) => `${rank}. ${isolated(name)} – ${pointsText(String(points), language)}`),
    ],
  };
}

export function playerShapes(players: readonly Player[], ratings: readonly RatingRow[], language: Language): Shapes {
  const words = wordsIn(language);
  const rated = new Map(ratings.map((row) => [row.player.id, row]));
  const ratingOf = ({ id }: Player): number | null => (rated.has(id) ? Math.round(rated.get(id)?.rating ?? 0) : null);
  const playedOf = ({ id }: Player): number => rated.get(id)?.played ?? 0;
  const active = players.filter(({ archived }) => !archived);
  const columns: Printed<Player>[] = [
    { header: words.name, align: 'left', cell: ({ name }) => strong(name) },
    active.some(({ club }) => club) && { header: words.club, align: 'left', cell: ({ club }) => club ?? '' },
    active.some(({ categories }) => categories.length > 0) && {
      header: words.categories,
      align: 'left',
      width: 80,
      isMinor: true,
      cell: ({ categories }) => categories.join(', '),
    },
    active.some(({ ranking }) => ranking) && {
      header: words.ranking,
      align: 'center',
      width: 44,
      cell: ({ ranking }) => ranking ?? '',
    },
    { header: words.matches, align: 'center', width: 50, cell: playedOf },
    { header: words.rating, align: 'center', width: 50, cell: (player) => ratingOf(player) ?? soft('–') },
  ];
  return {
    data: tabulate(players, [
      { key: 'name', header: words.name, value: ({ name }) => name },
      { key: 'played', header: words.matches, value: playedOf },
      { key: 'rating', header: words.rating, value: ratingOf },
      { key: 'computer', header: words.computer, value: ({ computer }) => computer && words.yes },
      { key: 'archived', header: words.archived, value: ({ archived }) => (archived ? words.yes : null) },
      { key: 'club', header: words.club, value: ({ club }) => club },
      { key: 'categories', header: words.categories, value: ({ categories }) => categories.join(', ') || null },
      { key: 'ranking', header: words.ranking, value: ({ ranking }) => ranking },
      { key: 'guest', header: words.guest, value: ({ guest }) => (guest ? words.yes : words.no) },
    ]).data,
    json: () =>
      players.map((player) => ({
        name: player.name,
        played: playedOf(player),
        rating: ratingOf(player),
        computer: player.computer,
        archived: player.archived,
        club: player.club,
        categories: player.categories,
        ranking: player.ranking,
        guest: player.guest,
      })),
    blocks: () => loneTable(active, columns),
    chat: () => [active.map(({ name }) => name)],
  };
}
