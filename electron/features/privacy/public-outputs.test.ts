import { expect, test } from 'vitest';
import { letters, organise } from '../../testing/organiser.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';
import { backUp, erase, exported, finds, handOver, idOf, leaveOut, publicOutputs, site } from './testing/outputs.ts';
import { HIM, HIS_NAMES, plantedClub } from './testing/planted-club.ts';

const PRIVATE = `${HIS_NAMES}|Erasius|Waitius|Entrius|Heldius|Careerius|Secretius|Loungius`;

/** Adds a unique name in each of the other private places. */
async function plantOthers(club) {
  const { call } = club;
  await (await organise(['Erasius', 'Anna'], { name: 'Duel' }, club)).playOut();
  const open = await organise(['Anna', 'Bernd', 'Waitius'], { name: 'Open', entryTerms: { places: 2 } }, club);
  await open.ask('entries.mark', { entrantIds: [1, 2, 3], present: true });
  await open.ask('competitions.draw');
  await organise(['Entrius', 'Anna'], { name: 'Next open', entryTerms: {} }, club);
  const held = await organise(['Heldius', 'Anna', 'Bernd'], { name: 'Tonight', holdDraws: true }, club);
  await held.ask('calendar.dateRounds', { rounds: [1, 3], first: { date: '2098-01-01' } });
  await call('careers.start', { name: 'Careerius', language: 'en' });
  const secret = await organise(['Loungius', 'Anna'], { name: 'Secretius cup' }, club);
  await secret.playOut();
  await call('seasons.addEvent', { id: club.season.id, competitionId: secret.id });
  return secret.id;
}

test('no private name is in any public output, after merges, restores and hand-overs', {
  timeout: 120_000,
}, async () => {
  const club = await plantedClub();
  const secretId = await plantOthers(club);
  const before = await publicOutputs(club);
  for (const name of ['Zeldo', 'Quuxberg Brothers', 'Formerius', 'Mergius', 'Erasius', 'Secretius', 'Loungius'])
    expect(finds(before, name), name).not.toEqual([]);
  const deputy = await testClub();
  const ids = (await club.call('competitions.list')).map(({ id }) => id);
  for (const id of ids) await handOver(club, id, deputy);
  const backup = await backUp(club);

  await leaveOut(club, HIM);
  await erase(club, 'Erasius');
  await club.call('site.leaveOut', { kind: 'competitions', id: secretId, isLeftOut: true });
  const check = async (where, names = PRIVATE) => {
    const outputs = await publicOutputs(where);
    expect(finds(outputs, names)).toEqual([]);
    for (const name of ['Anna', 'Gustav', 'N\\. N\\.', 'cellar', 'Hit '])
      expect(finds(outputs, name), name).not.toEqual([]);
    return outputs;
  };
  const outputs = await check(club);
  expect(outputs[`competition ${club.cup.id} report.text`]).toContain('N. N. wins Spring cup');
  expect(JSON.parse(outputs.dialog).map(({ name }) => name)).toEqual([
    'Anna',
    'Bernd',
    'Carla',
    'Dirk',
    'Emil',
    'Gustav',
  ]);

  await club.call('safety.restore', backup);
  await check(club);
  for (const id of ids) await handOver(club, id, deputy);
  await check(deputy);
  for (const { id } of await deputy.call('competitions.list')) await handOver(deputy, id, club);
  await check(club);
  const otherLaptop = await testClub();
  await otherLaptop.call('safety.restore', await backUp(club));
  await otherLaptop.call('safety.restore', club.early);
  // At that time he had other names, and today's stood in texts as that of a stranger.
  await check(otherLaptop, 'Formerius|Mergius');
});

test('the hall and the organiser’s own exports still name whoever is left out', async () => {
  const night = await organise(['Zelda', 'Anna'], { hall: { tables: ['real'] } });
  await leaveOut(night, 'Zelda');
  const subject = { kind: 'competition', id: night.id };
  expect(JSON.stringify((await night.ask('hall.live')).playing)).toContain('Zelda');
  for (const format of ['csv', 'json', 'text']) expect(await exported(night, { subject, format })).toContain('Zelda');
  for (const request of [{ subject, sheet: 'entrants' }, { subject: { kind: 'players' } }]) {
    expect(await exported(night, { ...request, format: 'csv' })).toContain('Zelda');
    expect(await exported(night, { ...request, format: 'html' })).toMatch(/^(?!.*Zelda).*Anna/s);
  }
});

test.each([
  ['a later stage', { preset: 'club-night' }, 8, /Round 1/, /Semi-final|Final/],
  ['a Swiss round', { stages: [{ kind: 'swiss', rounds: 3 }] }, 7, /Round 1/, /Round 2/],
])('%s that is held shows only once it is released', async (_, options, count, earlier, held) => {
  const event = await organise(letters(count), { ...options, holdDraws: true });
  const results = async () => (await site(event))['competition-1.html']?.split('id="results"')[1] ?? '';
  expect((await site(event))['index.html']).toContain('The draw is to come');
  await event.ask('draws.release', { stage: 0 });
  while (!(await event.get()).stages.some((stage) => stage.held)) await event.playOpen();
  expect(await results()).toMatch(earlier);
  expect(await results()).not.toMatch(held);
  expect(JSON.stringify((await event.ask('hall.live')).competitions[0].rounds)).not.toMatch(held);
  await event.ask('draws.release', { stage: (await event.get()).stages.findIndex((stage) => stage.held) });
  expect(await results()).toMatch(held);
});

test('a namesake of someone who is left out keeps his name and his page', async () => {
  const entrants = [{ name: 'Jörg Müller', club: 'Ulm' }, { name: 'Jörg Müller', club: 'Kiel', guest: false }, 'Anna'];
  const event = await organise([], { entrants });
  await event.playOut();
  await leaveOut(event, 'Jörg Müller (Ulm)');
  const files = await site(event);
  expect(finds(files, 'Ulm')).toEqual([]);
  expect(files[`member-${await idOf(event, 'Jörg Müller (Kiel)')}.html`]).toContain('Jörg Müller (Kiel)');
});

test('every page keeps search engines away until the club asks to be found, and publishing again removes pages', async () => {
  const event = await organise(['Anna', 'Bernd']);
  const folder = scratchFolder();
  const hidden = async (options) =>
    new Set(
      Object.entries(await site(event, options, folder)).flatMap(([name, text]) =>
        name.endsWith('.html') ? text.includes('<meta name="robots" content="noindex">') : [],
      ),
    );
  expect(await hidden()).toEqual(new Set([true]));
  expect(await hidden({ findable: true })).toEqual(new Set([false]));
  expect(await hidden()).toEqual(new Set([true]));
  await hidden({ findable: true, remember: true });
  expect(await hidden()).toEqual(new Set([false]));
  expect(await site(event, {}, folder)).toHaveProperty(['member-1.html']);
  await leaveOut(event, 'Anna');
  expect(await site(event, {}, folder)).not.toHaveProperty(['member-1.html']);
});

test('the list of players as a web page lacks someone who only has a career', async () => {
  const event = await organise(['Anna', 'Bernd']);
  for (const name of ['Anna', 'Zelda']) await event.call('careers.start', { name, language: 'en' });
  const page = await exported(event, { subject: { kind: 'players' }, format: 'html' });
  expect([page.includes('Anna'), page.includes('Zelda')]).toEqual([true, false]);
});
