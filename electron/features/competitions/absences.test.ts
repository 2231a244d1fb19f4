import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { letters, organise, pairOf } from '../../testing/organiser.ts';

const swiss = (rounds) => ({ stages: [{ kind: 'swiss', rounds }] });
const EVERY_PLACE = { stages: [{ kind: 'knockout', places: 'all' }] };

/** Plays to the end: the named never come, and otherwise the better seed wins. */
async function playWithout(cup, names) {
  for (;;) {
    const [open] = await cup.fixtures({ only: 'open' });
    if (!open) return;
    const away = ['home', 'away'].filter((side) => names.includes(open[side].name));
    if (away.length > 0) await cup.call('results.walkover', { fixtureId: open.id, absent: away[1] ? 'both' : away[0] });
    else await cup.enter([open.home.name, open.away.name].sort().join(' 1:0 '));
  }
}

test.each([[['D', 'E']], [['A']], [['B', 'G', 'K']], [['H', 'I']]])(
  'in a cup of 11, %j never come: they are last, without season points, and each match for a place gives that place',
  async (names) => {
    const cup = await organise(letters(11), EVERY_PLACE);
    await playWithout(cup, names);
    const places = new Map((await cup.get()).places.map(({ entrant, place }) => [entrant.name, place]));
    expect(names.map((name) => places.get(name))).toEqual(names.map(() => 12 - names.length));
    const forPlace = (await cup.fixtures()).filter(
      ({ title, status }) => status === 'played' && inEnglish(title).startsWith('Match for'),
    );
    expect(forPlace.length).toBeGreaterThan(1);
    expect(forPlace.map(({ title }) => inEnglish(title))).toEqual(
      forPlace.map((one) => `Match for place ${places.get(one[one.winner].name)}`),
    );
    const { id } = await cup.call('seasons.save', { name: 'Season' });
    await cup.call('seasons.addEvent', { id, competitionId: cup.id });
    const ranked = (await cup.call('seasons.get', { id })).rows.map(({ name }) => name);
    expect(ranked.toSorted()).toEqual(letters(11).filter((name) => !names.includes(name)));
  },
);

test('a cup of 11 plays for places 9 to 11, and shows no bye against a bye', async () => {
  const [{ sections }] = await (await organise(letters(11), EVERY_PLACE)).ask('competitions.brackets');
  expect(sections.map(({ name }) => inEnglish(name))).toContain('Places 9–11');
  expect(sections.flatMap(({ rounds }) => rounds.flatMap(({ fixtures }) => fixtures.map(pairOf)))).not.toContain(
    'Bye-Bye',
  );
});

test('a knockout of two promises no third place', async () => {
  const { stages } = await (await organise(letters(4), { preset: 'club-night' })).get();
  expect(stages[1].description.map(inEnglish)).toContain('Whoever loses is out.');
});

test('no-shows count as unplayed when a leaver’s group matches are annulled', async () => {
  const cup = await organise(letters(6), { stages: [{ kind: 'round-robin' }] });
  await cup.play('A 2:0 B');
  for (const other of ['C', 'D']) {
    const { id, home } = await cup.between('A', other);
    await cup.call('results.walkover', { fixtureId: id, absent: home.name === 'A' ? 'home' : 'away' });
  }
  await cup.withdraw('A');
  expect(await cup.between('A', 'B')).toMatchObject({ status: 'annulled' });
  expect([(await cup.between('A', 'C')).entered, (await cup.between('A', 'E')).entered]).toEqual([true, false]);
});

test('the bye of an unstarted Swiss round goes with its holder, and comes back with them', async () => {
  const cup = await organise(letters(5), swiss(3));
  const points = async () => (await cup.table()).find(({ entrant }) => entrant.name === 'E').points;
  await cup.withdraw('E');
  expect(await points()).toBe(0);
  await cup.withdraw('E', { withdrawn: false });
  await cup.play('A 1:0 C');
  expect(await points()).toBe(2);
});

test('whoever returns in a later Swiss round joins the next draw, and their old walkover stands', async () => {
  const cup = await organise(letters(6), swiss(3));
  await cup.withdraw('A');
  await cup.playOpen();
  expect(await cup.withdraw('A', { withdrawn: false })).toEqual({ applied: true });
  await cup.playOpen();
  expect((await cup.fixtures({ entrantId: 1 })).map(({ round, status }) => `${round} ${status}`)).toEqual([
    '1 walkover',
    '3 ready',
  ]);
});

test('when a group winner withdraws before the knockout, the next of that group is offered the place', async () => {
  const stages = [
    { kind: 'round-robin', groups: 2 },
    { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } },
  ];
  const cup = await organise(letters(8), { stages });
  await cup.playOut({ stage: 0 });
  await cup.play('B 1:0 D');
  await cup.withdraw('A');
  expect((await cup.get()).stages[1].replacements).toMatchObject([{ leaver: { name: 'A' }, next: { name: 'E' } }]);
  await expect(cup.ask('draws.moveUp', { stage: 1, leaverId: 1, nextId: 6 })).rejects.toMatchObject({
    code: 'cannot-move-up',
  });
  expect(await cup.ask('draws.moveUp', { stage: 1, leaverId: 1, nextId: 5 })).toEqual({ applied: true });
  expect((await cup.fixtures({ stage: 1, round: 1 })).map((one) => `${pairOf(one)} ${one.status}`)).toEqual([
    'E-C ready',
    'B-D played',
  ]);
  await cup.playOut();
  expect(await cup.places()).toMatch(/^1B 2C 3[DE] 3[DE] 5A/);
});
