import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../../../core/game/match/match.ts';
import { withStart } from '../../../core/game/rules/handicap.ts';
import { handicapsAt } from '../../../core/game/rules/handicap-slider.ts';
import { createWorld, loadPhysics } from '../../../core/game/table/world.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { checkClub } from '../../../db/check-club.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { RULE, ratedClub } from '../../testing/rated-club.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';

await loadPhysics();

function snapshotOf(settings, score = { home: 0, away: 0 }) {
  const world = createWorld();
  const snapshot = createMatch({ world, settings, seed: 1 }).snapshot();
  world.free();
  return { ...snapshot, game: { ...snapshot.game, score } };
}

const SHORT = { halfSeconds: 60 };
const KITS = { home: 'red', away: 'yellow' };

/** A window at which this fixture is played. The name of a match makes its key. */
function screenFor(call, fixture) {
  const players = bySide((side) => [fixture[side].players[0].id]);
  const sides = bySide((side) => ({
    playerId: players[side][0],
    name: 'x',
    kit: KITS[side],
    computer: null,
    device: 'pointer',
  }));
  const keyOf = (name) => `match-${name}`;
  return {
    save: (name, settings = SHORT, score = undefined, more = {}) =>
      call('matches.save', {
        opening: keyOf(name),
        lineUp: { key: keyOf(name), fixtureId: fixture.id, sides },
        snapshot: { ...snapshotOf(settings, score), ...more },
      }),
    discard: (name) => call('matches.discard', { key: keyOf(name) }),
    report: (name, rules = SHORT, ending = {}, fixtureId = fixture.id) =>
      call('matches.report', {
        ...{ key: keyOf(name), fixtureId, players, kits: KITS, rules },
        report: { ...snapshotOf(rules).report, seconds: 2 * rules.halfSeconds, ...ending },
      }),
  };
}

async function league(options = {}, club = undefined) {
  const cup = await organise(letters(4), { matchSettings: SHORT, ...options }, club);
  const [fixture, other] = await cup.fixtures();
  const history = () => cup.call('competitions.history', { id: cup.id });
  const notes = async () => (await history()).map(({ text }) => inEnglish(text)).filter((text) => /Begun/.test(text));
  return { ...cup, ...screenFor(cup.call, fixture), fixture, other, history, notes };
}

describe('a fixture’s settings', () => {
  const refused = { code: 'wrong-settings' };

  test.each([
    { halfSeconds: 30 },
    { wallSeconds: 12 },
    { shotClockSeconds: null },
    { placingLimit: null },
    { slowMotion: 'strong' },
    { overtime: 'golden-goal' },
    { extraHalfSeconds: 30 },
    { ruleSet: 'tournament' },
  ])('H18: a fixture is not played with %j against its competition’s settings, but a friendly is', async (own) => {
    const { save, report } = await league();
    await expect(save('own', { ...SHORT, ...own })).rejects.toMatchObject(refused);
    await expect(report('own', { ...SHORT, ...own })).rejects.toMatchObject(refused);
    await save('own', { ...SHORT, ...own }, undefined, { finished: true });
    await expect(report('own', { ...SHORT, ...own })).rejects.toMatchObject(refused);
    await expect(report('own', { ...SHORT, ...own }, {}, null)).resolves.toEqual({ matchId: 1 });
  });

  test.each([{ seconds: 60 }, { seconds: 600 }, { ruleSet: 'tournament' }])(
    'a report with %j is refused, whatever settings it claims',
    async (ending) => {
      await expect((await league()).report('short', SHORT, ending)).rejects.toMatchObject(refused);
    },
  );

  test('the times that the rule set fixes count, not those that were chosen', async () => {
    const { save } = await league({ ruleSet: 'tournament', matchSettings: { ...SHORT, shotClockSeconds: null } });
    await expect(save('first', { ...SHORT, ruleSet: 'tournament' })).resolves.toBeUndefined();
  });

  test('a match keeps the settings with which it began, and the next one has the organiser’s new ones', async () => {
    const { call, ask, save, report, other } = await league();
    await save('first');
    await ask('competitions.update', { matchSettings: { halfSeconds: 120 } });
    await expect(save('first', { halfSeconds: 120 })).rejects.toMatchObject(refused);
    await save('first');
    await report('first');
    await expect(screenFor(call, other).save('next')).rejects.toMatchObject(refused);
    await screenFor(call, other).save('next', { halfSeconds: 120 });
  });

  test('they travel with a hand-over in both directions', async () => {
    const { call, ask, get } = await league();
    const deputy = await testClub();
    const { competitionId: id } = await deputy.call('handover.import', { file: await ask('handover.export') });
    expect((await deputy.call('competitions.get', { id })).setup.matchSettings).toMatchObject(SHORT);
    await deputy.call('competitions.update', { id, matchSettings: { halfSeconds: 120 } });
    await call('handover.import', { file: await deputy.call('handover.export', { id }) });
    expect((await get()).setup.matchSettings.halfSeconds).toBe(120);
  });
});

describe('beginning again', () => {
  const NOTE = 'Begun again: A – D. The earlier match stood at 0:2';
  const BEHIND = { home: 0, away: 2 };

  test('H18: a fixture that is begun again is noted once, and one that is only resumed or discarded is not', async () => {
    const { save, discard, report, notes, events } = await league();
    await save('first');
    await save('first', SHORT, BEHIND);
    await discard('first');
    expect(await notes()).toEqual([]);
    events.length = 0;
    await save('second');
    expect(events, 'the other windows hear of it').toHaveLength(1);
    await save('second');
    await report('second');
    expect(await notes()).toEqual([NOTE]);
  });

  test.each([
    ['left lying', () => undefined],
    ['played to its end and kept as a friendly', ({ report }) => report('first', SHORT, {}, null)],
    [
      'cut off by a withdrawal that was taken back',
      async ({ withdraw, ask }) => {
        await withdraw('A', { agreed: 'all' });
        await ask('competitions.undo', { agreed: 'all' });
      },
    ],
    [
      'discarded before a backup that was restored',
      async ({ call, discard }) => {
        await discard('first');
        await call('safety.restore', { bytes: (await call('safety.backUp')).bytes });
      },
    ],
    [
      'discarded before its player was merged into another',
      async ({ call, discard, fixture }) => {
        await discard('first');
        const { id: keepId } = await call('players.add', { name: 'Alias' });
        await call('players.merge', { keepId, mergeId: fixture.home.players[0].id });
        await call('players.update', { id: keepId, name: 'A' });
      },
    ],
  ])('it is noted after a match that was %s, even if only the second one’s report arrives', async (_, leave) => {
    const cup = await league();
    await cup.save('first', SHORT, BEHIND);
    await leave(cup);
    const { fixture } = await cup.call('fixtures.get', { fixtureId: cup.fixture.id });
    await screenFor(cup.call, fixture).report('second');
    expect(await cup.notes()).toEqual([NOTE]);
  });

  test('other entrants begin the same fixture for the first time', async () => {
    const { call, ask, save, fixture, other, notes } = await league({ preset: 'cup' });
    await save('first');
    await ask('draws.swap', { stage: 0, entrantIds: [fixture.away.entrantId, other.away.entrantId] });
    await screenFor(call, (await call('fixtures.get', { fixtureId: fixture.id })).fixture).save('second');
    expect(await notes()).toEqual([]);
  });

  test('no undo takes the note back, and it neither hides the last change nor makes a command late', async () => {
    const { ask, get, save, history } = await league();
    await ask('competitions.update', { name: 'Renamed' });
    const { version: saw, lastChange } = await get();
    await save('first');
    await save('second');
    const [note] = await history();
    await expect(ask('competitions.undo', { changeId: note.id })).rejects.toMatchObject({ code: 'nothing-to-undo' });
    expect((await get()).lastChange).toEqual(lastChange);
    expect(await ask('competitions.undo', { saw })).toEqual({ applied: true });
    expect((await get()).name).not.toBe('Renamed');
    expect((await history())[1]).toMatchObject({ id: note.id, undone: false, canUndo: false });
  });

  test('a window cannot bring back a match that another has discarded and begun again', async () => {
    const { save, discard } = await league();
    await save('first');
    await discard('first');
    await save('second');
    await expect(save('first')).rejects.toMatchObject({ code: 'match-taken-over' });
  });
});

test('a club of format 5 goes on with the halves that it played, also after an undo, and finishes its match', async () => {
  const folder = scratchFolder();
  const sample = join(import.meta.dirname, '../../../db/migrations/samples/format-5.tippclub.gz');
  writeFileSync(join(folder, 'club.sqlite'), gunzipSync(readFileSync(sample)));
  const untouched = await testClub();
  await untouched.call('safety.restore', { bytes: new Uint8Array(readFileSync(join(folder, 'club.sqlite'))) });
  const { next, cupId } = await untouched.call('careers.get', { id: 1 });
  const old = new Database(join(folder, 'club.sqlite'));
  old
    .prepare("INSERT INTO settings VALUES ('play', ?)")
    .run(JSON.stringify({ rules: { ...SHORT, ruleSet: 'tournament' } }));
  old.prepare("UPDATE unfinished_matches SET key = 'match-old', opening = NULL, fixture_id = ?").run(next.id);
  old.exec(
    `UPDATE changes SET patch = json_set(patch, '$.setup', json(setup)) FROM competitions WHERE competitions.id = competition_id`,
  );
  old.close();

  const { call } = await testClub({ folder });
  expect((await call('careers.get', { id: 1 })).rules).toMatchObject({ ...SHORT, ruleSet: 'amateur' });
  await screenFor(call, next).report('old', { halfSeconds: 300 });

  const { id } = (await call('competitions.list')).find(({ name }) => name === 'Club night (sample)');
  const earliest = (await call('competitions.history', { id })).findLast(({ canUndo }) => canUndo);
  await call('competitions.undo', { id, changeId: earliest.id, agreed: 'all' });
  for (const each of [id, cupId])
    expect((await call('competitions.get', { id: each })).setup.matchSettings).toMatchObject(SHORT);
});

describe('handicaps on screen', () => {
  const SLIDER = handicapsAt({ home: 0, away: 7 });
  const goal = { side: 'home', second: 30, minute: 1, ownGoal: false, replay: null };

  async function startedCup() {
    const { club } = await ratedClub();
    const cup = await organise(['S', 'W'], { matchSettings: SHORT, rules: { goalsOfStart: RULE } }, club);
    const [fixture] = await cup.fixtures();
    return { ...cup, ...screenFor(cup.call, fixture), settings: { ...SHORT, handicaps: withStart(fixture.start) } };
  }

  test('H18: a fixture is played with its own goals of start, and with no other handicap', async () => {
    const { save, report, settings } = await startedCup();
    expect(settings.handicaps.away.goals).toBe(SLIDER.away.goals);
    for (const wrong of [SHORT, { ...SHORT, handicaps: SLIDER }]) {
      await expect(save('wrong', wrong)).rejects.toMatchObject({ code: 'wrong-settings' });
      await expect(report('wrong', wrong)).rejects.toMatchObject({ code: 'wrong-settings' });
    }
    await expect(report('right', settings)).resolves.toHaveProperty('matchId');
  });

  test('a match keeps the start of its kick-off when the rules change meanwhile', async () => {
    const { save, report, settings, ask, fixtures } = await startedCup();
    await save('one', settings);
    await ask('competitions.update', { rules: { goalsOfStart: null } });
    await report('one', settings);
    expect(await fixtures()).toMatchObject([{ start: { home: 0, away: 2 }, winner: 'away' }, { start: null }]);
  });

  test('a friendly is stored with them, counts its goals from the start, and moves no rating', async () => {
    const { report, call, club } = await startedCup();
    const before = await call('ratings.list', {});
    const ending = { score: { home: 1, away: 2 }, goals: [goal] };
    const { matchId } = await report('friendly', { ...SHORT, handicaps: SLIDER }, ending, null);
    expect((await call('matches.get', { matchId })).score).toMatchObject({ goals: ending.score, handicaps: SLIDER });
    expect(await call('matches.moments', { matchId })).toMatchObject([{ score: ending.score, reasons: [] }]);
    expect(await call('ratings.list', {})).toEqual(before);
    club.read(checkClub);
  });
});
