import { expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

const look = async (cup) => ({ saw: (await cup.get()).version });
const unseen = ({ consequences }) => consequences.map(({ change }) => inEnglish(change.text));
const keysOf = ({ consequences }) => consequences.map(({ key }) => key);
const scoreOf = async (cup, one, other) => inEnglish((await cup.between(one, other)).scoreText);

test('a result for a match that someone has settled meanwhile is a question, until that very change is agreed to', async () => {
  const cup = await organise(letters(2), { stages: [{ kind: 'round-robin' }] });
  const earlier = await look(cup);
  await cup.enter('A 3:1 B');
  const asked = await cup.enter('A 2:2 B', earlier);
  expect([unseen(asked), await scoreOf(cup, 'A', 'B')]).toEqual([['A – B: 3:1'], '3:1']);

  await cup.enter('A 4:1 B');
  const again = await cup.enter('A 2:2 B', { ...earlier, agreed: keysOf(asked) });
  expect(unseen(again)).toEqual(['A – B: 4:1, corrected from 3:1', 'A – B: 3:1']);
  expect(await cup.enter('A 2:2 B', { ...earlier, agreed: keysOf(again) })).toEqual({ applied: true });
  expect(await scoreOf(cup, 'A', 'B')).toBe('2:2');
});

test('the same result twice, and changes to different things, need no question', async () => {
  const cup = await organise(letters(6), { hall: { tables: ['real', 'real'] } });
  const earlier = await look(cup);
  await cup.play('A 3:1 B', 'C 1:0 D');
  await cup.ask('competitions.update', { name: 'Renamed' });
  await cup.withdraw('F', { agreed: 'all' });
  for (const send of [
    () => cup.enter('A 3:1 B', earlier),
    () => cup.enter('A 1:0 C', earlier),
    () => cup.ask('competitions.update', { ...earlier, rules: { points: [3, 1, 0] } }),
    () => cup.ask('entrants.adjust', { ...earlier, entrantId: 1, adjustments: [{ points: -1 }] }),
  ])
    expect(await send()).toEqual({ applied: true });
});

test('a form that was filled in from older settings does not put them back', async () => {
  const cup = await organise(letters(4));
  const [earlier, { rules }] = [await look(cup), (await cup.get()).setup];
  await cup.ask('competitions.update', { rules: { points: [3, 1, 0] } });
  await cup.enter('A 1:0 B');
  const asked = await cup.ask('competitions.update', { ...earlier, rules: { ...rules, walkoverGoals: 5 } });
  expect(unseen(asked)).toEqual(['Rules changed']);
});

test('an undo does not take back a change that its sender has not seen', async () => {
  const cup = await organise(letters(4));
  await cup.enter('A 1:0 B');
  const earlier = await look(cup);
  await cup.enter('C 2:0 D');
  expect(unseen(await cup.ask('competitions.undo', earlier))).toEqual([expect.stringMatching(/[CD] – [CD]/)]);
  expect((await cup.get()).played).toBe(2);
});

test('two people who undo the same result at once take back only that one', async () => {
  const cup = await organise(letters(4));
  await cup.play('A 1:0 B', 'C 2:0 D');
  const earlier = await look(cup);
  const answers = [await cup.ask('competitions.undo', earlier), await cup.ask('competitions.undo', earlier)];
  expect([answers.map(({ applied }) => applied), (await cup.get()).played]).toEqual([[true, false], 1]);
});

test('a draw is not released after a swap that was not seen', async () => {
  const cup = await organise(letters(4), { preset: 'cup', holdDraws: true });
  const earlier = await look(cup);
  await cup.ask('draws.swap', { stage: 0, entrantIds: [3, 4] });
  expect((await cup.ask('draws.release', { ...earlier, stage: 0 })).applied).toBe(false);
});

test('two line-ups, the dates of two rounds and two latecomers can each be entered at once', async () => {
  const entrants = ['ABC', 'DEF'].map((name) => ({ name, players: [...name] }));
  const teams = await organise([], { playedBy: { kind: 'team', size: 3 }, entrants });
  const [beforeTeams, [{ id: fixtureId, home }]] = [await look(teams), await teams.fixtures()];
  const [first, second] = home.name === 'ABC' ? ['home', 'away'] : ['away', 'home'];
  const evening = await organise(letters(4), { preset: 'open-evening', hall: { tables: ['real'] } });
  const beforeEvening = await look(evening);
  const date = (round) => ({ ...beforeTeams, rounds: [round, round], first: { date: `2030-02-0${round}` } });
  for (const send of [
    () => teams.ask('meetings.lineUp', { ...beforeTeams, fixtureId, side: first, players: [3, 2, 1] }),
    () => teams.ask('meetings.lineUp', { ...beforeTeams, fixtureId, side: second, players: [6, 5, 4] }),
    () => teams.ask('calendar.dateRounds', date(1)),
    () => teams.ask('calendar.dateRounds', date(2)),
    () => evening.add(['X'], beforeEvening),
    () => evening.add(['Y'], beforeEvening),
  ])
    expect(await send()).toEqual({ applied: true });
});

test('a result is not stored for other players than those who were seen', async () => {
  const cup = await organise(letters(4), { stages: [{ kind: 'knockout' }] });
  await cup.play('A 1:0 D', 'B 1:0 C');
  const [earlier, final] = [await look(cup), await cup.between('A', 'B')];
  await cup.enter('C 1:0 B');
  const asked = await cup.ask('results.enter', { ...earlier, fixtureId: final.id, goals: { home: 0, away: 5 } });
  expect(unseen(asked)).toEqual([expect.stringContaining('corrected')]);
});

test('a result does not silently replace the walkover of a withdrawal that came in between', async () => {
  const cup = await organise(letters(4));
  const earlier = await look(cup);
  await cup.withdraw('B');
  expect(unseen(await cup.enter('A 0:1 B', earlier))).toEqual([expect.stringContaining('B')]);
});

test('two people can tick off entries at once, but no unseen tick is lost or given to the next holder of an id', async () => {
  const cup = await organise(letters(3), { entryTerms: {} });
  const earlier = await look(cup);
  await cup.ask('entries.mark', { entrantIds: [1], present: true });
  expect(await cup.ask('entries.mark', { ...earlier, entrantIds: [2], present: true })).toEqual({ applied: true });
  await cup.ask('entries.mark', { entrantIds: [3], paid: true });
  expect((await cup.ask('entrants.remove', { ...earlier, entrantId: 3 })).applied).toBe(false);
  await cup.ask('entrants.remove', { entrantId: 3 });
  await cup.add(['Newcomer']);
  expect((await cup.ask('entries.mark', { ...earlier, entrantIds: [3], paid: true })).applied).toBe(false);
});

test('after a merge or a restore, a command from before is a question', async () => {
  const cup = await organise(letters(4));
  const { bytes } = await cup.call('safety.backUp');
  const beforeMerge = await look(cup);
  const [keepId, mergeId] = await cup.ids(['C', 'D']);
  await cup.call('players.merge', { keepId, mergeId, agreed: 'all' });
  expect((await cup.enter('A 1:0 B', beforeMerge)).applied).toBe(false);

  const beforeRestore = await look(cup);
  await cup.call('safety.restore', { bytes });
  expect(unseen(await cup.enter('A 1:0 B', beforeRestore))).toEqual(['The club was restored from a backup']);
  cup.time.now += 1000;
  await cup.enter('C 1:0 D');
  expect((await cup.enter('A 1:0 B', beforeRestore)).applied).toBe(false);
});

test('a hand-over does not replace a result that was entered after its preview', async () => {
  const [cup, deputy] = [await organise(letters(2), { stages: [{ kind: 'round-robin' }] }), await testClub()];
  const handOver = (from, id) => from.call('handover.export', { id });
  const { competitionId: id } = await deputy.call('handover.import', { file: await handOver(cup, cup.id) });
  await (await organise([], { id }, deputy)).enter('A 1:0 B');
  const request = { file: await handOver(deputy, id), conflicts: 'file' };
  const { version: saw, conflicts } = await cup.call('handover.preview', request);
  await cup.enter('A 0:7 B');
  expect([conflicts, unseen(await cup.call('handover.import', { ...request, saw }))]).toEqual([[], ['A – B: 0:7']]);
});

test('an import does not replace a result that was entered after its preview', async () => {
  const club = await testClub();
  const file = (last) => ({
    name: 'League.csv',
    bytes: new TextEncoder().encode(`Home,Away,Score\nAnna,Ben,1:0\nCarla,Dirk,${last}\n`),
  });
  const { competitionId: id } = await club.call('files.import', { file: file('') });
  const request = { file: file('1:0'), name: 'League', conflicts: 'file' };
  const { version: saw } = (await club.call('files.preview', request)).league;
  const league = await organise([], { id }, club);
  await league.enter('Carla 0:7 Dirk');
  await expect(club.call('files.import', { ...request, saw })).rejects.toMatchObject({ code: 'changed-meanwhile' });
  expect(await scoreOf(league, 'Carla', 'Dirk')).toBe('0:7');
});
