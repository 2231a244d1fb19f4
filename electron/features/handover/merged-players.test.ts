import { expect, test } from 'vitest';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';
import { handedOver, results } from './testing/handed-over.ts';

test('the deputy’s draw is taken in although the owner has merged two of its players', async () => {
  const { owner, deputy, back } = await handedOver(letters(6), { stages: [{ kind: 'swiss', rounds: 3 }] });
  const [keepId, mergeId] = await owner.ids(['A', 'B']);
  await owner.call('players.merge', { keepId, mergeId, agreed: 'all' });
  await deputy.playOpen();
  await owner.call('handover.import', await back({ conflicts: 'file', agreed: 'all' }));
  const { entrants, damage } = await owner.get();
  expect([damage, entrants.filter(({ withdrawn }) => withdrawn).map(({ name }) => name)]).toEqual([null, ['B']]);
  expect((await results(owner)).filter((line) => /\d/.test(line))).toHaveLength(3);
});

test('an imported league comes back although the owner has merged two of its players', async () => {
  const [home, away] = [await testClub(), await testClub()];
  const bytes = Buffer.from('Home,Away,Score\nIlka,Nuri,3:2\nMerle,Tobi,\nNuri,Tobi,\n');
  const { competitionId: id } = await home.call('files.import', { file: { name: 'League.csv', bytes } });
  const owner = await organise([], { id }, home);
  const { competitionId } = await away.call('handover.import', { file: await owner.ask('handover.export') });
  const deputy = await organise([], { id: competitionId }, away);
  const [keepId, mergeId] = await owner.ids(['Ilka', 'Merle']);
  await owner.call('players.merge', { keepId, mergeId });
  await deputy.add(['Late']);
  await deputy.play('Merle 1:0 Tobi');
  await owner.call('handover.import', { file: await deputy.ask('handover.export'), conflicts: 'file', agreed: 'all' });
  expect((await owner.table())[0]).toMatchObject({ entrant: { name: 'Ilka' }, won: 2 });
});

test('a file in which two whom the owner has merged have met is refused with their names', async () => {
  const { owner, deputy, back } = await handedOver(letters(4), { stages: [{ kind: 'round-robin' }] });
  const [keepId, mergeId] = await owner.ids(['A', 'B']);
  await owner.call('players.merge', { keepId, mergeId });
  await deputy.play('A 1:0 B');
  await deputy.add(['E']);
  const taking = { conflicts: 'file', agreed: 'all' };
  await expect(owner.call('handover.import', await back(taking))).rejects.toThrow(/“A” and “B”|“B” and “A”/);
  await deputy.call('results.clear', { fixtureId: (await deputy.between('A', 'B')).id });
  expect(await owner.call('handover.import', await back(taking))).toMatchObject({ newPlayers: ['E'] });
});

test.each(['A', 'B'])(
  'after a merge in which %s has played, the deputy keeps that entry and its results',
  async (name) => {
    const { owner, deputy } = await handedOver(letters(4), { stages: [{ kind: 'round-robin' }] });
    const sendOn = async () => deputy.call('handover.import', { file: await owner.ask('handover.export') });
    await owner.play(`${name} 1:0 C`);
    await sendOn();
    await deputy.play(`${name} 2:0 D`);
    const [keepId, mergeId] = await owner.ids(['A', 'B']);
    await owner.call('players.merge', { keepId, mergeId });
    expect(await sendOn()).toMatchObject({ applied: true, conflicts: [] });
    expect((await deputy.table())[0]).toMatchObject({ entrant: { name }, won: 2 });
  },
);

test('the deputy’s call does not stand for a spelling that the owner has merged away', async () => {
  const options = { preset: 'open-evening', entryTerms: {}, hall: { tables: ['real', 'real'], referees: false } };
  const { owner, deputy, back } = await handedOver(letters(4), options);
  await deputy.ask('entries.mark', { entrantIds: [1, 2, 3, 4], present: true });
  await deputy.ask('competitions.draw');
  const [played, running] = await deputy.fixtures();
  await deputy.call('results.enter', { fixtureId: played.id, goals: { home: 1, away: 0 } });
  const [keepId, mergeId] = await owner.ids([played.home.name, running.home.name]);
  await owner.call('players.merge', { keepId, mergeId });
  await owner.call('handover.import', await back({ conflicts: 'file', agreed: 'all' }));
  const called = (await owner.ask('competitions.matchDay')).tables.flatMap(({ fixture }) => fixture ?? []);
  expect(called.filter(({ home, away }) => home.players.length + away.players.length < 2)).toEqual([]);
});

test.each([
  ['before play', 'A', [5, 0, 0]],
  ['before play', 'B', [5, 0, 0]],
  ['after play', 'A', [5, 0, 0, 0]],
  ['after play', 'B', [0, 5, 0, 0]],
])('after a merge %s, what %s has paid the deputy arrives', async (when, payer, received) => {
  const options = { stages: [{ kind: 'round-robin' }], entryTerms: { fee: 5 } };
  const { owner, deputy, back } = await handedOver(letters(4), options);
  if (when === 'after play') {
    await owner.ask('entries.mark', { entrantIds: [1, 2, 3, 4], present: true });
    await owner.ask('competitions.draw');
    await owner.play('A 1:0 C');
  }
  const [keepId, mergeId] = await owner.ids(['A', 'B']);
  await owner.call('players.merge', { keepId, mergeId, agreed: 'all' });
  await deputy.ask('entries.mark', { entrantIds: [payer === 'A' ? 1 : 2], paid: true });
  await owner.call('handover.import', await back());
  expect((await owner.ask('competitions.entries')).rows.map((row) => row.received)).toEqual(received);
});
