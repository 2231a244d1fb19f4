import { expect, test } from 'vitest';
import { createMatch } from '../../../core/game/match/match.ts';
import { packReplay } from '../../../core/game/match/replay.ts';
import { DEFAULT_MATCH_SETTINGS } from '../../../core/game/rules/settings.ts';
import { createWorld, loadPhysics } from '../../../core/game/table/world.ts';
import { testClub } from '../../testing/test-club.ts';

await loadPhysics();
const world = createWorld();
const match = createMatch({ world, settings: DEFAULT_MATCH_SETTINGS, seed: 1 });
const snapshot = match.snapshot();
const replay = packReplay({ side: 'home', end: 1, strikeAt: 0, goalAt: 0 }, [{ time: 0, poses: match.poses() }], []);
world.free();
const bar = { type: 'contact', part: 'bar', side: null, at: { x: 53, y: 6, z: 0 }, strength: 300 };
const offTheBar = { ...replay, events: [{ time: 0, event: bar }] };

const opening = 'only-window';

const FOUL = { kind: 'push', side: 'away', second: 70, at: { x: 3, z: -4 }, sanction: 'free-kick' };

const REPORT = {
  score: { home: 2, away: 0 },
  decider: 'regular-time',
  shootOut: null,
  seconds: 600,
  goals: [
    { side: 'home', second: 61, minute: 2, ownGoal: false, replay },
    { side: 'home', second: 400, minute: 7, ownGoal: true, replay: null },
  ],
  nearThings: [{ second: 200, winner: null, replay: offTheBar }],
  fouls: [FOUL, { ...FOUL, kind: 'delay', side: 'home', second: 300 }],
  shots: { home: 9, away: 4 },
  saves: { home: 3, away: 5 },
  corners: { home: 2, away: 1 },
  placingKicks: { home: 20, away: 18 },
  colourKept: { home: 15, away: 9 },
};

/** A league of two, and the report of its one fixture. */
async function league(options) {
  const club = await testClub(options);
  const { call } = club;
  const entrants = (await call('players.ensure', { people: ['Anna', 'Ben'] })).map(({ id }) => id);
  const { id } = await call('competitions.create', { name: 'Winter', entrants, seed: 1 });
  const [fixture] = (await call('competitions.fixtures', { id })).rounds[0].fixtures;
  const players = { home: [fixture.home.players[0].id], away: [fixture.away.players[0].id] };
  const kits = { home: 'red', away: 'yellow' };
  const sent = { key: 'first-playing', fixtureId: fixture.id, players, kits, report: REPORT };
  const contestant = (side) => ({
    playerId: players[side][0],
    name: 'x',
    kit: kits[side],
    computer: null,
    device: 'pointer',
  });
  const lineUp = {
    key: sent.key,
    fixtureId: fixture.id,
    sides: { home: contestant('home'), away: contestant('away') },
  };
  const rows = () =>
    club.club.read((db) =>
      ['matches', 'fouls', 'reports', 'goals'].map((table) =>
        db.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
      ),
    );
  return { ...club, id, fixture, sent, lineUp, rows };
}

test('a report settles its fixture and reads back whole', async () => {
  const { call, id, fixture, sent } = await league();
  const { matchId } = await call('matches.report', sent);
  const { shots, saves, corners, placingKicks, colourKept } = REPORT;
  expect(await call('matches.get', { matchId })).toMatchObject({
    players: { home: fixture.home.players, away: fixture.away.players },
    score: { goals: { home: 2, away: 0 } },
    origin: 'screen',
    competition: { id, name: 'Winter', round: fixture.title },
    fouls: [
      { kind: 'push', side: 'away', second: 70, place: { x: 3, z: -4 }, sanction: 'free-kick' },
      { kind: 'delay' },
    ],
    details: {
      ...{ shots, saves, corners, placingKicks, colourKept, kits: sent.kits },
      goals: [
        { minute: 2, ownGoal: false },
        { minute: 7, ownGoal: true },
      ],
    },
  });
  expect(await call('matches.moments', { matchId })).toMatchObject([
    { kind: 'goal', reasons: ['opener'], replay: JSON.parse(JSON.stringify(replay)) },
    { kind: 'woodwork', reasons: ['bar'], minute: 4, score: { home: 1, away: 0 } },
    { kind: 'goal', reasons: ['own-goal'], replay: null },
  ]);
  expect((await call('fixtures.get', { fixtureId: fixture.id })).fixture).toMatchObject({ status: 'played', matchId });
});

test.each(['fixture', 'friendly'])('the same report of a %s sent twice is stored once', async (kind) => {
  const { call, sent, rows } = await league();
  const report = { ...sent, fixtureId: kind === 'fixture' ? sent.fixtureId : null };
  const [first, second] = await Promise.all([call('matches.report', report), call('matches.report', report)]);
  expect(second).toEqual(first);
  expect(rows()).toEqual([1, 2, 1, 2]);
});

test('another result under the same key, or another playing of a finished fixture, is refused', async () => {
  const { call, sent, rows } = await league();
  await call('matches.report', sent);
  const other = { ...REPORT, score: { home: 0, away: 0 }, goals: [] };
  await expect(call('matches.report', { ...sent, report: other })).rejects.toMatchObject({ code: 'report-differs' });
  await expect(call('matches.report', { ...sent, key: 'second-playing' })).rejects.toMatchObject({
    code: 'fixture-finished',
  });
  expect(rows()).toEqual([1, 2, 1, 2]);
});

test.each([
  ['an unknown player', (sent) => ({ players: { ...sent.players, away: [99] } }), /no player with the number 99/],
  ['a negative score', () => ({ report: { ...REPORT, score: { home: -1, away: 0 } } }), /cannot be negative/],
  ['a score without its goals', () => ({ report: { ...REPORT, goals: [] } }), /does not match the list of goals/],
  ['a foul after the end', () => ({ report: { ...REPORT, fouls: [{ ...FOUL, second: 601 }] } }), /after the end/],
  ['an unknown foul', () => ({ report: { ...REPORT, fouls: [{ ...FOUL, kind: 'dive' }] } }), /report\.fouls\.0\.kind/],
  ['an unknown fixture', () => ({ fixtureId: 12345 }), /fixture/],
  ['the wrong players', ({ players }) => ({ players: { home: players.away, away: players.home } }), /players/],
  ['a player against himself', () => ({ fixtureId: null, players: { home: [1], away: [1] } }), /against/],
  ['two against one', () => ({ fixtureId: null, players: { home: [1, 2], away: [3] } }), /players/],
])('%s is refused with its cause, and nothing is stored', async (_, change, cause) => {
  const { call, sent, rows } = await league();
  await expect(call('matches.report', { ...sent, ...change(sent) })).rejects.toThrow(cause);
  expect(rows()).toEqual([0, 0, 0, 0]);
});

test('a failure at the last row leaves no half-stored match, and the report can be sent again', async () => {
  const { club, call, sent, lineUp, rows } = await league({ host: { log() {} } });
  await call('matches.save', { opening, lineUp, snapshot });
  const fail = "CREATE TRIGGER fail BEFORE INSERT ON goals WHEN NEW.position = 1 BEGIN SELECT raise(ABORT, 'no'); END";
  club.write((db) => db.exec(fail));
  await expect(call('matches.report', sent)).rejects.toThrow();
  expect(rows()).toEqual([0, 0, 0, 0]);
  expect(await call('matches.unfinished')).toHaveLength(1);
  club.write((db) => db.exec('DROP TRIGGER fail'));
  await call('matches.report', sent);
  expect(rows()).toEqual([1, 2, 1, 2]);
});

test('a typed result reads as a report without details, and says when it has been corrected', async () => {
  const { call, fixture } = await league();
  const enter = (home) => call('results.enter', { fixtureId: fixture.id, goals: { home, away: 1 } });
  await enter(3);
  const { matchId } = (await call('fixtures.get', { fixtureId: fixture.id })).fixture;
  expect(await call('matches.get', { matchId })).toMatchObject({ origin: 'typed', details: null, counts: true });
  await enter(4);
  expect(await call('matches.get', { matchId })).toMatchObject({ counts: false });
});

test('the latest stoppage is kept under the players’ present names, without a change event', async () => {
  const { call, events, lineUp } = await league();
  const later = { ...snapshot, game: { ...snapshot.game, period: 'second-half', score: { home: 1, away: 2 } } };
  await call('players.update', { id: lineUp.sides.home.playerId, name: 'Änne' });
  events.length = 0;
  await call('matches.save', { opening, lineUp, snapshot });
  await call('matches.save', { opening, lineUp, snapshot: later });
  expect(events).toEqual([]);
  expect(await call('matches.unfinished')).toMatchObject([
    { lineUp: { sides: { home: { name: 'Änne' } } }, score: { home: 1, away: 2 }, period: 'second-half' },
  ]);
  expect((await call('matches.saved', { key: lineUp.key })).snapshot).toEqual(JSON.parse(JSON.stringify(later)));
  await call('matches.discard', { key: lineUp.key });
  expect(await call('matches.saved', { key: lineUp.key })).toBeNull();
});

test('a stored match is no longer unfinished, even if a late save follows it', async () => {
  const { call, sent, lineUp } = await league();
  await call('matches.save', { opening, lineUp, snapshot });
  await call('matches.report', sent);
  await call('matches.save', { opening, lineUp, snapshot: { ...snapshot, finished: true } });
  expect(await call('matches.unfinished')).toEqual([]);
});

test('of two windows that resume one match, the later takes over and the earlier can save no more', async () => {
  const { call, lineUp } = await league();
  const save = (opening, takesOver) => call('matches.save', { lineUp, snapshot, opening, takesOver });
  const refused = { code: 'match-taken-over' };
  await save('at-kick-off');
  await save('first-tab', 'at-kick-off');
  await expect(save('same-moment', 'at-kick-off')).rejects.toMatchObject(refused);
  await save('second-tab', (await call('matches.saved', { key: lineUp.key })).opening);
  await expect(save('first-tab', 'at-kick-off')).rejects.toMatchObject(refused);
  await save('second-tab', 'first-tab');
});

test('a window that plays on is told when another has finished the match', async () => {
  const { call, sent, lineUp } = await league();
  await call('matches.report', sent);
  await expect(call('matches.save', { lineUp, snapshot, opening: 'left-behind' })).rejects.toMatchObject({
    code: 'match-taken-over',
  });
});

test.each([
  ['was played afresh', ({ call, sent }) => call('matches.report', { ...sent, key: 'played-afresh' })],
  ['got a typed result', ({ call, fixture }) => call('results.enter', { fixtureId: fixture.id, goals: REPORT.score })],
  ['went with its competition', ({ call, id }) => call('competitions.delete', { id })],
])('once its fixture %s, a cut-off match is not offered, but a finished one is', async (_, settle) => {
  const club = await league();
  const { call, lineUp } = club;
  await call('matches.save', { opening, lineUp, snapshot });
  await call('matches.save', {
    opening,
    lineUp: { ...lineUp, key: 'to-the-end' },
    snapshot: { ...snapshot, finished: true },
  });
  await settle(club);
  expect(await call('matches.unfinished')).toMatchObject([{ lineUp: { key: 'to-the-end' } }]);
  expect(await call('matches.saved', { key: lineUp.key })).toBeNull();
});

test('taking back a result that was typed in by mistake brings the cut-off match back', async () => {
  const { call, id, fixture, lineUp } = await league();
  await call('matches.save', { opening, lineUp, snapshot });
  await call('results.enter', { fixtureId: fixture.id, goals: REPORT.score });
  await call('competitions.undo', { id });
  expect(await call('matches.unfinished')).toHaveLength(1);
});

test('a damaged replay is left out, and a damaged saved match is refused in a sentence and can be discarded', async () => {
  const { club, call, sent, lineUp } = await league();
  const { matchId } = await call('matches.report', sent);
  await call('matches.save', { opening, lineUp: { ...lineUp, key: 'a-friendly', fixtureId: null }, snapshot });
  club.write((db) => db.exec(`UPDATE goals SET replay = x'00'; UPDATE unfinished_matches SET snapshot = '{'`));
  expect((await call('matches.moments', { matchId })).map(({ replay }) => replay !== null)).toEqual([
    false,
    true,
    false,
  ]);
  await expect(call('matches.saved', { key: 'a-friendly' })).rejects.toMatchObject({ code: 'damaged-match' });
  await call('matches.discard', { key: 'a-friendly' });
  expect(await call('matches.unfinished')).toEqual([]);
});

test('doubles are stored with all four players, none of them twice', async () => {
  const { call, sent } = await league();
  const [cem, dora] = await call('players.ensure', { people: ['Cem', 'Dora'] });
  const [[anna], [ben]] = [sent.players.home, sent.players.away];
  const doubles = { ...sent, fixtureId: null, players: { home: [anna, cem.id], away: [ben, dora.id] } };
  await expect(
    call('matches.report', { ...doubles, players: { ...doubles.players, home: [anna, anna] } }),
  ).rejects.toMatchObject({ code: 'same-player' });
  await expect(call('matches.report', { ...doubles, fixtureId: sent.fixtureId })).rejects.toMatchObject({
    code: 'wrong-players',
  });
  const { matchId } = await call('matches.report', doubles);
  expect((await call('matches.get', { matchId })).players).toMatchObject({
    home: [{ id: anna }, { name: 'Cem' }],
    away: [{ id: ben }, { name: 'Dora' }],
  });
});

test('a match that is handed to another club brings its report and replay', async () => {
  const { call, id, sent } = await league();
  const { matchId } = await call('matches.report', sent);
  const other = await testClub();
  await other.call('handover.import', { file: await call('handover.export', { id }) });
  const { score, fouls, details } = await call('matches.get', { matchId });
  expect(await other.call('matches.get', { matchId: 1 })).toMatchObject({ score, fouls, details });
  expect(await other.call('matches.moments', { matchId: 1 })).toEqual(await call('matches.moments', { matchId }));
});

test('the record of two sides counts what counts, from the first side, and follows a merge and an undo', async () => {
  const { call, id, sent } = await league();
  const [[home], [away]] = [sent.players.home, sent.players.away];
  const [carla, twin, dirk] = (await call('players.ensure', { people: ['Carla', 'Twin', 'Dirk'] })).map(
    (one) => one.id,
  );
  const record = async (first, second) => {
    const { won, drawn, lost } = await call('players.rivalry', { players: { home: first, away: second } });
    return [won, drawn, lost];
  };
  const friendly = (key, players) => call('matches.report', { ...sent, key, fixtureId: null, players });
  await call('matches.report', sent);
  await friendly('of-the-twin', { home: [twin], away: [home] });
  await friendly('of-two-pairs', { home: [home, carla], away: [away, dirk] });
  expect([await record([home], [away]), await record([away], [home])]).toEqual([
    [1, 0, 0],
    [0, 0, 1],
  ]);
  expect([await record([carla, home], [dirk, away]), await record([home, dirk], [away, carla])]).toEqual([
    [1, 0, 0],
    [0, 0, 0],
  ]);
  await call('players.merge', { keepId: away, mergeId: twin });
  expect(await record([home], [away])).toEqual([1, 0, 1]);
  await call('competitions.undo', { id, agreed: 'all' });
  expect(await record([home], [away])).toEqual([0, 0, 1]);
});
