import type { PlayerId } from '../../club/player.ts';
import { SIDES } from '../../vocabulary.ts';
import { type FixtureId, type Hall, uncalled, withFixtures } from '../competition.ts';
import { chooseReferee, fillTables, needsReferee, suitsTable, withCalls } from '../match-day/calling.ts';
import { type Floor, floorOf, type Person, playerOf, playerOn } from '../match-day/floor.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import { stateOf } from '../state/state.ts';
import type { Sheet } from '../views/sheet.ts';
import { say } from '../wording.ts';
import { type Change, pairing, refusal } from './change.ts';
import { matchIn } from './results.ts';

export function configureHall({ state: { competition } }: Sheet, hall: Hall): Change {
  const tables = hall.tables.length;
  return {
    competition: { ...competition, setup: { ...competition.setup, hall } },
    text: say(
      `Match day set to ${tables} ${tables === 1 ? 'table' : 'tables'}`,
      `Spieltag auf ${tables} ${tables === 1 ? 'Platte' : 'Platten'} eingestellt`,
    ),
  };
}

export const callAutomatically = (sheet: Sheet, now: number): Change => ({
  competition: fillTables(sheet.state.competition, sheet, now),
  text: say('Called the next matches', 'Nächste Spiele aufgerufen'),
});

/** By hand, which also calls the matches that were put off. */
export function callNext(sheet: Sheet, now: number): Change {
  const called = callAutomatically(sheet, now);
  const competition = fillTables(called.competition, sheet, now, true);
  if (competition !== sheet.state.competition) return { ...called, competition };
  throw refusal(
    'nothing-to-call',
    'No match has a free table, free players and a free referee.',
    'Für kein Spiel sind Platte, Spieler und Schiedsrichter frei.',
  );
}

export function openMatchIn(sheet: Sheet, id: FixtureId): FixtureState {
  const match = matchIn(sheet, id);
  if (!match.result) return match;
  throw refusal('fixture-finished', 'This fixture already has a result.', 'Diese Begegnung hat schon ein Ergebnis.');
}

/** Marks the person as busy, or refuses if they are so already. */
function claim({ roster }: Sheet, floor: Floor, id: PlayerId | null): Person {
  const person = floor.people.get(id ?? 0);
  const name = roster.get(id ?? 0)?.name;
  if (!person)
    throw refusal(
      'not-present',
      'The referee must be someone who is still in the competition.',
      'Schiedsrichter kann nur sein, wer noch im Wettbewerb ist.',
    );
  if (person.busy) throw refusal('player-busy', `${name} is at a table already.`, `${name} ist schon an einer Platte.`);
  person.busy = true;
  return person;
}

function freeTable(hall: Hall, floor: Floor, players: readonly Person[], wanted: number | undefined): number {
  const numbers = wanted === undefined ? hall.tables.map((_, at) => at + 1) : [wanted];
  const free = numbers.filter((table) => table <= hall.tables.length && !floor.called.has(table));
  const table = free.find((number) => suitsTable({ players }, hall, number));
  if (table) return table;
  throw free.length > 0
    ? refusal(
        'needs-screen',
        'A computer player needs a table on screen.',
        'Ein Computerspieler braucht eine Platte am Bildschirm.',
      )
    : refusal(
        'table-taken',
        wanted ? `Table ${wanted} is not free.` : 'No table is free.',
        wanted ? `Platte ${wanted} ist nicht frei.` : 'Keine Platte ist frei.',
      );
}

/** Also moves a called match, or changes its referee. */
export function callMatch(
  sheet: Sheet,
  id: FixtureId,
  wanted: { table?: number; refereeId?: PlayerId | null },
  now: number,
): Change {
  const match = openMatchIn(sheet, id);
  const { call } = match.fixture;
  const released = withFixtures(sheet.state.competition, (fixture) =>
    fixture.id === id ? uncalled(fixture) : fixture,
  );
  const { hall } = released.setup;
  const floor = floorOf(stateOf(released), sheet);
  const players = SIDES.map((side) => claim(sheet, floor, playerOn(sheet.state, match, side)));
  const table = freeTable(hall, floor, players, wanted.table ?? call?.table);
  const usual = needsReferee(hall, table, floor)
    ? (playerOf(sheet.state, call?.referee) ?? chooseReferee(floor)?.id)
    : null;
  const refereeId = wanted.refereeId === undefined ? usual : wanted.refereeId;
  const referee = refereeId ? claim(sheet, floor, refereeId).member : null;
  const { en, de } = pairing(sheet, match);
  return {
    competition: withCalls(released, new Map([[id, { table, referee, at: call?.at ?? now }]])),
    text: say(`Called ${en} to table ${table}`, `${de} an Platte ${table} gerufen`),
  };
}

export function postpone(sheet: Sheet, id: FixtureId): Change {
  const { en, de } = pairing(sheet, openMatchIn(sheet, id));
  const postponedAt = floorOf(sheet.state, sheet).settled;
  return {
    competition: withFixtures(sheet.state.competition, (fixture) =>
      fixture.id === id ? { ...uncalled(fixture), postponedAt } : fixture,
    ),
    text: say(`Postponed ${en}`, `${de} zurückgestellt`),
  };
}
