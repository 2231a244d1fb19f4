import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { editedBackup } from '../../testing/spoil.ts';
import { surveyClub } from '../../testing/survey.ts';
import { testClub } from '../../testing/test-club.ts';
import { contentOf, edited, playOnScreen, variedClub } from '../../testing/varied-club.ts';
import { erase } from '../privacy/testing/outputs.ts';

const turned = ({ home, away }) => ({ home: away, away: home });
const change = (holder, key, to) => Object.assign(holder, { [key]: to(holder[key]) });
const set = (holder, fields) => Object.assign(holder, fields);

test('a hand-over file that contradicts itself is refused with its cause, and nothing is stored', async () => {
  const { competitions } = await variedClub();
  const { call } = await testClub();
  const edits = [
    ['Groups', (_, { matches }) => change(matches[1], 'players', turned), /other players than its entrants/],
    ['Teams', (_, { matches }) => change(matches[1], 'players', turned), /other players than its entrants/],
    ['Teams', ({ entrants }) => entrants[1].players.push(entrants[0].players[0]), /entered twice/],
    ['Groups', ({ fixtures }) => set(fixtures[0], { round: -1 }), /Fixture 1 is in a round/],
    ['Groups', (_, { matches }) => set(matches[0], { playedAt: 9e15 }), /Match 1 was played at a time/],
    ['Groups', (_, { history }) => set(history[0], { at: 9e15 }), /history/],
    ['Groups', ({ fixtures }) => set(fixtures[0].result.score.goals, { home: 3 }), /report of match 1/],
    ['Groups', ({ fixtures }) => change(fixtures[1].result, 'between', turned), /between other entrants/],
    [
      'Groups',
      ({ entrants }) => set(entrants[0], { adjustments: [{ stage: 0, points: -9, reason: '' }] }),
      /Stage 2 has other/,
    ],
    ['Groups', ({ fixtures }) => fixtures.pop(), /fixtures of stage 2/],
    ['Groups', ({ setup }) => set(setup, { name: 'A\u0000' }), /control character/],
    ['Groups', ({ setup }) => set(setup.stages[0], { legs: 1e9 }), /competition.setup.stages.0/],
    [
      'Pairs',
      ({ fixtures }) => set(fixtures.find(({ result }) => result).result.score, { goals: { home: 1, away: 1 } }),
      /cannot end/,
    ],
    ['Swiss', ({ entryList }) => entryList.paid.push(99), /entry list/],
    ['Level', ({ decisions }) => decisions.pop(), /decision/],
    ['League', ({ fixtures }) => set(fixtures[0], { date: '2030-02-31' }), /a date, a time or a venue/],
    ['League', (_, { players }) => set(players[0], { name: 'x'.repeat(81) }), /of player 1/],
  ];
  for (const [name, edit, cause] of edits) {
    const file = edited(competitions[name].later, (content) => edit(content.competition, content));
    await expect(call('handover.import', { file }), String(edit)).rejects.toThrow(cause);
  }
  expect([await call('competitions.list'), await call('players.list')]).toEqual([[], []]);
});

test.each([
  ['very many matches', `"matches":[${'{},'.repeat(20_000)}{}]`],
  ['a match of millions of parts', `"matches":[[${'0,'.repeat(2_000_000)}0]]`],
  ['millions of parts elsewhere', `"players":[${'0,'.repeat(2_000_000)}0]`],
  ['lists within lists', `"club":${'['.repeat(99)}${']'.repeat(99)}`],
  ['an endless text', `"club":"${'\\"'.repeat(600_000)}"`],
])('a hand-over file with %s is refused before it is parsed', async (_, part) => {
  const bytes = gzipSync(`{"kind":"tipp-club competition","format":2,${part},not JSON}`);
  const { call } = await testClub();
  await expect(call('handover.preview', { file: { name: '', bytes } })).rejects.toMatchObject({
    code: 'handover-too-large',
  });
});

test('a hand-over file comes in however its JSON is laid out, and whatever its texts hold', async () => {
  const owner = await organise(['A "matches": [', 'B\\'], { name: 'matches' });
  await owner.playOut();
  const file = await owner.ask('handover.export');
  const { matches, ...rest } = contentOf(file);
  const { call } = await testClub();
  const bytes = gzipSync(JSON.stringify({ matches, ...rest }, null, 2));
  expect(await call('handover.import', { file: { ...file, bytes } })).toMatchObject({
    name: 'matches',
    results: matches.length,
  });
});

test('a file in which two entrants have become one person here enters that person once', async () => {
  const owner = await organise(letters(3));
  const club = await testClub();
  const { competitionId } = await club.call('handover.import', { file: await owner.ask('handover.export') });
  const deputy = await organise([], { id: competitionId }, club);
  await deputy.add(['D']);
  const [keepId, mergeId] = await owner.ids(['A', 'B']);
  await owner.call('players.merge', { keepId, mergeId, agreed: 'all' });
  const request = { file: await deputy.ask('handover.export'), agreed: 'all' };
  await owner.call('handover.import', { ...request, conflicts: 'file' });
  expect((await owner.get()).entrants.map(({ name }) => name)).toEqual(['A', 'C', 'D']);
});

test('a result that is entered while a large hand-over is being read is kept', async () => {
  const owner = await organise(letters(6));
  const club = await testClub();
  const { competitionId } = await club.call('handover.import', { file: await owner.ask('handover.export') });
  const deputy = await organise([], { id: competitionId }, club);
  await playOnScreen(deputy.call, await deputy.between('A', 'B'));
  const { name, bytes } = await deputy.ask('handover.export');
  // Packed without compression, it is large enough to be read on a thread.
  const file = { name, bytes: gzipSync(JSON.stringify(contentOf({ bytes }), null, 2), { level: 0 }) };
  const takingIn = owner.call('handover.import', { file });
  await owner.play('C 3:1 D');
  expect(await takingIn).toMatchObject({ results: 1, conflicts: [] });
  expect(await owner.get()).toMatchObject({ played: 2 });
  expect(owner.events.at(-1)).toEqual({ type: 'changed', call: 'handover.import' });
});

describe('a backup', () => {
  test('that lacks something or contradicts itself is refused with its cause, and the club stays', async () => {
    const { call } = await variedClub();
    const { bytes: sound } = await call('safety.backUp');
    const before = await call('competitions.list');
    for (const [sql, cause] of [
      ['DROP TABLE fouls', /“fouls” is missing/],
      ['DROP INDEX winners', /“winners” is missing/],
      ['ALTER TABLE seasons DROP COLUMN best_of', /“seasons” is missing/],
      ['CREATE TRIGGER stranger AFTER INSERT ON matches BEGIN DELETE FROM fouls; END', /“stranger”/],
      ['CREATE VIEW window AS SELECT 1', /“window”/],
      ['DELETE FROM club_details', /club_details/],
      ['DELETE FROM players WHERE id = 2', /“players” that is missing/],
      ["DELETE FROM sqlite_sequence WHERE name = 'matches'", /matches.id/],
      [
        "DELETE FROM fixtures WHERE id = (SELECT max(id) FROM fixtures WHERE competition_id = 3 AND NOT instr(facts, 'result') AND facts ->> 'away')",
        /“Swiss”/,
      ],
      ['DELETE FROM goals WHERE position = 1', /report of match/],
      ["UPDATE competitions SET setup = '{}' WHERE id = 2", /“#2”: Its stored data cannot be read/],
      ["UPDATE settings SET fields = '{'", /settings.fields/],
      ["UPDATE changes SET patch = '{}' WHERE patch NOT NULL", /history/],
      ["UPDATE goals SET replay = x'00'", /goals.replay/],
      ['UPDATE matches SET home_goals = 9 WHERE id = 1', /“League”: Fixture 1 has another score/],
      ['UPDATE matches SET counts = 1', /result of no fixture/],
      ['UPDATE players SET erased = 1 WHERE id = 2', /players.erased/],
      ['UPDATE club_details SET site_findable = 2', /site_findable/],
    ]) {
      const bytes = editedBackup(sound, (db) => db.exec(sql));
      await expect(call('safety.restore', { bytes }), sql).rejects.toThrow(cause);
    }
    expect(await call('competitions.list')).toEqual(before);
  });

  test('with one damaged competition gives the rest of the club to whoever asks again', async () => {
    const { call } = await variedClub();
    const sql = "UPDATE competitions SET setup = '{}' WHERE id = 2";
    const bytes = editedBackup((await call('safety.backUp')).bytes, (db) => db.exec(sql));
    await erase({ call }, 'B');
    await expect(call('safety.restore', { bytes })).rejects.toMatchObject({ code: 'backup-partly-damaged' });
    await call('safety.restore', { bytes, withDamaged: true });
    const list = await call('competitions.list');
    expect([list.length, list.flatMap(({ id, damage }) => (damage ? id : []))]).toEqual([7, [2]]);
    await surveyClub(call, createRandom(1));
  });

  test('has what is only derived worked out afresh', async () => {
    const { call, playOut, ids } = await organise(letters(3));
    await playOut();
    const before = [await call('competitions.list'), await ids(['A'])];
    const sql =
      "UPDATE competitions SET status = 'x', played = 0; UPDATE entrants SET place = 1; UPDATE players SET name_key = id";
    await call('safety.restore', { bytes: editedBackup((await call('safety.backUp')).bytes, (db) => db.exec(sql)) });
    expect([await call('competitions.list'), await ids(['A'])]).toEqual(before);
  });
});

test.each([
  "UPDATE competitions SET setup = '{}' WHERE id = @id",
  "UPDATE competitions SET draws = '[', clock = '[' WHERE id = @id",
  "UPDATE fixtures SET facts = 'lost' WHERE competition_id = @id",
  "UPDATE fixtures SET facts = json_set(facts, '$.result.at', 9e15) WHERE competition_id = @id AND facts -> 'result' NOT NULL",
  "UPDATE changes SET fact = '{}', patch = '{\"entrants\":[{}]}' WHERE competition_id = @id",
])('one damaged competition leaves the rest of the club working, and can be deleted: %s', async (sql) => {
  const { club, folder, competitions } = await variedClub();
  const damaged = ['League', 'Groups', 'Level'].map((name) => competitions[name].id);
  for (const id of damaged) club.write((db) => db.prepare(sql).run({ id }));
  club.close();
  const { call } = await testClub({ folder, clock: () => Date.UTC(2030, 0, 10, 19) });
  const list = await call('competitions.list');
  expect(list.flatMap(({ id, damage }) => (damage ? id : [])).sort()).toEqual(damaged);
  await surveyClub(call, createRandom(1));
  await (await organise([], competitions.Evening, { call })).playOpen();
  const [{ id: keepId }, { id: mergeId }] = await call('players.ensure', { people: ['Newcomer', 'A'] });
  await call('players.merge', { keepId, mergeId, agreed: 'all' });
  for (const id of damaged) await call('competitions.delete', { id });
  await call('safety.restore', { bytes: (await call('safety.backUp')).bytes });
  expect(await call('competitions.list')).toHaveLength(4);
});
