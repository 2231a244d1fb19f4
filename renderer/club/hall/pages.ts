import type { BoardCompetition, BoardData, BoardGoal } from '../../../core/api/hall.ts';
import { isToCome } from '../../../core/api/live-page.ts';
import type { Prize } from '../../../core/club/competitions/prizes.ts';
import type {
  BracketSection,
  BracketView,
  FixtureView,
  HallTableView,
  MatchDayView,
  PlaceView,
  RowView,
  StandingsView,
} from '../../../core/club/competitions/views/types.ts';
import type { Phrase } from '../../../core/text/phrase.ts';
import { clubTime } from '../../locales/format.ts';
import { type TimetableLine, timetableLines } from '../competitions/timetable/timetable-lines.ts';

/** How many items of each kind fit a page that is read from across a room. */
export const PER_PAGE = {
  cards: 6,
  matches: 8,
  calls: 16,
  rows: 10,
  halfPageRows: 4,
  bracket: 4,
  rounds: 3,
  places: 20,
  prizes: 6,
  times: 6,
} as const;
/** Beyond this many tables, cards would take too many pages. */
const MOST_CARDS = 12;
/** The page that shows who plays where returns after this many other pages. */
const PAGES_BETWEEN_CALLS = 3;

const PAGE_SECONDS = 10;
export const GOAL_SECONDS = 8;

export interface TablePart {
  readonly table: StandingsView;
  readonly rows: readonly RowView[];
}

export type BoardContent =
  | { readonly kind: 'announcement'; readonly text: string }
  | { readonly kind: 'cards'; readonly tables: readonly HallTableView[] }
  | { readonly kind: 'playing' | 'calls' | 'next' | 'results'; readonly fixtures: readonly FixtureView[] }
  | { readonly kind: 'standings'; readonly parts: readonly TablePart[] }
  | { readonly kind: 'bracket'; readonly section: BracketSection; readonly stageName: Phrase }
  | { readonly kind: 'timetable'; readonly lines: readonly TimetableLine[] }
  | { readonly kind: 'goals'; readonly goals: readonly BoardGoal[] }
  | { readonly kind: 'prizes'; readonly prizes: readonly Prize[] }
  | { readonly kind: 'winner' | 'places'; readonly places: readonly PlaceView[] };

export interface BoardPage {
  /** Stays the same while results come in, so that the page on show is not swept away. */
  readonly key: string;
  readonly content: BoardContent;
  /** In an event, the name of the competition that it is about. */
  readonly competition?: string;
  /** Its place among the pages of one long list, from 1. */
  readonly part: number;
  readonly parts: number;
}

export const secondsOf = ({ content }: BoardPage): number =>
  content.kind === 'goals' ? GOAL_SECONDS * content.goals.length : PAGE_SECONDS;

/** As few pieces as fit, of nearly equal size, so that no page holds one lonely row. */
export function split<Item>(items: readonly Item[], most: number): Item[][] {
  const pieces = Math.ceil(items.length / most);
  const edge = (piece: number): number => Math.ceil((piece * items.length) / pieces);
  return Array.from({ length: pieces }, (_, piece) => items.slice(edge(piece), edge(piece + 1)));
}

const paged = (name: string, contents: readonly BoardContent[]): BoardPage[] =>
  contents.map((content, index) => ({ key: `${name} ${index}`, content, part: index + 1, parts: contents.length }));

const matchPages = (kind: 'playing' | 'next' | 'results', fixtures: readonly FixtureView[]): BoardPage[] =>
  paged(
    kind,
    split(fixtures, PER_PAGE.matches).map((some) => ({ kind, fixtures: some })),
  );

function playingPages({ tables }: MatchDayView): BoardPage[] {
  const called = tables.flatMap(({ fixture }) => fixture ?? []);
  if (called.length > PER_PAGE.calls)
    return paged(
      'playing',
      split(called, PER_PAGE.calls).map((some) => ({ kind: 'calls', fixtures: some })),
    );
  if (called.length === 0 || called.length > MOST_CARDS) return matchPages('playing', called);
  const shown = tables.length > PER_PAGE.cards ? tables.filter(({ fixture }) => fixture) : tables;
  return paged(
    'playing',
    split(shown, PER_PAGE.cards).map((some) => ({ kind: 'cards', tables: some })),
  );
}

function standingsPages(tables: readonly StandingsView[]): BoardPage[] {
  const standings = (parts: readonly TablePart[]): BoardContent => ({ kind: 'standings', parts });
  if (tables.every(({ rows }) => rows.length <= PER_PAGE.halfPageRows)) {
    return paged(
      'standings',
      split(
        tables.map((table) => ({ table, rows: table.rows })),
        2,
      ).map(standings),
    );
  }
  return tables.flatMap((table) =>
    paged(
      `standings ${table.stage} ${table.group}`,
      split(table.rows, PER_PAGE.rows).map((rows) => standings([{ table, rows }])),
    ),
  );
}

/** The round being played and those after it, cut into branches that fit. Near the end, earlier rounds fill the room. */
function branchesOf(section: BracketSection): BracketSection[] {
  const { rounds } = section;
  const open = rounds.findIndex(({ fixtures }) => fixtures.some(isToCome));
  const closing = Math.max(0, rounds.length - PER_PAGE.rounds);
  const first = open < 0 ? closing : Math.min(open, closing);
  const count = Math.ceil((rounds[first]?.fixtures.length ?? 0) / PER_PAGE.bracket);
  const shown = rounds.slice(first, first + PER_PAGE.rounds).filter(({ fixtures }) => fixtures.length >= count);
  return Array.from({ length: count }, (_, branch) => ({
    ...section,
    rounds: shown.map(({ fixtures, ...round }) => {
      const size = Math.ceil(fixtures.length / count);
      return { ...round, fixtures: fixtures.slice(branch * size, (branch + 1) * size) };
    }),
  }));
}

/** Matches for minor places would be a page each; they show at the tables and among the results. */
const bracketPages = ({ stage, name, sections }: BracketView): BoardPage[] =>
  sections
    .filter(({ section }) => section !== 'placement')
    .flatMap((section, index) =>
      paged(
        `bracket ${stage} ${index}`,
        branchesOf(section).map((branch) => ({ kind: 'bracket', section: branch, stageName: name })),
      ),
    );

function stagePages({ currentStages, tables, brackets }: BoardCompetition): BoardPage[] {
  const isCurrent = ({ stage }: { stage: number }): boolean => currentStages.includes(stage);
  return [...standingsPages(tables.filter(isCurrent)), ...brackets.filter(isCurrent).flatMap(bracketPages)];
}

/** The podium has a page of its own. A shared prize takes a line for each winner. */
function prizePages({ prizes }: BoardCompetition): BoardPage[] {
  const lines = prizes.flatMap((prize) =>
    prize.kind === 'place' ? [] : prize.winners.map((one) => ({ ...prize, winners: [one] })),
  );
  return paged(
    'prizes',
    split(lines, PER_PAGE.prizes).map((some) => ({ kind: 'prizes', prizes: some })),
  );
}

/** What comes next, from the round that is being played. An event has a second page. */
function timetablePages({ timetable, competitions }: BoardData): BoardPage[] {
  const all = timetable ? timetableLines(timetable) : [];
  const first = all.findIndex((line) => line.kind === 'round' && line.round.status !== 'over');
  const isAhead = (line: TimetableLine, at: number): boolean =>
    line.kind === 'break'
      ? line.span.to > clubTime()
      : at >= first && (line.kind !== 'round' || line.round.status !== 'over');
  const lines = first < 0 ? [] : all.filter(isAhead).slice(0, PER_PAGE.times * Math.min(2, competitions.length));
  return paged(
    'timetable',
    split(lines, PER_PAGE.times).map((some) => ({ kind: 'timetable', lines: some })),
  );
}

const winnerPages = ({ places }: BoardCompetition): BoardPage[] =>
  paged('winner', places.some(({ place }) => place === 1) ? [{ kind: 'winner', places }] : []);

function competitionPages(competition: BoardCompetition): BoardPage[] {
  const { places } = competition;
  if (places.length === 0) return stagePages(competition);
  const placePages = paged(
    'places',
    split(places, PER_PAGE.places).map((some) => ({ kind: 'places', places: some })),
  );
  return [...prizePages(competition), ...placePages, ...stagePages(competition)];
}

export const isFinished = ({ competitions }: BoardData): boolean =>
  competitions.every(({ places }) => places.length > 0);

/** All pages in the order of showing. The most important, the calls or at the end the winners, are repeated between the others. */
export function boardPages(data: BoardData, goals: readonly BoardGoal[] = []): BoardPage[] {
  const { matchDay, competitions, announcement } = data;
  const ofEach = (pagesOf: (competition: BoardCompetition) => BoardPage[]): BoardPage[] =>
    competitions.flatMap((one) =>
      pagesOf(one).map((page) => ({
        ...page,
        key: `${one.id} ${page.key}`,
        competition: competitions.length > 1 ? one.name : undefined,
      })),
    );
  const isOver = isFinished(data);
  const urgent = [
    ...paged('announcement', announcement ? [{ kind: 'announcement', text: announcement }] : []),
    ...(isOver
      ? ofEach(winnerPages)
      : [...playingPages(matchDay), ...matchPages('next', matchDay.next.slice(0, 2 * PER_PAGE.matches))]),
  ];
  const others = [
    ...timetablePages(data),
    ...ofEach((one) => [...(isOver ? [] : winnerPages(one)), ...competitionPages(one)]),
    ...matchPages('results', isOver ? [] : matchDay.recent.slice(0, PER_PAGE.matches)),
    ...paged('goals', goals.length > 0 ? [{ kind: 'goals', goals }] : []),
  ];
  if (others.length === 0) return urgent;
  return split(others, Math.max(PAGES_BETWEEN_CALLS, urgent.length)).flatMap((some, lap) => [
    ...urgent.map((page) => ({ ...page, key: `${page.key} lap ${lap}` })),
    ...some,
  ]);
}
