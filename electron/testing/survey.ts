import { expect } from 'vitest';
import { formatsOf } from '../../core/files/exporting.ts';
import { scratchFolder } from './test-club.ts';

const VIEWS = ['timetable', 'crossTables', 'brackets', 'prizes', 'fairPlay', 'matchDay', 'history', 'individuals'];
const SIDES = ['home', 'away'];

/** Nothing that a screen or a file shows may be a value that went missing on the way. */
function expectShowable(what, answer) {
  const text = JSON.stringify(answer, (_, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? 'NaN' : value,
  );
  expect(text?.match(/.{0,60}(NaN|undefined|Invalid Date|\{\{).{0,20}/)?.[0], what).toBeUndefined();
  return answer;
}

const asking = (call) => async (name, input) => expectShowable(name, await call(name, input));

async function fixturesOf(ask, id) {
  const { rounds } = await ask('competitions.fixtures', { id });
  return rounds.flatMap(({ fixtures }) => fixtures);
}

/** Each table's goals are those of its fixtures. Walkovers and byes count by rules of their own. */
function expectTablesAgree(tables, fixtures) {
  for (const { stage, group, rows } of tables)
    for (const { entrant, goalsFor } of rows) {
      const own = fixtures.flatMap((fixture) =>
        SIDES.filter((side) => [fixture[side].entrantId, fixture[side].partnerId].includes(entrant.id))
          .filter(() => fixture.stage === stage && fixture.group === group)
          .map((side) => ({ fixture, side })),
      );
      if (own.some(({ fixture }) => fixture.absent || fixture.status === 'bye' || fixture.games.length > 0)) continue;
      const played = own.filter(({ fixture }) => fixture.status === 'played' && !fixture.needsWinner);
      expect(goalsFor, entrant.name).toBe(
        played.reduce((sum, { fixture, side }) => sum + fixture.score.goals[side], 0),
      );
    }
}

async function surveyMatch(ask, fixture) {
  const { matchId } = fixture;
  const match = await ask('matches.get', { matchId });
  expect(match).toMatchObject({ counts: true, score: fixture.score, competition: { id: fixture.competitionId } });
  for (const side of SIDES) {
    const players = match.players[side].map(({ id }) => id);
    expect(players).toEqual(expect.arrayContaining(fixture[side].players.map(({ id }) => id)));
    if (match.details)
      expect(match.details.goals.filter((goal) => goal.side === side)).toHaveLength(fixture.score.goals[side]);
  }
  await ask('matches.kicks', { matchId });
  const moments = await ask('matches.moments', { matchId });
  expect(moments.filter(({ kind }) => kind === 'goal')).toHaveLength(match.details?.goals.length ?? 0);
}

/** PDFs and workbooks are slow, so each visit writes all sheets as one page, and one sheet in a format chosen by lot. */
async function surveyExports(call, subject, random) {
  const sheets = await call('files.sheets', { subject });
  const [sheet] = random.shuffled(sheets);
  const wanted = [
    [sheets.includes('everything') ? 'everything' : sheets[0], 'html'],
    [sheet, random.shuffled(formatsOf(sheet))[0]],
  ];
  for (const [one, format] of sheet ? wanted : []) {
    const { bytes } = await call('files.export', { subject, sheet: one, format, language: 'de', boxes: true });
    if (format !== 'pdf' && format !== 'xlsx') expectShowable(`${one} as ${format}`, Buffer.from(bytes).toString());
  }
}

/** Every screen and export of one competition works, and its tables, fixtures and matches agree. */
export async function surveyCompetition(call, id, random) {
  const ask = asking(call);
  const { played, setup } = await ask('competitions.get', { id });
  for (const view of VIEWS) await ask(`competitions.${view}`, { id });
  if (setup.origin.kind === 'entry-list') await ask('competitions.entries', { id });
  await ask('divisions.list', { id });
  const fixtures = await fixturesOf(ask, id);
  expectTablesAgree(await ask('competitions.tables', { id }), fixtures);
  const matches = fixtures.flatMap((fixture) => (fixture.games.length > 0 ? fixture.games : fixture));
  expect(matches.filter(({ matchId, absent }) => matchId || absent)).toHaveLength(played);
  for (const match of matches) if (match.matchId) await surveyMatch(ask, match);
  await surveyExports(call, { kind: 'competition', id }, random);
  await call('handover.export', { id });
}

/** The screens of the whole club work, each player's record and rating count the same matches, and it can be published. */
export async function surveyClub(call, random) {
  const ask = asking(call);
  for (const name of ['settings.get', 'club.get', 'site.get', 'calendar.agenda', 'competitions.list']) await ask(name);
  for (const { lineUp } of await ask('matches.unfinished')) await ask('matches.saved', { key: lineUp.key });
  for (const { id } of await ask('careers.list')) await ask('careers.get', { id });
  for (const { id } of await ask('seasons.list')) await ask('seasons.get', { id });
  const [singles, doubles] = [
    await ask('ratings.list', { guests: true }),
    await ask('ratings.list', { guests: true, doubles: true }),
  ];
  for (const { id, archived } of await ask('players.list')) {
    const record = await ask('players.record', { id });
    const rated = (rows) => rows.find(({ player }) => player.id === id)?.played ?? 0;
    if (!archived)
      expect([rated(singles), rated(doubles)]).toEqual([record.totals.played, record.doubles?.totals.played ?? 0]);
  }
  for (const kind of ['players', 'club']) await surveyExports(call, { kind }, random);
  await call('site.publish', { folder: scratchFolder(), language: 'en' });
}
