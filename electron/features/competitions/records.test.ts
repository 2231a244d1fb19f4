import { expect, test } from 'vitest';
import { saying } from '../../../core/text/testing/saying.ts';
import { dayIn, machineZone } from '../../../core/time-zone.ts';
import { getMatch } from '../../../db/matches.ts';
import { discardedBy, letters, organise, pairOf } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

const dayOf = async (cup, one, other) => {
  const { matchId } = await cup.between(one, other);
  return dayIn(
    machineZone(),
    cup.club.read((db) => getMatch(db, matchId).playedAt),
  );
};

test('last month’s night is stamped with its day, and follows a corrected date', async () => {
  const cup = await organise(letters(4), { preset: 'club-night', date: '2029-12-05' });
  await cup.play('A 1:0 B');
  expect(await dayOf(cup, 'A', 'B')).toBe('2029-12-05');
  await cup.ask('competitions.update', { date: '2029-11-07' });
  expect(await dayOf(cup, 'A', 'B')).toBe('2029-11-07');
  await cup.ask('competitions.undo');
  expect(await dayOf(cup, 'A', 'B')).toBe('2029-12-05');
});

test('a league that runs for months is stamped as it is typed', async () => {
  const cup = await organise(letters(3), { stages: [{ kind: 'round-robin' }] });
  cup.time.now += 40 * 86_400_000;
  await cup.play('A 1:0 B');
  expect(await dayOf(cup, 'A', 'B')).toBe(dayIn(machineZone(), cup.time.now));
});

test('the history shows a player by their name of today, and says who made each change', async () => {
  const cup = await organise(letters(2), { preset: 'cup' });
  await cup.play('A 1:0 B');
  await cup.call('players.update', { id: 1, name: 'Anna' });
  expect((await cup.get()).lastChange).toMatchObject({ author: 'organiser', text: saying('Anna – B: 1:0') });
});

test('damaged stored facts are refused with a sentence, and the competition can still be deleted', async () => {
  const cup = await organise(letters(2));
  cup.club.write((db) =>
    db.exec(`UPDATE fixtures SET facts = json_set(facts, '$.round', 'one'); UPDATE competitions SET revision = 'x'`),
  );
  await expect(cup.get()).rejects.toMatchObject({ code: 'unreadable-competition' });
  await cup.ask('competitions.delete');
  expect(await cup.call('competitions.list')).toEqual([]);
});

test('a competition’s rule set is handed to its fixtures', async () => {
  const cup = await organise(letters(2));
  const ruleSet = async () =>
    (await cup.call('fixtures.get', { fixtureId: (await cup.fixtures())[0].id })).rules.ruleSet;
  expect(await ruleSet()).toBe('amateur');
  await cup.ask('competitions.update', { ruleSet: 'tournament' });
  expect(await ruleSet()).toBe('tournament');
  await cup.ask('competitions.update', { name: 'Renamed' });
  expect(await ruleSet()).toBe('tournament');
});

async function importing(text) {
  const club = await testClub({ clock: () => Date.UTC(2030, 0, 10, 12) });
  const send = (csv) =>
    club.call('files.import', {
      file: { name: 'League.csv', bytes: new TextEncoder().encode(`date,home,away,score\n${csv}`) },
    });
  await send(text);
  const [{ id }] = await club.call('competitions.list');
  return { ...club, id, send, get: () => club.call('competitions.get', { id }) };
}

test('an imported fixture is deleted after a question, with the name that only it had, and undo brings both back', async () => {
  const { call, id, get } = await importing('2029-03-01,Anna,Ben,1:0\n2029-03-08,Ben,Xaver,2:0');
  const fixtureId = (await call('competitions.fixtures', { id })).rounds[1].fixtures[0].id;
  expect(discardedBy(await call('fixtures.delete', { fixtureId })).map(pairOf)).toEqual(['Ben-Xaver']);
  await call('fixtures.delete', { fixtureId, agreed: 'all' });
  expect(await get()).toMatchObject({ entrantCount: 2, total: 1, date: '2029-03-01' });
  expect(await call('ratings.list')).toHaveLength(2);
  await call('competitions.undo', { id });
  expect(await get()).toMatchObject({ entrantCount: 3, played: 2, date: '2029-03-08' });
});

test('a drawn fixture cannot be deleted', async () => {
  const cup = await organise(letters(3));
  await expect(cup.call('fixtures.delete', { fixtureId: (await cup.fixtures())[0].id })).rejects.toMatchObject({
    code: 'drawn-fixture',
  });
});

test('an imported league’s date moves on with its last match', async () => {
  const { send, get } = await importing('2029-03-01,Anna,Ben,1:0');
  await send('2029-03-01,Anna,Ben,1:0\n2029-04-12,Ben,Anna,2:2');
  expect((await get()).date).toBe('2029-04-12');
});

test.each([
  [{ stages: [{ kind: 'round-robin', legs: 9 }] }, 'A round robin has at most 8 legs.'],
  [{ stages: [{ kind: 'round-robin', groups: 257 }] }, 'A stage has at most 256 groups.'],
  [{ stages: [{ kind: 'swiss', rounds: 41 }] }, 'at most 40 rounds.'],
  [{ stages: Array(13).fill({ kind: 'knockout' }) }, 'at most 12 stages.'],
  [{ hall: { tables: Array(513).fill('real') } }, 'at most 512 tables.'],
  [{ rules: { points: [101, 1, 0] } }, 'at most 100 points.'],
  [{ entrants: letters(2049) }, 'at most 2,048 entrants.'],
  [{ entrants: letters(700) }, 'This would come to 244,650 matches; a competition takes at most 200,000.'],
])('past a limit there is a sentence: %#', async (options, sentence) => {
  const { call } = await testClub();
  await expect(call('competitions.create', { name: 'Large', entrants: letters(2), ...options })).rejects.toThrow(
    sentence,
  );
});

test('late entries are counted by the fixtures that they really make', async () => {
  const tooMany = { code: 'too-many-matches' };
  const names = letters(700).map((name) => `Late ${name}`);
  const groups = await organise(letters(20), { stages: [{ kind: 'round-robin', groups: 10 }] });
  await expect(groups.ask('entrants.add', { entrants: names, group: 0 })).rejects.toMatchObject(tooMany);
  const { call, id } = await importing('2029-03-01,Anna,Ben,1:0');
  await expect(call('entrants.add', { id, entrants: names })).rejects.toMatchObject(tooMany);
});

test('a play-off among more than 64 is refused, and lots are not', async () => {
  const cup = await organise(letters(66), { stages: [{ kind: 'swiss', rounds: 1 }] });
  for (const { id } of await cup.fixtures())
    await cup.call('results.enter', { fixtureId: id, goals: { home: 0, away: 0 } });
  const tie = { stage: 0, entrantIds: (await cup.get()).ties[0].entrants.map(({ id }) => id) };
  await expect(cup.ask('ties.decide', { ...tie, method: 'play-off' })).rejects.toThrow(
    'at most 64 entrants, and 66 are level',
  );
  await cup.ask('ties.decide', { ...tie, method: 'lots' });
  expect((await cup.get()).winners).toHaveLength(1);
});
