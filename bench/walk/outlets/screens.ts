import type { OutputOf } from '../../../core/api/contract.ts';
import type { MatchRecord } from '../../../core/api/matches.ts';
import type {
  BracketSection,
  FixtureView,
  RowView,
  StandingsView,
} from '../../../core/club/competitions/views/types.ts';
import { bySide, otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';
import type { Life } from '../life.ts';
import type { KnownResult } from '../model/events.ts';
import { personNamed, personWithId } from '../model/people.ts';
import { dayAt } from '../model/zone.ts';
import { numberOf, type Snapshot } from '../snapshot.ts';

/** A competition's screens are compared with the model. The other outlets are then compared with the screens. */
export interface Screens extends Snapshot {
  readonly tables: readonly StandingsView[];
  readonly crossTables: OutputOf<'competitions.crossTables'>;
  readonly brackets: OutputOf<'competitions.brackets'>;
  readonly prizes: OutputOf<'competitions.prizes'>;
  readonly fairPlay: OutputOf<'competitions.fairPlay'>;
  readonly individuals: OutputOf<'competitions.individuals'>;
  readonly divisions: OutputOf<'divisions.list'>;
}

export async function readScreens({ office }: Life, id: number): Promise<Screens> {
  const { call } = office;
  return {
    ...(await office.look(id)),
    tables: await call('competitions.tables', { id }),
    crossTables: await call('competitions.crossTables', { id }),
    brackets: await call('competitions.brackets', { id }),
    prizes: await call('competitions.prizes', { id }),
    fairPlay: await call('competitions.fairPlay', { id }),
    individuals: await call('competitions.individuals', { id }),
    divisions: await call('divisions.list', { id }),
  };
}

export const titleOf = ({ id, home, away }: FixtureView): string => `${home.name} – ${away.name} (${numberOf(id)})`;

/** Every match of a bracket, with the earlier ones of each series. */
export const matchesIn = (sections: readonly BracketSection[]): FixtureView[] =>
  sections
    .flatMap(({ rounds }) => rounds.flatMap(({ fixtures }) => fixtures))
    .flatMap(({ earlier = [], ...latest }) => [...earlier, latest]);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function checkRecord({ judge, office }: Life, record: MatchRecord, typed: KnownResult, about: string): void {
  const { players, score, fouls, playedAt, counts } = record;
  const idsOf = (names: readonly string[]): unknown[] =>
    names.map((name) => personNamed(office.model.people, name)?.id).sort();
  judge.same(
    [
      bySide((side) => players[side].map(({ id }) => personWithId(office.model.people, id)?.id).sort()),
      score.goals,
      score.shootOut,
      fouls.length,
      counts,
    ],
    [bySide((side) => idsOf(typed.players[side])), typed.goals, typed.shootOut, typed.fouls, true],
    'A match is on record as it was typed.',
    about,
  );
  const day = dayAt(playedAt);
  judge.holds(
    typed.days.includes(day),
    'A match is on record on the day on which it was played.',
    `${about} on ${day}, not ${typed.days}`,
  );
  typed.days = [day];
}

async function checkResults(life: Life, { view, matches }: Screens): Promise<void> {
  const { judge, office } = life;
  const { results } = office.event(view.id).facts;
  const played = matches.filter(({ matchId }) => matchId !== null);
  judge.same(
    played.map(({ id }) => numberOf(id)).sort(),
    [...results.keys()].sort(),
    'The fixtures with a result are those that were typed.',
  );
  for (const match of played) {
    const [typed, about] = [results.get(numberOf(match.id)), titleOf(match)];
    if (!typed) continue;
    checkRecord(life, await office.call('matches.get', { matchId: match.matchId ?? 0 }), typed, about);
    const { score, fouls, date, gameRound } = match;
    judge.same(
      [score?.goals, score?.shootOut, fouls.home + fouls.away],
      [typed.goals, typed.shootOut, typed.fouls],
      'A fixture shows the result that was typed.',
      about,
    );
    judge.holds(
      date === null || gameRound !== null || typed.days.includes(date),
      'A played fixture is shown on the day on which it was played.',
      `${about} on ${date}, not ${typed.days}`,
    );
  }
}

const sideOf = (fixture: FixtureView, entrant: number): Side | undefined =>
  SIDES.find((side) => fixture[side].entrantId === entrant || fixture[side].partnerId === entrant);

/** A bye counts once its round is under way. */
function checkRow(life: Life, { view, fixtures }: Screens, { stage }: StandingsView, row: RowView): void {
  const { judge, office } = life;
  const { results } = office.event(view.id).facts;
  const inStage = fixtures.filter((one) => one.stage === stage && one.gameRound === null && !one.needsWinner);
  const own = inStage.flatMap((fixture) => {
    const side = sideOf(fixture, row.entrant.id);
    return side ? { fixture, side } : [];
  });
  const settled = own.filter(({ fixture }) => fixture.status === 'played' || fixture.status === 'walkover');
  const isUnderWay = ({ round }: FixtureView): boolean => {
    const others = inStage.filter((one) => one.round === round && one.status !== 'bye');
    return (
      others.some(({ entered, games }) => entered || games.some((game) => game.entered)) ||
      others.every(({ scoreText }) => scoreText)
    );
  };
  const byes = own.filter(({ fixture }) => fixture.status === 'bye' && isUnderWay(fixture));
  judge.holds(
    row.played >= settled.length && row.played <= settled.length + byes.length,
    'A table counts the settled matches, and a bye only once its round is under way.',
    `${row.entrant.name} has ${row.played} for ${settled.length} matches, ${byes.length} byes of rounds under way and ${own.filter(({ fixture }) => fixture.status === 'bye').length} in all`,
  );
  if (view.setup.playedBy.kind === 'team') return;
  const goalsOf = (fixture: FixtureView, side: Side): number =>
    results.get(numberOf(fixture.id))?.goals[side] ?? (fixture.winner === side ? view.setup.rules.walkoverGoals : 0);
  const goals = [(side: Side): Side => side, otherSide].map((turn) =>
    sum(settled.map(({ fixture, side }) => goalsOf(fixture, turn(side)))),
  );
  judge.same([row.goalsFor, row.goalsAgainst], goals, "A table's goals are those that were typed.", row.entrant.name);
}

/** Next season also passes over someone who is erased or has a place above, which leaves the table's marks as they were. */
function checkMoves({ judge }: Life, { view, tables, divisions }: Screens): void {
  const level = divisions.findIndex(({ id }) => id === view.id);
  const [table, ...others] = tables.filter(({ stage }) => stage === 0);
  const next = new Map(divisions[level]?.entrants.map((one) => [one.id, one.next]));
  if (level < 0 || !table || others.length > 0) return;
  const isOut = ({ entrant }: RowView): boolean =>
    view.entrants.some(
      ({ id, withdrawn, players }) =>
        id === entrant.id && (withdrawn || (view.setup.playedBy.kind !== 'team' && players.includes(null))),
    );
  const up = level > 0 ? (view.setup.division?.up ?? 0) : 0;
  const [staying, goingOn] = [
    table.rows.filter((row) => !isOut(row)),
    table.rows.filter(({ entrant }) => next.get(entrant.id) !== null),
  ];
  judge.same(
    table.rows.filter(({ moves }) => moves === 'up'),
    staying.slice(0, up),
    'The best of those who are still in are marked as promoted.',
  );
  judge.same(
    goingOn.filter(({ entrant }) => next.get(entrant.id) === level - 1),
    goingOn.slice(0, up),
    'As many go up as there are places above.',
  );
  if (goingOn.length !== staying.length) return;
  for (const { entrant, moves } of staying)
    judge.same(
      next.get(entrant.id),
      level + (moves === 'up' ? -1 : moves === 'down' ? 1 : 0),
      "A table's marks agree with next season.",
      entrant.name,
    );
}

function checkFees({ judge, office }: Life, { view, entries }: Screens): void {
  if (!entries) return;
  const { fee, paid } = office.event(view.id).facts;
  const { rows, places, fees } = entries;
  const placed = view.status === 'entries' ? rows.slice(0, places ?? undefined) : rows.filter(({ drawn }) => drawn);
  const about = `With a fee of ${fee} and the payments ${JSON.stringify([...paid.values()])}, it`;
  judge.same(entries.fee, fee, 'The fee is the one that was typed.');
  judge.same(
    rows.map(({ received }) => received),
    rows.map(({ id }) => paid.get(id) ?? 0),
    'Each entry has what it has paid.',
  );
  judge.same(fees.received, sum([...paid.values()]), 'What is received is what was paid.', about);
  judge.same(
    fees.owed,
    sum(placed.map(({ id }) => Math.max(0, fee - (paid.get(id) ?? 0)))),
    'Those with a place owe the rest of the fee.',
    about,
  );
}

/** The screens that only show the fixtures in another way. */
function checkOtherViews({ judge, office }: Life, screens: Screens): void {
  const { view, fixtures, crossTables, brackets, fairPlay, individuals } = screens;
  const byId = new Map(fixtures.map((fixture) => [fixture.id, fixture]));
  for (const { sections } of brackets.filter(({ drawn }) => drawn))
    for (const fixture of matchesIn(sections))
      if (byId.has(fixture.id)) judge.same(fixture, byId.get(fixture.id), 'A bracket agrees with the fixtures.');
  for (const { fixtureId, text, atHome } of crossTables.flatMap(({ cells }) => cells.flat(2))) {
    const { status, score, gamePoints } = byId.get(fixtureId) ?? {};
    const [pair, own] = [gamePoints ?? score?.goals, atHome ? 'home' : 'away'] as const;
    if (status === 'played')
      judge.same(text, `${pair?.[own]}:${pair?.[otherSide(own)]}`, 'A cross table agrees with the fixtures.');
  }
  const { results } = office.event(view.id).facts;
  if (view.stages.some(({ evening }) => evening) || fixtures.some(({ status }) => status === 'annulled')) return;
  const typed = [...results.values()];
  judge.same(
    sum(fairPlay.map(({ fouls }) => fouls)),
    sum(typed.map(({ fouls }) => fouls)),
    'Fair play counts the fouls that were typed.',
  );
  const games = fixtures.filter(({ gameRound, needsWinner }) => gameRound !== null && !needsWinner);
  const goals = games.flatMap(({ id }) => Object.values(results.get(numberOf(id))?.goals ?? {}));
  judge.same(
    sum(individuals.map(({ goalsFor }) => goalsFor)),
    sum(goals),
    'The individuals have the goals that were typed.',
  );
}

export async function checkScreens(life: Life, screens: Screens): Promise<void> {
  await checkResults(life, screens);
  for (const table of screens.tables) for (const row of table.rows) checkRow(life, screens, table, row);
  checkMoves(life, screens);
  checkFees(life, screens);
  checkOtherViews(life, screens);
}
