import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import type { Language } from '../../../core/language.ts';
import { inWords } from '../../../core/text/translate.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import type { Block, PrintCell, PrintColumn, Shapes } from '../document.ts';
import { longDay, wordsIn } from '../words.ts';
import { sideNames, startNote } from './fixture-fields.ts';
import { BLANK, soft, strong } from './printing.ts';

/** A league has hundreds of meetings, and only the nearest are wanted on paper. */
const MOST_PAGES = 200;

function pageOf(meeting: FixtureView, competition: string, language: Language): Block {
  const words = wordsIn(language);
  const { title, date, time, venue, games } = meeting;
  const [home, away] = sideNames(meeting, language);
  const gameCells = (game: FixtureView, at: number): PrintCell[] => [
    soft(game.needsWinner ? words.decider : at + 1),
    soft(game.gameRound ?? ''),
    ...SIDES.map((side) => ({ text: game[side].name ? inWords(sideLabel(game, side), language) : '' })),
    game.scoreText ? { text: inWords(game.scoreText, language) } : soft(':'),
  ];
  const totalCells = (label: string): PrintCell[] => [BLANK, BLANK, BLANK, strong(label), soft(':')];
  const columns: PrintColumn[] = [
    { header: '#', meaning: words.number, align: 'center', width: 40 },
    { header: words.round, align: 'center', width: 28 },
    { header: home, align: 'left' },
    { header: away, align: 'left' },
    { header: words.result, align: 'center', width: 56 },
  ];
  const rows = [...games.map(gameCells), ...[words.gamePoints, words.goals].map(totalCells)];
  return {
    kind: 'group-sheet',
    caption: `${home} – ${away}`,
    note: [
      competition,
      inWords(title, language),
      date && longDay(date, language),
      time,
      venue,
      startNote(games, language),
    ]
      .filter(Boolean)
      .join(' · '),
    crossTable: null,
    order: { caption: null, columns, rows: rows.map((cells) => ({ cells })) },
    signatures: [home, away, words.referee].map((who) => `${words.signature}: ${who}`),
  };
}

/** A page for each open meeting of two teams. If none is open, every meeting gets one. */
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
