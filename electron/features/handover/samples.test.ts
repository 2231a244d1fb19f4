import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openReplay } from '../../../core/game/match/replay.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

/** Written by the release that had this format, and never made again. The second is a later version of the first. */
const sample = (version, format = 1) => {
  const name = `format-${format}-${version}.tippevent`;
  return { name, bytes: new Uint8Array(readFileSync(join(import.meta.dirname, 'samples', name))) };
};

async function takenIn(...versions) {
  const club = await testClub();
  for (const version of versions) await club.call('handover.import', { file: sample(version) });
  const [{ id }] = await club.call('competitions.list');
  return organise([], { id }, club);
}

test('a hand-over file of format 1 opens with its people, and with the report of its match on screen', async () => {
  const { call, fixtures, get } = await takenIn('first');
  expect(await get()).toMatchObject({ name: 'Winter cup', date: '2026-12-05', played: 2 });
  expect(await call('players.list')).toContainEqual(
    expect.objectContaining({ name: 'Łukasz', club: 'Kraków', ranking: 12 }),
  );
  const [{ matchId }] = await fixtures();
  const { score, fouls, details } = await call('matches.get', { matchId });
  expect([score.goals, fouls.length, details.goals.length]).toEqual([{ home: 10, away: 1 }, 5, 11]);
  expect(await call('matches.kicks', { matchId })).toHaveLength(140);
  const replay = openReplay((await call('matches.moments', { matchId }))[10].replay);
  expect(Math.abs(replay.posesAt(replay.goalAt).ball.position.x)).toBeGreaterThan(50);
});

test.each([[['second']], [['first', 'second']]])('files of format 1 give the finished cup: %j', async (versions) => {
  const { fixtures, table, places } = await takenIn(...versions);
  expect((await fixtures()).map(({ scoreText }) => inEnglish(scoreText)).join()).toBe(
    '10:1,2:2,walkover,3:1,4:1,5:1,6:1',
  );
  expect((await table()).map(({ points }) => points)).toEqual([4, 4, 2, 1]);
  expect(await places()).toBe('1Anna 2Дмитрий 3Zoë 4Łukasz');
});

/** Two versions of each kind of competition in format 2, and the results that its release exported after taking both in. */
const FORMAT_2 = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, 'samples', 'format-2.json.gz'))));

test.each(FORMAT_2)('files of format 2 give the results that they gave then: $name', async ({ files, results }) => {
  const { call } = await testClub();
  for (const content of files)
    await call('handover.import', { file: { name: 'Sample.tippevent', bytes: Buffer.from(content, 'base64') } });
  const [{ id, damage }] = await call('competitions.list');
  const request = { subject: { kind: 'competition', id }, sheet: 'results', format: 'csv', language: 'en' };
  // That release gave a played match the date of its round, even one in the future.
  const undated = (csv) => csv.replace(/,(\d{4}-\d\d-\d\d)?,(\d\d:\d\d)?,(Hall)?,/g, ',');
  const exported = Buffer.from((await call('files.export', request)).bytes).toString();
  expect([damage, undated(exported)]).toEqual([null, undated(results)]);
});

test('a file of format 4 is played by the book, and a later one leaves the match settings that were chosen here', async () => {
  const { call } = await testClub();
  const takeIn = (version) => call('handover.import', { file: sample(version, 4) });
  const { competitionId: id } = await takeIn('first');
  const setup = async () => (await call('competitions.get', { id })).setup;
  expect(await setup()).toMatchObject({ ruleSet: 'tournament', matchSettings: { halfSeconds: 300 } });
  await call('competitions.update', { id, matchSettings: { halfSeconds: 120 } });
  expect(await takeIn('second')).toMatchObject({ results: 1, conflicts: [] });
  expect((await setup()).matchSettings.halfSeconds).toBe(120);
});
