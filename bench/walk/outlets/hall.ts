import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Life } from '../life.ts';
import { eventOf, phoneViews } from '../phones.ts';
import { atTables, isHeld, isOpen, type Snapshot } from '../snapshot.ts';
import { checkNames } from './names.ts';
import type { Screens } from './screens.ts';

/** What the hall sees: the board, the live page, and the pads and desks. */

const byTable = (called: readonly { id: number; table: number | null }[]): unknown[] =>
  called.map(({ table, id }) => [table, id]).sort();

/** The competitions of its event that are not archived, or else the main one. */
async function hallOf({ office }: Life, { view }: Screens): Promise<Snapshot[]> {
  const event = await eventOf(office, view.id);
  const inHall = event.filter((one) => !one.view.archived);
  return inHall.length > 0 ? inHall : event.filter((one) => one.view.id === (view.event?.mainId ?? view.id));
}

const hasHeld = ({ view }: Snapshot): boolean => view.stages.some(({ held }) => held);

async function checkBoard({ judge, office }: Life, screens: Screens, hall: readonly Snapshot[]): Promise<void> {
  const { view } = screens;
  const board = await office.call('hall.board', { id: view.id });
  const { tables, next, recent } = board.matchDay;
  const isHidden = (match: FixtureView): boolean =>
    hall.some((one) => one.view.id === match.competitionId && isHeld(one, match));
  judge.holds(!next.some(isHidden), 'The board does not show a held draw.');
  judge.same(
    [board.name, board.competitions.map(({ id }) => id)],
    [view.event?.name ?? view.name, hall.map((one) => one.view.id)],
    'The board shows the whole event.',
  );
  const own = board.competitions.find(({ id }) => id === view.id);
  if (!own || hall.some(hasHeld) || view.status === 'entries') return;
  const day = await office.call('competitions.matchDay', { id: view.id });
  judge.same(
    [own.tables, own.brackets, own.prizes, own.places, board.matchDay.clock],
    [screens.tables, screens.brackets, screens.prizes, view.places, day.clock],
    'The board agrees with the screens.',
  );
  if (!view.archived)
    judge.same(
      [tables, next.slice(0, day.next.length), recent.slice(0, day.recent.length)],
      [day.tables, day.next, day.recent],
      'The board agrees with the match day.',
    );
  const playing = tables.flatMap(({ fixture }) => fixture ?? []);
  judge.same(byTable(playing), byTable(hall.flatMap(atTables)), 'The board shows the matches that are called.');
  for (const match of [...playing, ...next, ...recent])
    judge.same(
      match,
      hall.flatMap(({ matches }) => matches).find(({ id }) => id === match.id),
      'The board shows a match as the fixtures do.',
    );
  judge.holds(
    next.every(({ status }) => status === 'ready'),
    'What the board shows as next is ready to be played.',
  );
}

async function checkLivePage(life: Life, screens: Screens, hall: readonly Snapshot[]): Promise<void> {
  const { judge, office } = life;
  const { view, fixtures, tables } = screens;
  const live = await office.call('hall.live', { id: view.id });
  checkNames(life, JSON.stringify(live), false, 'The live page');
  if (hall.some(hasHeld) || !hall.some((one) => one.view.id === view.id)) return;
  judge.same(
    byTable(live.playing),
    byTable(hall.flatMap(atTables)),
    'The live page shows the matches that are called.',
  );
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

function checkPhones({ judge, office }: Life, { view, entries }: Screens, hall: readonly Snapshot[]): void {
  const matches = hall.flatMap((one) => one.matches);
  const namesOf = (match?: FixtureView): unknown => match && { home: match.home.label, away: match.away.label };
  for (const shown of phoneViews(office, view.id).values()) {
    judge.same(
      shown.kind === 'over',
      hall.every((one) => one.view.archived || one.view.status === 'finished'),
      'A phone says when the event is over.',
    );
    if (shown.kind === 'pad')
      judge.same(
        shown.match?.names,
        namesOf(hall.flatMap(atTables).find(({ table }) => table === shown.table)),
        'A pad shows the match of its table.',
      );
    if (shown.kind !== 'desk') continue;
    const open = shown.matches.filter(({ result }) => !result).map(({ names }) => JSON.stringify(names));
    const known = matches.filter(isOpen).map((match) => JSON.stringify(namesOf(match)));
    judge.holds(
      open.every((names) => known.includes(names)),
      'A desk offers the open matches.',
    );
    if (shown.entries && !view.event)
      judge.same(
        shown.entries.map(({ id, present }) => [id, present]).sort(),
        entries?.rows.map(({ id, present }) => [id, present]).sort(),
        'A desk shows who is present.',
      );
  }
}

export async function checkHall(life: Life, screens: Screens): Promise<void> {
  const hall = await hallOf(life, screens);
  await checkBoard(life, screens, hall);
  await checkLivePage(life, screens, hall);
  checkPhones(life, screens, hall);
}
