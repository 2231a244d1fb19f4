import type { Player } from '../../../../core/club/player.ts';
import type { Language } from '../../../../core/language.ts';
import type { RatingRow, SeasonResult, SeasonRow, SeasonView } from '../../../../core/tournament/views/club-types.ts';
import type { Block, PrintCell, Shapes } from '../document.ts';
import { type Field, tabulate } from '../fields.ts';
import { shortDay, WORDS } from '../words.ts';
import { type Printed, printTable, rankAndName, soft, strong } from './printing.ts';

function resultCell(result: SeasonResult | null | undefined): PrintCell {
  if (!result) return soft('·');
  return result.counts ? { text: String(result.points) } : soft(`(${result.points})`);
}

function rankingBlocks({ rows, events, bestOf }: SeasonView, language: Language): Block[] {
  const words = WORDS[language];
  const columns: Printed<SeasonRow>[] = [
    ...rankAndName<SeasonRow>(words, ({ rank, name }) => [rank, name]),
    {
      header: words.short.points,
      meaning: words.points,
      align: 'center',
      width: 30,
      cell: ({ points }) => strong(points),
    },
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
    { kind: 'notes', lines: [legend, bestOf === null ? '' : words.bestOf(bestOf)].filter(Boolean) },
  ];
}

export function rankingShapes(season: SeasonView, language: Language): Shapes {
  const words = WORDS[language];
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
  return {
    data: tabulate(rows, [...totals, ...perEvent]).data,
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
    chat: () => [rows.map(({ rank, name, points }) => `${rank}. ${name} – ${words.pointsUnit(String(points))}`)],
  };
}

export function playerShapes(players: readonly Player[], ratings: readonly RatingRow[], language: Language): Shapes {
  const words = WORDS[language];
  const rated = new Map(ratings.map((row) => [row.player.id, row]));
  const ratingOf = ({ id }: Player): number | null => (rated.has(id) ? Math.round(rated.get(id)?.rating ?? 0) : null);
  const playedOf = ({ id }: Player): number => rated.get(id)?.played ?? 0;
  const active = players.filter(({ archived }) => !archived);
  const columns: Printed<Player>[] = [
    { header: words.name, align: 'left', cell: ({ name }) => strong(name) },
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
    ]).data,
    json: () =>
      players.map((player) => ({
        name: player.name,
        played: playedOf(player),
        rating: ratingOf(player),
        computer: player.computer,
        archived: player.archived,
      })),
    blocks: () => [{ kind: 'table', table: printTable(null, active, columns) }],
    chat: () => [active.map(({ name }) => name)],
  };
}
