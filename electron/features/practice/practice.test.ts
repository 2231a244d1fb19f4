import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchFolder, testClub } from '../../testing/test-club.ts';

const DAY = '2030-01-10';

async function clubWith(...names) {
  const club = await testClub();
  const { call } = club;
  const ids = (await call('players.ensure', { people: names })).map(({ id }) => id);
  const puzzles = (playerId, day = DAY) => call('practice.puzzles', { playerId, day });
  async function play(playerId, outcome, day = null, key = crypto.randomUUID()) {
    const { next, daily } = await puzzles(playerId, day ?? DAY);
    return call('practice.try', { playerId, key, puzzle: (day ? daily : next).puzzle, day, outcome });
  }
  return {
    ...club,
    ids,
    puzzles,
    play,
    score: (playerId, score) => call('practice.score', { playerId, drill: 'lob', score }),
    lobs: async (playerId) => (await call('practice.drills', { playerId })).lob,
    choose: (playerId) => call('settings.change', { section: 'learn', fields: { playerId } }),
  };
}

test('drills, the rating and the streak are each player’s own, and guests share theirs', async () => {
  const { ids, score, lobs, play, puzzles } = await clubWith('Anna', 'Ben');
  const [anna, ben] = ids;
  await Promise.all([score(anna, 7), score(null, 2), score(anna, 4), play(anna, 'solved'), play(null, 'solved', DAY)]);
  expect(await Promise.all([anna, ben, null].map(lobs))).toEqual([
    { best: 7, latest: [7, 4] },
    undefined,
    { best: 2, latest: [2] },
  ]);
  const records = await Promise.all([anna, ben, null].map((id) => puzzles(id)));
  expect(records.map(({ solved, streak }) => [solved, streak])).toEqual([
    [1, 0],
    [0, 0],
    [0, 1],
  ]);
});

test('a try is a miss from the strike on, and a success once, in whichever order that is told', async () => {
  const { call, puzzles } = await clubWith();
  const fresh = await puzzles(null);
  const tell = (key, outcome) =>
    call('practice.try', { playerId: null, key, puzzle: fresh.next.puzzle, day: null, outcome });
  for (const key of ['a', 'a', 'b']) await tell(key, 'missed');
  expect(await puzzles(null)).toMatchObject({ next: { puzzle: fresh.next.puzzle, misses: 2 }, played: 0 });
  expect((await puzzles(null)).rating).toBeLessThan(fresh.rating);
  for (const outcome of ['missed', 'solved', 'solved', 'missed']) await tell('c', outcome);
  const solved = await puzzles(null);
  expect(solved).toMatchObject({ played: 1, solved: 1 });
  expect(await tell('another-window', 'solved')).toEqual({ isCounted: false });
  expect(await puzzles(null)).toEqual(solved);
});

test('a day’s puzzle counts for that day after midnight too, but not once its solution has been seen', async () => {
  const { play, puzzles } = await clubWith();
  await play(null, 'solved', DAY);
  await play(null, 'given-up', '2030-01-11');
  expect(await play(null, 'solved', '2030-01-11')).toEqual({ isCounted: false });
  expect(await puzzles(null, '2030-01-11')).toMatchObject({ streak: 1, daily: { end: 'failed' } });
});

test('a merge joins scores and streaks, and the one who stays practises on', async () => {
  const { call, ids, score, lobs, play, puzzles, choose } = await clubWith('Anna', 'Anne');
  const [keepId, mergeId] = ids;
  await score(mergeId, 9);
  await score(keepId, 3);
  await play(mergeId, 'solved', '2030-01-09');
  await play(keepId, 'given-up', DAY);
  await play(mergeId, 'solved', DAY);
  await choose(mergeId);
  await call('players.merge', { keepId, mergeId });
  expect(await lobs(keepId)).toEqual({ best: 9, latest: [9, 3] });
  expect(await puzzles(keepId)).toMatchObject({ streak: 2, daily: { end: 'solved' } });
  expect(await call('practice.learner')).toMatchObject({ id: keepId });
});

test('an erased player’s practice is gone, also after a restore, and never becomes the guests’', async () => {
  const { call, club, ids, score, lobs, play, choose } = await clubWith('Anna Berg', 'Ben Kurz');
  const [anna, ben] = ids;
  await call('careers.start', { name: 'Anna Berg' });
  for (const id of ids) await Promise.all([score(id, 5), play(id, 'solved')]);
  await choose(anna);
  const { bytes } = await call('safety.backUp');
  await call('players.delete', { id: anna });
  const owners = () =>
    club.read((db) =>
      db.prepare('SELECT player_id FROM drill_scores UNION SELECT player_id FROM puzzle_tries').pluck().all(),
    );
  expect([owners(), await call('practice.learner')]).toEqual([[ben], null]);
  await expect(score(anna, 1)).rejects.toMatchObject({ code: expect.stringMatching(/erased|unknown-player/) });
  await call('safety.restore', { bytes });
  expect([owners(), await call('practice.learner'), await lobs(ben)]).toEqual([[ben], null, { best: 5, latest: [5] }]);
});

test('a deleted career takes its own player’s practice with it, and leaves a member’s', async () => {
  const { call, score, lobs } = await clubWith('Anna');
  for (const name of ['Anna', 'Zoe']) await call('careers.start', { name });
  const careers = (await call('careers.list')).sort((a, b) => a.id - b.id);
  for (const { id, player } of careers) {
    await score(player.id, 6);
    await call('careers.delete', { id });
  }
  const newcomer = await call('players.add', { name: 'Yan' });
  const left = await Promise.all([...careers.map(({ player }) => player.id), newcomer.id, null].map(lobs));
  expect(left).toEqual([{ best: 6, latest: [6] }, undefined, undefined, undefined]);
});

test('the scores that an earlier release kept for the computer are the guests’', async () => {
  const folder = scratchFolder();
  const sample = join(import.meta.dirname, '../../../db/migrations/samples/format-7.tippclub.gz');
  writeFileSync(join(folder, 'club.sqlite'), gunzipSync(readFileSync(sample)));
  const full = Array.from({ length: 20 }, (_, index) => index % 7);
  const learn = { lesson: 'finished', best: { lob: 9, chip: 4, corner: 2 }, history: { lob: full, chip: [4, 0, 3] } };
  const earlier = new Database(join(folder, 'club.sqlite'));
  earlier.prepare("INSERT OR REPLACE INTO settings VALUES ('learn', ?)").run(JSON.stringify(learn));
  earlier.close();
  const { call } = await testClub({ folder });
  expect(await call('practice.drills', { playerId: null })).toEqual({
    lob: { best: 9, latest: full },
    chip: { best: 4, latest: [4, 0, 3] },
    corner: { best: 2, latest: [2] },
  });
  expect((await call('settings.get')).learn.lesson).toBe('finished');
});
