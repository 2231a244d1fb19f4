import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Language } from '../../../core/language.ts';
import { inWords } from '../../../core/text/translate.ts';
import type { Block, Shapes } from '../document.ts';
import { longDay, wordsIn } from '../words.ts';
import { printTable, soft, strong } from './printing.ts';

/** A league has hundreds of meetings, and only the nearest are wanted on paper. */
const MOST_PAGES = 200;

function pageOf(meeting: FixtureView, competition: string, language: Language): Block {
  const words = wordsIn(language);
  const { home, away, title, date, time, venue, games } = meeting;
  const totals = [words.gamePoints, words.goals];
  const numberOf = (game: FixtureView): string => (game.needsWinner ? words.decider : String(games.indexOf(game) + 1));
  const order = printTable<FixtureView | string>(
    null,
    [...games, ...totals],
    [
      {
        header: '#',
        meaning: words.number,
        align: 'center',
        width: 40,
        cell: (row) => (typeof row === 'string' ? '' : soft(numberOf(row))),
      },
      {
        header: words.round,
        align: 'center',
        width: 28,
        cell: (row) => (typeof row === 'string' ? '' : soft(row.gameRound ?? '')),
      },
      {
        header: inWords(home.label, language),
        align: 'left',
        cell: (row) => (typeof row === 'string' ? '' : (row.home.name ?? '')),
      },
      {
        header: inWords(away.label, language),
        align: 'left',
        cell: (row) => (typeof row === 'string' ? strong(row) : (row.away.name ?? '')),
      },
      {
        header: words.result,
        align: 'center',
        width: 56,
        cell: (row) => (typeof row !== 'string' && inWords(row.scoreText, language)) || soft(':'),
      },
    ],
  );
  return {
    kind: 'group-sheet',
    caption: `${inWords(home.label, language)} – ${inWords(away.label, language)}`,
    note: [competition, inWords(title, language), date && longDay(date, language), time, venue]
      .filter(Boolean)
      .join(' · '),
    crossTable: null,
    order,
    signatures: [inWords(home.label, language), inWords(away.label, language), words.referee].map(
      (who) => `${words.signature}: ${who}`,
    ),
  };
}

/** A page for each meeting that is open, or for all of them once none is. */
export function matchSheetShapes(data: CompetitionData, language: Language): Shapes {
  const meetings = fixturePage(data)
    .rounds.flatMap(({ fixtures }) => fixtures)
    .filter(({ games, status }) => games.length > 0 && status !== 'waiting' && status !== 'bye');
  const open = meetings.filter(({ status }) => status === 'ready' || status === 'called');
  const { name } = data.state.competition.setup;
  return {
    blocks: () => (open.length > 0 ? open : meetings).slice(0, MOST_PAGES).map((one) => pageOf(one, name, language)),
  };
}
