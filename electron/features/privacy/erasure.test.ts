import { expect, test } from 'vitest';
import { createMatch } from '../../../core/game/match/match.ts';
import { createWorld, loadPhysics } from '../../../core/game/table/world.ts';
import { insertSent } from '../../../db/phones/sent-results.ts';
import { organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';
import {
  backUp,
  csv,
  erase,
  exported,
  finds,
  handOver,
  idOf,
  leaveOut,
  publicOutputs,
  storedBytes,
} from './testing/outputs.ts';
import { HIM, HIS_NAMES, plantedClub } from './testing/planted-club.ts';

const NAMES = ['Zelda', 'Yann', 'Anna', 'Bernd'];
const names = async ({ call }) => (await call('players.list')).map(({ name }) => name);

/** The places that only a match on screen, a phone or a choice of columns fills. */
async function plantRecords({ call, club, id, league, folder }) {
  await loadPhysics();
  const snapshot = createMatch({ world: createWorld(), seed: 1, settings: {} }).snapshot();
  const side = (playerId, name) => ({ playerId, name, kit: 'red', computer: null, device: 'pointer' });
  const sides = { home: side(id, HIM), away: side(null, 'Guest') };
  await call('matches.save', {
    opening: 'only-window',
    lineUp: { key: 'half-played', fixtureId: null, sides },
    snapshot,
  });
  await call('site.publish', { folder: `${folder}/${HIM}`, language: 'en', remember: true });
  const file = { name: 'list.csv', bytes: new TextEncoder().encode(`Name,${HIM}\nAnna,x`) };
  await call('files.import', { file, columns: { name: 1 } });
  await call('careers.start', { name: HIM, language: 'en' });
  const sender = { kind: 'desk', name: `${HIM}’s laptop` };
  const [fixtureId, players] = [(await league.between('Anna', 'Bernd')).id, { home: [1], away: [4] }];
  const score = { goals: { home: 1, away: 0 }, decider: 'regular-time', shootOut: null };
  club.write((db) => {
    insertSent(db, { id: 1, competitionId: league.id }, 'sent', 'dismissed', {
      at: 0,
      sender,
      fixtureId,
      players,
      score,
      fouls: [],
    });
    db.prepare(
      "INSERT INTO laptop.rights SELECT 1, uid, 'desk', ?, 'secret', 'seal', 0 FROM competitions WHERE id = ?",
    ).run(sender.name, league.id);
  });
}

test('an erased name is gone from every byte, and no older backup or file brings it back', {
  timeout: 120_000,
}, async () => {
  const club = await plantedClub();
  const { call, league } = club;
  await plantRecords(club);
  const deputy = await testClub();
  const { competitionId } = await handOver(club, league.id, deputy);
  await (await organise([], { id: competitionId }, deputy)).play('Anna 5:4 Gustav');
  const returned = await deputy.call('handover.export', { id: competitionId });
  const backup = await backUp(club);
  expect(await call('players.traces', { id: club.id })).toMatchObject({
    hasCareer: true,
    drawnInto: [`${HIM} League`],
    texts: expect.arrayContaining(['Quuxberg Brothers', 'Hit Zeldo', `Year of ${HIM}`]),
  });
  const isGone = async (pattern = HIS_NAMES) => expect(finds(await storedBytes(club), pattern)).toEqual([]);

  await erase(club, HIM);
  await isGone();
  expect(await call('handover.import', { file: returned })).toMatchObject({
    results: 1,
    conflicts: [],
    newPlayers: [],
  });
  await isGone();
  await call('safety.restore', backup);
  await isGone();
  await call('safety.restore', await backUp(club));
  await call('safety.restore', club.early);
  await isGone(`Formerius|Mergius|${HIM}`);
});

test('an old file of a competition that the club no longer has comes in without the erased name', async () => {
  const [owner, other] = [await testClub(), await testClub()];
  await owner.call('players.add', { name: 'Formerius' });
  const empty = await backUp(owner);
  const event = await organise(['Formerius', 'Anna', 'Mergius'], {}, owner);
  await event.play('Formerius 1:0 Anna', 'Mergius 1:0 Anna');
  await owner.call('players.merge', { keepId: 1, mergeId: await idOf(owner, 'Mergius'), agreed: 'all' });
  await owner.call('players.update', { id: 1, name: HIM });
  const theirs = await organise([], { name: 'Theirs', entrants: [HIM, 'Yann'] }, other);
  const stranger = await organise(
    [],
    { name: 'Far away', entrants: [{ name: 'Formerius', club: 'Kiel' }, 'Yann'] },
    other,
  );
  const files = [await event.ask('handover.export'), await theirs.ask('handover.export')];
  await erase(owner, HIM);
  await owner.call('safety.restore', empty);
  for (const file of files) await owner.call('handover.import', { file });
  expect(finds(await storedBytes(owner), HIS_NAMES)).toEqual([]);
  expect(await handOver(other, stranger.id, owner)).toMatchObject({ newPlayers: ['Formerius'] });
});

test('the results of several erased people stay, with tables, ratings, undo and hand-overs', async () => {
  const league = await organise(NAMES);
  await league.playOut();
  const ratings = async () =>
    (await league.call('ratings.list')).map(({ player, rating }) => `${player.name} ${rating}`);
  const [table, rated] = [await league.order(), await ratings()];
  for (const name of ['Zelda', 'Yann']) await erase(league, name);
  expect(await league.order()).toBe(table.replace('Zelda', 'N. N. 1').replace('Yann', 'N. N. 2'));
  expect([await names(league), await ratings()]).toEqual([['Anna', 'Bernd'], rated.slice(2)]);
  const deputy = await testClub();
  const there = await organise([], { id: (await handOver(league, league.id, deputy)).competitionId }, deputy);
  expect([await names(there), await there.order()]).toEqual([['Anna', 'Bernd'], await league.order()]);
  const { played } = await league.get();
  await league.ask('competitions.undo');
  expect((await league.get()).played).toBe(played - 1);
});

test('an erased player cannot be entered, found by name, edited or merged', async () => {
  const league = await organise(NAMES);
  await erase(league, 'Zelda');
  for (const [name, input] of [
    ['competitions.create', { name: 'Next', entrants: [1, 2] }],
    ['players.update', { id: 1, name: 'Zelda' }],
    ['players.merge', { keepId: 2, mergeId: 1 }],
    ['players.merge', { keepId: 1, mergeId: 2 }],
  ])
    await expect(league.call(name, input), name).rejects.toMatchObject({ code: 'player-erased' });
  expect(await league.ids(['Zelda', 'N. N. 1'])).toEqual([5, 6]);
});

test('someone who has only entered is struck from the list and leaves no byte', async () => {
  const open = await organise(NAMES, { entryTerms: {} });
  await erase(open, 'Zelda');
  expect((await open.get()).entrantCount).toBe(3);
  expect(finds(await storedBytes(open), 'Zelda')).toEqual([]);
});

test('an erased person’s entry and payment stay on the list of a finished event, without the name', async () => {
  const open = await organise(['Anna', 'Bernd', 'Carla', 'Zelda'], { entryTerms: { fee: 5 } });
  await open.ask('entries.mark', { entrantIds: [1, 2, 3], present: true });
  await open.ask('entries.mark', { entrantIds: [4], paid: true });
  await open.ask('competitions.draw');
  await open.playOut();
  await erase(open, 'Zelda');
  expect((await open.ask('competitions.entries')).rows[3]).toMatchObject({ name: 'N. N. 1', received: 5 });
  expect(finds(await storedBytes(open), 'Zelda')).toEqual([]);
});

test('other people’s names, a club and a title that only shares a surname stay as they are', async () => {
  const entrants = ['Max Winter', 'Max', 'Maxine', 'TKC Ulm', { name: 'Max Berg', club: 'TKC Ulm' }];
  const event = await organise([], { name: 'Winter cup', entrants });
  await event.playOut();
  for (const name of ['Max Winter', 'Max', 'TKC Ulm']) await erase(event, name);
  expect(await event.call('players.list')).toMatchObject([{ name: 'Max Berg', club: 'TKC Ulm' }, { name: 'Maxine' }]);
  expect((await event.get()).name).toBe('Winter cup');
});

test('two teams whose names become the same are told apart', async () => {
  const entrants = [
    { name: 'Zeldo', players: [HIM] },
    { name: 'Quuxberg', players: ['Anna'] },
  ];
  const event = await organise([], { preset: 'teams', playedBy: { kind: 'team', size: 3 }, entrants });
  await erase(event, HIM);
  expect((await event.get()).entrants.map(({ name }) => name)).toEqual(['N. N. 1', 'N. N. 1 (2)']);
  expect(await event.call('competitions.list')).toMatchObject([{ damage: null }]);
});

test('next season’s divisions go on without an erased player', async () => {
  const upper = await organise(NAMES, { name: 'First' });
  const lower = await organise(['Carla', 'Dirk', 'Emil'], { name: 'Second' }, upper);
  await lower.ask('divisions.place', { division: { above: upper.id, up: 1, down: 1 } });
  for (const league of [upper, lower]) await league.playOut();
  await erase(upper, 'Zelda');
  const [id] = await upper.ask('divisions.nextSeason');
  expect((await upper.call('competitions.get', { id })).entrants.map(({ name }) => name)).toEqual([
    'Yann',
    'Anna',
    'Bernd',
    'Carla',
  ]);
});

test('two competitions whose names become the same are told apart', async () => {
  const first = await organise(NAMES, { name: 'Zelda cup' });
  await organise(NAMES, { name: 'Selda cup' }, first);
  await first.call('players.update', { id: 1, name: 'Selda' });
  await erase(first, 'Selda');
  expect((await first.call('competitions.list')).map(({ name }) => name)).toEqual(['N. N. 1 cup (2)', 'N. N. 1 cup']);
});

test('a league’s newer file that still has the name neither brings it back nor counts a result twice', async () => {
  const club = await testClub();
  const rows = ['Zelda,Anna,4:0', 'Anna,Bernd,1:1', 'Bernd,Zelda,0:2'];
  const { competitionId: id } = await club.call('files.import', { name: 'League', file: csv('', ...rows.slice(0, 2)) });
  await erase(club, 'Zelda');
  await club.call('files.import', { name: 'League', file: csv('', ...rows) });
  const [first] = (await club.call('competitions.tables', { id }))[0].rows;
  expect(first).toMatchObject({ entrant: { name: 'N. N. 1' }, played: 2 });
  expect(finds(await storedBytes(club), 'Zelda')).toEqual([]);
});

test('erasing someone who is left out shows no more than leaving him out did', async () => {
  const cup = await organise(['Zebulon Quast', 'Anna'], { name: 'Quast cup' });
  const league = await organise(['Bernd', 'Carla'], { name: 'League' }, cup);
  await league.ask('calendar.dateRounds', { rounds: [1, 1], first: { date: '2099-01-08', venue: 'bei Zebulon' } });
  await leaveOut(cup, 'Zebulon Quast');
  await erase(cup, 'Zebulon Quast');
  expect(finds(await publicOutputs(cup), 'Zebulon|Quast')).toEqual([]);
});

test('a pair or a team that is stored as one player is left out and erased with the person it is called after', async () => {
  const event = await organise(['Zelda Quast', 'Zelda Quast / Anna Berg', 'Team Zelda Quast', 'Bernd & Carla']);
  await event.playOut();
  await leaveOut(event, 'Zelda Quast');
  expect(finds(await publicOutputs(event), 'Quast')).toEqual([]);
  const { texts } = await event.call('players.traces', { id: await idOf(event, 'Zelda Quast') });
  expect(texts).toEqual(['Zelda Quast / Anna Berg', 'Team Zelda Quast']);
  await erase(event, 'Zelda Quast');
  expect(await names(event)).toEqual(['Bernd & Carla']);
  expect(finds(await storedBytes(event), 'Quast')).toEqual([]);
});

test('deleting a second spelling or a pasted heading that never played changes nobody’s texts, even after a restore', async () => {
  const entrants = [
    { name: 'Team Jörg Müller', players: ['Jörg Müller'] },
    { name: 'Nord', players: ['Anna'] },
  ];
  const event = await organise([], {
    name: 'Herren Liga',
    preset: 'teams',
    playedBy: { kind: 'team', size: 3 },
    entrants,
  });
  const [before, backup] = [await event.get(), await backUp(event)];
  await event.ids(['Joerg Mueller', 'Herren']);
  for (const name of ['Joerg Mueller', 'Herren']) await erase(event, name);
  expect(await event.get()).toEqual(before);
  await event.call('safety.restore', backup);
  expect(await event.get()).toEqual(before);
});

test('an erased person’s entry and career come back neither with a restore nor with a deleted competition', async () => {
  const open = await organise(NAMES, { entryTerms: {} });
  await open.call('careers.start', { name: 'Zelda', language: 'en' });
  const backup = await backUp(open);
  await open.ask('competitions.delete');
  await erase(open, 'Zelda');
  await open.ask('competitions.bringBack');
  expect((await open.get()).entrantCount).toBe(3);
  await open.call('safety.restore', backup);
  expect([(await open.get()).entrantCount, await open.call('careers.list')]).toEqual([3, []]);
});

test('someone who plays at the deputy’s only after his name was erased here arrives with it', async () => {
  const time = { now: Date.UTC(2030, 0, 10) };
  const clubs = [await testClub({ clock: () => time.now++ }), await testClub({ clock: () => time.now++ })];
  const owner = await organise(['Anna', 'Bernd'], {}, clubs[0]);
  await owner.ids(['Zelda Quast']);
  const deputy = await organise([], { id: (await handOver(owner, owner.id, clubs[1])).competitionId }, clubs[1]);
  await erase(owner, 'Zelda Quast');
  await deputy.add(['Zelda Quast']);
  await deputy.playOut();
  expect(await handOver(deputy, deputy.id, owner)).toMatchObject({ newPlayers: ['Zelda Quast'] });
});

test('a report that was edited earlier names nobody who has since been left out or erased', async () => {
  const event = await organise(['Zelda Quast', 'Yann Roux', 'Anna']);
  await event.playOut();
  await leaveOut(event, 'Zelda Quast');
  await erase(event, 'Yann Roux');
  const subject = { kind: 'competition', id: event.id };
  const text = 'Zelda Quast beat Yann Roux and Anna.';
  expect(await exported(event, { subject, sheet: 'report', format: 'text', text })).toContain(
    'N. N. beat N. N. and Anna.',
  );
});
