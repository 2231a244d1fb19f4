import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { appPath } from '../../paths.ts';
import { organise } from '../../testing/organiser.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';
import { backUp, erase, finds, handOver, idOf, leaveOut, leftOutNames, site, storedBytes } from './testing/outputs.ts';

const NAMES = ['Anna', 'Bernd', 'Carla', 'Zelda'];
const names = async ({ call }) => (await call('players.list')).map(({ name }) => name);

test.each([
  ['the one who stays', 'Zelda'],
  ['the one who goes', 'Selda'],
])('the wish of %s covers both spellings after a merge within one league', async (_, wisher) => {
  const league = await organise([...NAMES, 'Selda']);
  await league.play('Zelda 1:0 Anna', 'Zelda 1:0 Carla', 'Selda 2:0 Bernd');
  await leaveOut(league, wisher);
  const backup = await backUp(league);
  const [keepId, mergeId] = await league.ids(['Zelda', 'Selda']);
  await league.call('players.merge', { keepId, mergeId, agreed: 'all' });
  expect(finds(await site(league), 'elda')).toEqual([]);
  await league.call('safety.restore', backup);
  expect(await leftOutNames(league)).toEqual(['Selda', 'Zelda']);
});

test('of two whom a restore has parted, one’s wish holds when the other’s is taken back', async () => {
  const league = await organise([...NAMES, 'Selda']);
  const backup = await backUp(league);
  const [keepId, mergeId] = await league.ids(['Zelda', 'Selda']);
  await league.call('players.merge', { keepId, mergeId, agreed: 'all' });
  await leaveOut(league, 'Zelda');
  await league.call('safety.restore', backup);
  await league.call('site.leaveOut', { kind: 'players', id: mergeId, isLeftOut: false });
  await league.call('safety.restore', backup);
  expect(await leftOutNames(league)).toEqual(['Zelda']);
});

describe('a restore', () => {
  test('keeps the wishes when the club’s own file is destroyed', async () => {
    const league = await organise(NAMES);
    const backup = await backUp(league);
    await leaveOut(league, 'Zelda');
    await erase(league, 'Carla');
    await league.ask('site.leaveOut', { kind: 'competitions', isLeftOut: true });
    league.club.close();
    writeFileSync(join(league.folder, 'club.sqlite'), 'no database'.repeat(1_000));
    const club = await testClub({ folder: league.folder });
    await club.call('safety.restore', backup);
    expect(await names(club)).toEqual(['Anna', 'Bernd', 'Zelda']);
    expect((await club.call('site.get')).leftOut).toEqual({ players: [4], competitions: [league.id] });
  });

  test('does not bring back a wish that was taken back', async () => {
    const league = await organise(NAMES);
    const backup = await backUp(league);
    for (const isLeftOut of [true, false]) {
      await leaveOut(league, 'Zelda', isLeftOut);
      await league.ask('site.leaveOut', { kind: 'competitions', isLeftOut });
    }
    await league.call('safety.restore', backup);
    expect((await league.call('site.get')).leftOut).toEqual({ players: [], competitions: [] });
  });

  test('of another club touches nobody, though ids, names, results and times are all the same', async () => {
    const [ours, theirs] = [await organise(NAMES), await organise(NAMES)];
    for (const league of [ours, theirs]) await league.playOut();
    await leaveOut(ours, 'Anna');
    await erase(ours, 'Zelda');
    await ours.ask('site.leaveOut', { kind: 'competitions', isLeftOut: true });
    await ours.call('safety.restore', await backUp(theirs));
    expect(await names(ours)).toEqual(NAMES);
    expect((await ours.call('site.get')).leftOut).toEqual({ players: [], competitions: [] });
  });

  test('spares whoever had the erased person’s id, or has his name since', async () => {
    const league = await organise(NAMES.slice(0, 3));
    const first = await backUp(league);
    await league.ids(['Yann']);
    const withYann = await backUp(league);
    await league.call('safety.restore', first);
    await league.ids(['Zelda']);
    await erase(league, 'Zelda');
    await league.ids(['Zelda']);
    await league.call('safety.restore', await backUp(league));
    expect(await names(league)).toContain('Zelda');
    await league.call('safety.restore', withYann);
    expect(await names(league)).toContain('Yann');
  });

  test('from before someone joined leaves him out again when he is typed anew', async () => {
    const league = await organise(NAMES.slice(0, 3));
    const backup = await backUp(league);
    await league.add(['Zelda']);
    await leaveOut(league, 'Zelda');
    await league.call('safety.restore', backup);
    await league.add(['Yann', 'zelda']);
    expect(await leftOutNames(league)).toEqual(['zelda']);
  });

  test('that is taken back keeps the wishes of people who got other ids in between', async () => {
    const league = await organise(NAMES.slice(0, 2));
    const earlier = await backUp(league);
    await league.add(['Carla', 'Zelda']);
    const later = await backUp(league);
    await league.call('safety.restore', earlier);
    await league.add(['Yann', 'Carla', 'Zelda']);
    await leaveOut(league, 'Carla');
    await erase(league, 'Zelda');
    await league.call('safety.restore', later);
    expect([await names(league), await leftOutNames(league)]).toEqual([['Anna', 'Bernd', 'Carla'], ['Carla']]);
  });

  test('spares someone who had the erased name before he was renamed', async () => {
    const league = await organise(NAMES);
    const backup = await backUp(league);
    await league.call('players.update', { id: await idOf(league, 'Zelda'), name: 'Zelda Quast' });
    await league.ids(['Zelda']);
    await erase(league, 'Zelda');
    await league.call('safety.restore', backup);
    expect(await names(league)).toEqual(NAMES);
  });

  test.each([1, 2])('of format %i, from before a renaming, keeps the wishes too', async (format) => {
    const bytes = gunzipSync(readFileSync(appPath('db', 'migrations', 'samples', `format-${format}.tippclub.gz`)));
    const folder = scratchFolder();
    writeFileSync(join(folder, 'club.sqlite'), bytes);
    const club = await testClub({ folder });
    const [gone, hidden] = (await club.call('ratings.list')).map(({ player }) => player);
    const [{ id }] = await club.call('competitions.list');
    for (const player of [gone, hidden]) await club.call('players.update', { id: player.id, name: `New ${player.id}` });
    await club.call('players.delete', { id: gone.id });
    await club.call('site.leaveOut', { kind: 'players', id: hidden.id, isLeftOut: true });
    await club.call('site.leaveOut', { kind: 'competitions', id, isLeftOut: true });
    const count = (await names(club)).length;
    await club.call('safety.restore', { bytes: new Uint8Array(bytes) });
    expect((await club.call('site.get')).leftOut).toEqual({ players: [hidden.id], competitions: [id] });
    expect(await names(club)).toHaveLength(count);
    expect(finds(await storedBytes(club), gone.name.replace(' (sample)', ''))).toEqual([]);
  });

  test('keeps a wish that the laptop first met when it opened the club', async () => {
    const league = await organise(NAMES);
    const before = await backUp(league);
    await leaveOut(league, 'Zelda');
    await erase(league, 'Carla');
    const folder = scratchFolder();
    writeFileSync(join(folder, 'club.sqlite'), gunzipSync((await backUp(league)).bytes));
    const club = await testClub({ folder });
    await club.call('safety.restore', before);
    expect([await names(club), await leftOutNames(club)]).toEqual([['Anna', 'Bernd', 'Zelda'], ['Zelda']]);
  });
});

describe('a hand-over', () => {
  test('brings a wish to a member of the other club, and takes one back that was made there', async () => {
    const owner = await organise(NAMES);
    const deputy = await organise(['Zelda', 'Yann'], { name: 'Own' });
    await leaveOut(owner, 'Zelda');
    const { competitionId } = await handOver(owner, owner.id, deputy);
    expect(finds(await site(deputy), 'Zelda')).toEqual([]);
    await leaveOut(deputy, 'Bernd');
    expect(await handOver(deputy, competitionId, owner)).toMatchObject({ hasChanges: true });
    expect(await leftOutNames(owner)).toEqual(['Bernd', 'Zelda']);
  });

  test('between two clubs without names makes strangers guests', async () => {
    const [owner, deputy] = [await organise(NAMES), await testClub()];
    await deputy.call('players.add', { name: 'Anna' });
    await handOver(owner, owner.id, deputy);
    expect((await deputy.call('players.list')).map(({ guest }) => guest)).toEqual([false, true, true, true]);
  });

  test('keeps two of one name apart where the other club knows one of them', async () => {
    const [owner, deputy] = [await testClub(), await testClub()];
    await owner.call('club.update', { name: 'South' });
    const event = await organise([], { entrants: ['Anna', { name: 'Anna', club: 'North' }] }, owner);
    await deputy.call('players.add', { name: 'Anna', club: 'North' });
    await handOver(owner, event.id, deputy);
    expect(await names(deputy)).toEqual(['Anna (North)', 'Anna (South)']);
  });

  test('only leaves out someone whom the other club has erased', async () => {
    const [owner, deputy] = [await organise(NAMES), await testClub()];
    const { competitionId } = await handOver(owner, owner.id, deputy);
    await erase(deputy, 'Zelda');
    await handOver(deputy, competitionId, owner);
    expect(await leftOutNames(owner)).toEqual(['Zelda']);
  });

  test('says that someone who has gone from the entry list is erased', async () => {
    const [owner, deputy] = [await organise(NAMES, { entryTerms: {} }), await testClub()];
    await handOver(owner, owner.id, deputy);
    await erase(owner, 'Zelda');
    expect(await handOver(owner, owner.id, deputy)).toMatchObject({ newlyHidden: ['Zelda'] });
  });

  test('leaves someone out whom the other club knows by a former name', async () => {
    const [owner, deputy] = [await organise(NAMES), await organise(['Zelda', 'Yann'], { name: 'Own' })];
    await owner.call('players.update', { id: await idOf(owner, 'Zelda'), name: 'Zelda Quast' });
    await leaveOut(owner, 'Zelda Quast');
    await handOver(owner, owner.id, deputy);
    expect(finds(await site(deputy), 'Zelda')).toEqual([]);
  });

  test('comes back after each club has erased someone whom a team was called after', async () => {
    const entrants = ['Zelda', 'Yann'].map((name) => ({ name: `Team ${name}`, players: [name] }));
    const [owner, deputy] = [
      await organise([], { preset: 'teams', playedBy: { kind: 'team', size: 3 }, entrants }),
      await testClub(),
    ];
    const { competitionId } = await handOver(owner, owner.id, deputy);
    await erase(owner, 'Zelda');
    await erase(deputy, 'Yann');
    await handOver(deputy, competitionId, owner);
    expect((await owner.get()).entrants.map(({ name }) => name).sort()).toEqual(['Team N. N. 1', 'Team N. N. 1 (2)']);
  });

  test('that is only previewed leaves no wish behind', async () => {
    const [owner, deputy] = [await organise(NAMES), await organise(['Zelda', 'Yann'], { name: 'Own' })];
    await leaveOut(owner, 'Zelda');
    await deputy.call('handover.preview', { file: await owner.ask('handover.export') });
    await deputy.call('safety.restore', await backUp(deputy));
    expect(await site(deputy)).toHaveProperty([`member-${await idOf(deputy, 'Zelda')}.html`]);
  });
});

test('the public sees no number for someone erased who was merged from several spellings', async () => {
  const league = await organise(['Zelda', 'Selda', 'Celda', 'Yann'], { stages: [{ kind: 'round-robin' }] });
  await league.play('Zelda 1:0 Yann');
  const [keepId, ...others] = await league.ids(['Zelda', 'Selda', 'Celda']);
  for (const mergeId of others) await league.call('players.merge', { keepId, mergeId });
  await erase(league, 'Zelda');
  expect(finds(await site(league), 'N. N. 1')).toEqual([]);
});
