import type { FixtureView, HallTableView, RoundView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import type { Language } from '../../../core/language.ts';
import { inWords } from '../../../core/text/translate.ts';
import { bySide } from '../../../core/vocabulary.ts';
import type { Block, Shapes, Slip } from '../document.ts';
import { wordsIn } from '../words.ts';

const SLIPS_A_PAGE = 5;
/** A league has hundreds of open fixtures, and only the nearest are wanted on paper. */
const MOST_OPEN_SLIPS = 12 * SLIPS_A_PAGE;

const slipBlock = (caption: string, slips: readonly Slip[]): Block => ({ kind: 'slips', caption, slips });

function slipOf(fixture: FixtureView | null, table: number | null, language: Language): Slip {
  return {
    title: inWords(fixture?.title, language) ?? '',
    table: String(table ?? ''),
    ...bySide((side) => (fixture?.[side].name ? inWords(sideLabel(fixture, side), language) : '')),
    start: fixture?.start ?? null,
    referee: fixture?.referee?.name ?? '',
  };
}

/** A page for each real table, beginning with the match that is on it, and then slips to cut out for those to come. */
export function scoreSheetShapes(
  tables: readonly HallTableView[],
  rounds: readonly RoundView[],
  language: Language,
): Shapes {
  const words = wordsIn(language);
  const page = (first: FixtureView | null, table: number | null): Slip[] =>
    Array.from({ length: SLIPS_A_PAGE }, (_, index) => slipOf(index === 0 ? first : null, table, language));
  const pages = tables
    .filter(({ kind }) => kind === 'real')
    .map(({ number, fixture }) => slipBlock(`${words.table} ${number}`, page(fixture, number)));
  const open = rounds
    .flatMap(({ fixtures }) => fixtures.flatMap((fixture) => (fixture.games.length > 0 ? fixture.games : fixture)))
    .filter(({ status }) => status === 'ready')
    .slice(0, MOST_OPEN_SLIPS)
    .map((fixture) => slipOf(fixture, null, language));
  const loose = open.length === 0 && pages.length === 0 ? page(null, null) : open;
  return { blocks: () => (loose.length > 0 ? [...pages, slipBlock(words.toBeCalled, loose)] : pages) };
}
