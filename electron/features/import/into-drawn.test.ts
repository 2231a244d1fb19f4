import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../core/text/translate.ts';
import { letters, organise, pairOf } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

const LEAGUE = [{ kind: 'round-robin' }];
const TWO_LEGS = [{ kind: 'round-robin', legs: 2 }];
const KNOCKOUT = [{ kind: 'knockout' }];
const GROUP_AND_FINAL = [{ kind: 'round-robin' }, { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } }];
const NAMES = ['Anna', 'Ben', 'Carla', 'Deniz'];

async function cupOf(names, stages, options) {
  const cup = await organise(names, { stages, ...options });
  const request = (rows, extra) => {
    const text = rows[0].includes('Home') ? rows : ['Home,Away,Result', ...rows];
    return { file: { name: '', bytes: new TextEncoder().encode(text.join('\n')) }, name: 'Cup', ...extra };
  };
  const preview = (rows, extra) => cup.call('files.preview', request(rows, extra));
  return {
    ...cup,
    preview,
    paste: (rows, extra) => cup.call('files.import', request(rows, extra)),
    problems: async (rows, extra) => (await preview(rows, extra)).problems.listed.map(({ text }) => inEnglish(text)),
    results: async () =>
      (await cup.fixtures()).flatMap((one) => (one.scoreText ? `${pairOf(one)} ${inEnglish(one.scoreText)}` : [])),
    /** Each played match as a row, turned round. */
    rows: async () =>
      (await cup.fixtures())
        .flatMap((one) => (one.games.length > 0 ? one.games : one))
        .flatMap(({ home, away, score }) =>
          score ? `${away.name},${home.name},${score.goals.away}:${score.goals.home}` : [],
        ),
  };
}

const pairs = Array.from({ length: 4 }, (_, at) => ({ pair: [`Left ${'ABCD'[at]}`, `Right ${'ABCD'[at]}`] }));
const teams = ['Ulm', 'Kiel', 'Jena'].map((name) => ({ name, players: [`${name}er`, `${name}mann`, `${name}son`] }));

describe.each([
  ['a league', letters(5), LEAGUE],
  ['a knockout with byes', letters(6), KNOCKOUT],
  ['Swiss rounds', letters(9), [{ kind: 'swiss', rounds: 3 }]],
  ['pairs', [], KNOCKOUT, { entrants: pairs, playedBy: { kind: 'pair' } }],
  ['teams', [], LEAGUE, { entrants: teams, playedBy: { kind: 'team', size: 3 } }],
])('%s', (_, names, stages, options) => {
  test('ends as if it were typed, from rows that are turned round and in reverse', async () => {
    const [typed, cup] = [await cupOf(names, stages, options), await cupOf(names, stages, options)];
    for (const [at, { id }] of (await typed.fixtures()).flatMap(({ games }) => games).entries())
      await typed.call('results.enter', { fixtureId: id, goals: { home: at % 4, away: 1 } });
    await typed.playOut();
    const [rows, players] = [(await typed.rows()).reverse(), await cup.call('players.list')];
    expect((await cup.paste(rows)).league.effects).toMatchObject({ filled: rows.length, added: 0 });
    expect([await cup.results(), await cup.places()]).toEqual([await typed.results(), await typed.places()]);
    expect(await cup.call('players.list')).toHaveLength(players.length);
    const { version } = await cup.get();
    expect(await cup.paste(rows)).toMatchObject({ hasChanged: false, competitionId: cup.id });
    expect((await cup.get()).version).toBe(version);
  });
});

const GROUP = ['Anna,Ben,3:0', 'Anna,Carla,2:0', 'Ben,Carla,1:0'];

test('two who meet in the group and the final take their rows in order, as one change with one undo', async () => {
  const cup = await cupOf(NAMES.slice(0, 3), GROUP_AND_FINAL, { hall: { tables: ['real'] } });
  const before = await cup.fixtures();
  await cup.paste([GROUP[0], 'Ben,Anna,1:1 (4:3 pens)', ...GROUP.slice(1)]);
  expect(await cup.places()).toBe('1Ben 2Anna 3Carla');
  const { author, text } = (await cup.get()).lastChange;
  expect([author, inEnglish(text)]).toEqual(['import', 'Imported results: 4']);
  await cup.ask('competitions.undo', { agreed: 'all' });
  expect(await cup.fixtures()).toEqual(before);
});

test('a file with only the final is not taken for a correction of the group, and says so', async () => {
  const cup = await cupOf(NAMES.slice(0, 3), GROUP_AND_FINAL);
  await cup.paste(GROUP);
  const { notices } = await cup.paste(['Anna,Ben,1:2']);
  expect(inEnglish(notices.listed[0].text)).toMatch(
    /^Row 2: Anna – Ben has a result already .*3:0.*next match \(.*Final\)\.$/,
  );
  expect(await cup.places()).toBe('1Ben 2Anna 3Carla');
});

test('another result is asked about, and replaces the stored one, leaves it, or is the second leg', async () => {
  const cup = await cupOf(NAMES.slice(0, 3), TWO_LEGS);
  await cup.paste(GROUP);
  const [rows, first] = [['Anna,Ben,5:4', ...GROUP.slice(1)], await cup.results()];
  await expect(cup.paste(rows)).rejects.toThrow(/^Row 2: Anna – Ben is 5:4 in the file but 3:0 in the competition/);
  await cup.paste(rows, { conflicts: 'stored' });
  expect(await cup.results()).toEqual(first);
  await cup.paste(rows, { conflicts: 'file' });
  expect((await cup.table())[0]).toMatchObject({ played: 2, goalsFor: 7 });
  await cup.paste(GROUP, { rowConflicts: { 2: 'both' } });
  expect((await cup.table())[0]).toMatchObject({ played: 3, goalsFor: 10 });
});

test('a second match that the two do not have is refused, and can still be chosen otherwise', async () => {
  const cup = await cupOf(NAMES, LEAGUE);
  await cup.paste(GROUP);
  const { problems, league } = await cup.preview(['Anna,Ben,1:1'], { conflicts: 'both' });
  expect([problems.listed.map(({ code }) => code), league.effects.differs]).toEqual([['no-fixture'], 1]);
});

test('a series takes its rows in order, and asks before a row is taken for its next match', async () => {
  const cup = await cupOf(NAMES.slice(0, 2), [{ kind: 'knockout', bestOf: { final: 3 }, replay: true }]);
  await cup.play('Anna 2:1 Ben');
  const rest = ['Ben,Anna,4:0', 'Anna,Ben,1:1', 'Anna,Ben,0:3'];
  await expect(cup.paste(rest)).rejects.toMatchObject({ code: 'match-differs' });
  expect(await cup.problems(['Anna,Ben,2:1', ...rest, 'Anna,Ben,5:5'])).toEqual([
    'Row 6: Anna and Ben have no further fixture in this competition.',
  ]);
  await cup.paste(rest, { rowConflicts: { 2: 'both' } });
  expect([(await cup.results()).length, await cup.places()]).toEqual([4, '1Ben 2Anna']);
  expect((await cup.paste(rest)).hasChanged).toBe(false);
});

test('results that were imported survive a merge of players, a restore and a hand-over', async () => {
  const cup = await cupOf(NAMES.slice(0, 3), GROUP_AND_FINAL);
  await cup.paste([...GROUP, 'Ben,Anna,2:1']);
  const [anne] = await cup.ids(['Anne']);
  await cup.call('players.merge', { mergeId: (await cup.ids(['Anna']))[0], keepId: anne });
  await cup.call('safety.restore', { bytes: (await cup.call('safety.backUp')).bytes });
  const deputy = await testClub();
  const { competitionId } = await deputy.call('handover.import', { file: await cup.ask('handover.export') });
  expect(await deputy.call('competitions.get', { id: competitionId })).toMatchObject({ winners: ['Ben'], played: 4 });
  expect((await cup.paste(['Anne,Ben,3:0', 'Ben,Anne,2:1'])).hasChanged).toBe(false);
});

test('a round that the competition has sends a row to the second leg', async () => {
  const cup = await cupOf(NAMES.slice(0, 2), TWO_LEGS);
  await cup.paste(['Round,Home,Away,Result', '2,Anna,Ben,3:1']);
  expect((await cup.fixtures()).map(({ status }) => status)).toEqual(['ready', 'played']);
});

test('each row that cannot be entered gets a sentence, and nothing is stored', async () => {
  const cup = await cupOf(['Anna', 'Benjamin', 'Carla', 'Deniz'], KNOCKOUT);
  const rows = ['Anna,Deniz,2:0', 'Benjamin,Carla,1:1', 'Deniz,Carla,1:0', 'Anna,Benjamim,3:0', 'Anna,Zoe,1:0'];
  expect((await cup.problems(rows, { answers: { accept: ['similar-names'] } })).sort()).toEqual([
    'Row 3: This match needs a winner: enter the result after extra time, or the shoot-out.',
    'Row 4: Deniz and Carla have no fixture in this competition, nor does one follow from the other rows.',
    'Row 5: “Benjamim” does not play in this competition, but may be Benjamin; say who is meant.',
    'Row 6: “Zoe” does not play in this competition.',
  ]);
  await expect(cup.paste(rows)).rejects.toThrow('The first of 4 problems');
  expect([await cup.results(), (await cup.call('players.list')).length]).toEqual([[], 4]);
  await cup.paste(['Carla,Benjamim,3:0'], { merges: [{ name: 'Benjamim', into: 'Benjamin' }] });
  expect(await cup.results()).toEqual(['Benjamin-Carla 0:3']);
});

test('a correction that would take back a later result is refused in the preview', async () => {
  const cup = await cupOf(NAMES, KNOCKOUT);
  await cup.playOut();
  expect(await cup.problems(['Anna,Deniz,0:1'], { conflicts: 'file' })).toEqual([expect.stringContaining('take back')]);
});

test('a walkover counts by the rules and moves no rating, and one after a withdrawal is known already', async () => {
  const cup = await cupOf(NAMES, LEAGUE, { rules: { walkoverGoals: 5, withdrawal: 'forfeit-rest' } });
  await cup.play('Deniz 1:0 Ben', 'Deniz 1:0 Carla');
  await cup.withdraw('Deniz');
  const { league } = await cup.paste(['Ben,Anna,3:0 w/o', 'Deniz,Anna,0:3 w/o']);
  expect(league.effects).toMatchObject({ filled: 1, unchanged: 1 });
  expect(await cup.between('Anna', 'Ben')).toMatchObject({ status: 'walkover', matchId: null });
  expect((await cup.table()).find(({ entrant }) => entrant.name === 'Ben').goalsFor).toBe(5);
});

test('a meeting of teams is dated by its teams, and filled by its games', async () => {
  const cup = await cupOf([], LEAGUE, { entrants: teams, playedBy: { kind: 'team', size: 3 } });
  await cup.paste(['Date,Home,Away,Result', '2030-02-01,Kiel,Ulm,']);
  expect((await cup.between('Ulm', 'Kiel')).date).toBe('2030-02-01');
  expect(await cup.problems(['Ulm,Kiel,7:3'])).toEqual([
    expect.stringContaining('Row 2: A meeting of teams is entered'),
  ]);
});

test('goals of start are those of the fixture', async () => {
  const cup = await cupOf(NAMES, LEAGUE);
  const rows = ['Home,Away,Result,Home handicap,Away handicap', 'Anna,Ben,3:2,0,2'];
  expect(await cup.problems(rows)).toEqual([expect.stringMatching(/^Row 2: The file gives .* starts at 0:0\.$/)]);
});

test('a fixture list dates both legs, and a result takes the day of its row', async () => {
  const cup = await cupOf(NAMES.slice(0, 2), TWO_LEGS);
  const list = ['Date,Time,Home,Away,Result', '2030-03-01,19:30,Anna,Ben,', '2030-01-05,18:00,Anna,Ben,'];
  const dates = async () => (await cup.fixtures()).map(({ date, time }) => `${date} ${time}`);
  expect((await cup.paste(list)).league.effects.moved).toBe(2);
  expect(await dates()).toEqual(['2030-01-05 18:00', '2030-03-01 19:30']);
  expect((await cup.paste(list)).hasChanged).toBe(false);
  await cup.paste(['Date,Home,Away,Result', '2030-01-07,Ben,Anna,2:1']);
  expect(await dates()).toEqual(['2030-01-07 18:00', '2030-03-01 19:30']);
  expect(await cup.problems(['Date,Home,Away,Result', '2031-01-07,Ben,Anna,0:1'])).toEqual([
    expect.stringContaining('cannot be in the future'),
  ]);
});

test('an import is late only if it would overwrite what was entered since its preview', async () => {
  const cup = await cupOf(NAMES, LEAGUE);
  const saw = (await cup.preview(GROUP)).league.version;
  await cup.play('Anna 1:0 Ben');
  await expect(cup.paste(GROUP, { saw, conflicts: 'file' })).rejects.toMatchObject({ code: 'changed-meanwhile' });
  await cup.paste(GROUP.slice(1), { saw });
  expect((await cup.get()).played).toBe(3);
});

test('a whole series in one row is not taken for the goals of its first match', async () => {
  const cup = await cupOf(NAMES.slice(0, 2), [{ kind: 'knockout', bestOf: { final: 3 } }]);
  expect(await cup.problems(['Anna,Ben,"2:1 (3:1, 0:1, 2:0)"'])).toEqual([expect.stringContaining('match by match')]);
  expect(await cup.problems(['Anna,Ben,2:1 (1:0)'])).toEqual([]);
});

test('a later date for a match at a table is refused as that', async () => {
  const cup = await cupOf(NAMES.slice(0, 2), LEAGUE, { hall: { tables: ['real'] } });
  const problems = await cup.problems(['Date,Home,Away', '2030-02-01,Anna,Ben']);
  expect(problems).toEqual([expect.stringContaining('A later date would take a called match off its table')]);
});

describe('in an event', () => {
  async function championship() {
    const cup = await cupOf(NAMES, KNOCKOUT);
    const side = await organise(NAMES.slice(1), { name: 'Side', partOf: cup.id, stages: LEAGUE }, cup);
    await cup.ask('events.arrange', { name: 'Nationals', order: [] });
    return { cup, side };
  }

  test("results under the event's name make no league beside it", async () => {
    const { cup } = await championship();
    await expect(cup.paste(['Anna,Deniz,1:0'], { name: 'nationals' })).rejects.toThrow('such as “Cup”');
  });

  test.each([
    ['xlsx', 'en'],
    ['xlsx', 'de'],
    ['json', 'en'],
  ])('its own %s file in %s is read one competition at a time', async (format, language) => {
    const [played, { cup, side }] = [await championship(), await championship()];
    for (const one of [played.cup, played.side]) await one.playOut();
    const subject = { kind: 'competition', id: played.cup.id };
    const file = await played.cup.call('files.export', { subject, sheet: 'event', format, language });
    const { columnQuestions } = await cup.call('files.preview', { file, name: 'New league' });
    expect(columnQuestions[0].values.map(({ value }) => value)).toEqual(['Cup', 'Side']);
    await cup.call('files.import', { file, name: 'Side', answers: { only: [{ column: '', value: 'Side' }] } });
    expect([(await cup.get()).played, await side.places()]).toEqual([0, await played.side.places()]);
  });
});
