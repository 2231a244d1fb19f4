import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Life } from '../life.ts';
import { phoneViews } from '../phones.ts';
import { atTables, isHeld, isOpen } from '../snapshot.ts';
import { checkNames } from './names.ts';
import type { Screens } from './screens.ts';

/** What the hall sees: the board, the live page, and the pads and desks. */

const byTable = (called: readonly { id: number; table: number | null }[]): unknown[] =>
  called.map(({ table, id }) => [table, id]).sort();

async function checkBoard({ judge, office }: Life, screens: Screens): Promise<void> {
  const { view, matches } = screens;
  const board = await office.call('hall.board', { id: view.id });
  const { tables, next, recent } = board.matchDay;
  judge.holds(!next.some((match) => isHeld(screens, match)), 'The board does not show a held draw.');
  if (view.stages.some(({ held }) => held) || view.status === 'entries') return;
  judge.same(
    [board.tables, board.brackets, board.prizes, board.competition.places, board.matchDay],
    [
      screens.tables,
      screens.brackets,
      screens.prizes,
      view.places,
      { ...(await office.call('competitions.matchDay', { id: view.id })), finishAt: board.matchDay.finishAt },
    ],
    'The board agrees with the screens.',
  );
  const playing = tables.flatMap(({ fixture }) => fixture ?? []);
  judge.same(byTable(playing), byTable(atTables(screens)), 'The board shows the matches that are called.');
  for (const match of [...playing, ...next, ...recent])
    judge.same(
      match,
      matches.find(({ id }) => id === match.id),
      'The board shows a match as the fixtures do.',
    );
  judge.holds(
    next.every(({ status }) => status === 'ready'),
    'What the board shows as next is ready to be played.',
  );
}

async function checkLivePage(life: Life, screens: Screens): Promise<void> {
  const { judge, office } = life;
  const { view, fixtures, tables } = screens;
  const live = await office.call('hall.live', { id: view.id });
  checkNames(life, JSON.stringify(live), false, 'The live page');
  if (view.stages.some(({ held }) => held)) return;
  judge.same(byTable(live.playing), byTable(atTables(screens)), 'The live page shows the matches that are called.');
  const own = live.competitions.find(({ id }) => id === view.id);
  const byId = (rows: readonly (readonly [number, ...unknown[]])[]): unknown => rows.toSorted(([a], [b]) => a - b);
  const matches = own?.rounds.flatMap(({ rows }) => rows) ?? [];
  judge.same(
    {
      matches: byId(matches.map(({ id, status, score, winner }) => [id, status, score, winner])),
      tables: (own?.tables ?? []).map(({ rows }) =>
        rows.map(({ name, rank, played, points }) => [name, rank, played, points]),
      ),
      places: (own?.places.rows ?? []).map(({ rank, name }) => [rank, name]),
    },
    {
      matches: byId(
        fixtures
          .filter(({ gameRound, status }) => gameRound === null && status !== 'bye')
          .map(({ id, status, scoreText, winner }) => [id, status, scoreText, winner]),
      ),
      tables: tables.map(({ rows }) =>
        rows.map(({ entrant, rank, played, pointsText }) => [entrant.name, rank, played, pointsText]),
      ),
      places: view.places.map(({ place, entrant }) => [place, entrant.name]),
    },
    'The live page agrees with the screens.',
  );
}

function checkPhones({ judge, office }: Life, screens: Screens): void {
  const { view, matches, entries } = screens;
  const namesOf = (match?: FixtureView): unknown => match && { home: match.home.label, away: match.away.label };
  for (const shown of phoneViews(office, view.id).values()) {
    judge.same(
      shown.kind === 'over',
      view.archived || view.status === 'finished',
      'A phone says when the event is over.',
    );
    if (shown.kind === 'pad')
      judge.same(
        shown.match?.names,
        namesOf(atTables(screens).find(({ table }) => table === shown.table)),
        'A pad shows the match of its table.',
      );
    if (shown.kind !== 'desk') continue;
    const open = shown.matches.filter(({ result }) => !result).map(({ names }) => JSON.stringify(names));
    const known = matches.filter(isOpen).map((match) => JSON.stringify(namesOf(match)));
    judge.holds(
      open.every((names) => known.includes(names)),
      'A desk offers the open matches.',
    );
    if (shown.entries)
      judge.same(
        shown.entries.map(({ id, present }) => [id, present]).sort(),
        entries?.rows.map(({ id, present }) => [id, present]).sort(),
        'A desk shows who is present.',
      );
  }
}

export async function checkHall(life: Life, screens: Screens): Promise<void> {
  await checkBoard(life, screens);
  await checkLivePage(life, screens);
  checkPhones(life, screens);
}
