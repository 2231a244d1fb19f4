import { expect, test } from 'vitest';
import { readPeople } from '../../../core/files/name-list.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { organise } from '../../testing/organiser.ts';

/** The competition is in 2030. A wins, and D is last. */
async function withAges() {
  const cup = await organise(['A', 'B', 'C', 'D']);
  for (const name of ['Juniors', 'Veterans']) await cup.call('categories.add', { name });
  await cup.call('categories.setAges', { name: 'Juniors', from: null, upTo: 18 });
  await cup.call('categories.setAges', { name: 'Veterans', from: 45, upTo: null });
  const list = 'Name;Jahrgang;Pass-Nr.\nA;1986;007\nB;2011;\nC;31.12.2012;0042\nD;1985;';
  const [a, b, c, d] = (await cup.call('players.ensure', { people: readPeople(list) })).map(({ id }) => id);
  const prizes = async () =>
    (await cup.ask('competitions.prizes'))
      .filter(({ kind }) => kind === 'category')
      .map(({ name, winners }) => `${inEnglish(name)} ${winners[0].entrant.name}`);
  return { ...cup, a, b, c, d, prizes, stored: () => cup.call('players.privateDetails') };
}

test('a player’s age is the one that he reaches in the year of the competition', async () => {
  const cup = await withAges();
  await cup.playOut();
  expect(await cup.prizes()).toEqual(['Juniors C', 'Veterans D']);
});

test('the year of birth decides over a tick, and without one the tick counts', async () => {
  const cup = await withAges();
  await cup.call('players.update', { id: cup.a, categories: ['Juniors'] });
  await cup.call('players.update', { id: cup.b, categories: ['Veterans'], birthYear: '' });
  await cup.playOut();
  expect(await cup.prizes()).toEqual(['Juniors C', 'Veterans B']);
});

test('a finished competition keeps its age prizes, unless it is corrected', async () => {
  const cup = await withAges();
  await cup.playOut();
  await cup.call('players.update', { id: cup.a, birthYear: 2015 });
  await cup.call('categories.setAges', { name: 'Veterans', from: 10, upTo: null });
  await cup.call('categories.rename', { name: 'Veterans', newName: 'Seniors' });
  expect((await cup.call('club.get')).ageLimits.map(({ category }) => category)).toEqual(['Juniors', 'Seniors']);
  await cup.call('categories.remove', { name: 'Seniors' });
  expect(await cup.prizes()).toEqual(['Juniors C', 'Seniors D']);
  await cup.call('players.update', { id: cup.b, birthYear: 2013, correctsIn: cup.id });
  expect(await cup.prizes()).toEqual(['Juniors B', 'Seniors D']);
});

test('an erasure takes both details away, and gives nobody else the prize', async () => {
  const cup = await withAges();
  await cup.call('players.update', { id: cup.b, categories: [], birthYear: null });
  await cup.call('players.delete', { id: cup.c });
  expect((await cup.stored())[cup.c]).toBeUndefined();
  await cup.playOut();
  expect(await cup.prizes()).toEqual(['Juniors N. N. 1', 'Veterans D']);
});

test('a merge fills in what the one who stays lacks', async () => {
  const cup = await withAges();
  const { id } = await cup.call('players.add', { name: 'Bee', passNumber: '0815', birthYear: 1970 });
  await cup.call('players.merge', { keepId: cup.b, mergeId: id });
  expect((await cup.stored())[cup.b]).toEqual({ passNumber: '0815', birthYear: 2011 });
});

test('a later list keeps what its empty cells lack, and the zeros that a spreadsheet has dropped', async () => {
  const cup = await withAges();
  await cup.call('players.ensure', { people: readPeople('Name;Born;Pass number\nA;;7\nC;2013;43') });
  expect(await cup.stored()).toMatchObject({
    [cup.a]: { passNumber: '007', birthYear: 1986 },
    [cup.c]: { passNumber: '43', birthYear: 2013 },
  });
});

test.each([
  ['players.update', { id: 1, birthYear: '86' }, 'bad-birth-year'],
  ['players.update', { id: 1, passNumber: 'anna@example.org' }, 'bad-pass-number'],
  ['categories.setAges', { name: 'Juniors', from: 19, upTo: 18 }, 'ages-crossed'],
])('%s refuses %j', async (name, input, code) => {
  await expect((await withAges()).call(name, input)).rejects.toMatchObject({ code });
});
