import { describe, expect, test } from 'vitest';
import { describeRules } from '../../../core/club/competitions/wording.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { checkClub } from '../../../db/check-club.ts';
import { organise, pairOf } from '../../testing/organiser.ts';
import { RULE, ratedClub } from '../../testing/rated-club.ts';
import { testClub } from '../../testing/test-club.ts';

const OPTIONS = { rules: { goalsOfStart: RULE }, stages: [{ kind: 'round-robin' }] };

async function cupOf(names, options = {}) {
  const { club, league } = await ratedClub();
  return { league, ...(await organise(names, { ...OPTIONS, ...options }, club)) };
}

/** Each match that has a start, as "B+1 against A". */
const startsOf = async ({ fixtures }) =>
  (await fixtures())
    .flatMap((fixture) => (fixture.games.length > 0 ? fixture.games : fixture))
    .flatMap(({ start, home, away }) => {
      if (!start) return [];
      return start.home ? `${home.name}+${start.home} ${away.name}` : `${away.name}+${start.away} ${home.name}`;
    })
    .sort();

const ratingsOf = ({ call }) => call('ratings.list', {});

const STARTS = ['M+1 S', 'W+1 M', 'W+2 S'];

describe('goals of start by rating', () => {
  test('go to the lower rated side, up to the most, and the rules say so', async () => {
    const cup = await cupOf(['S', 'M', 'W']);
    expect(await startsOf(cup)).toEqual(STARTS);
    expect(
      describeRules((await cup.get()).setup.rules, false)
        .map(inEnglish)
        .join(' '),
    ).toMatch(/a goal of start for every 30 points between the two, at most 3/);
    await cup.ask('competitions.update', { rules: { goalsOfStart: { every: 10, most: 4 } } });
    expect(await startsOf(cup)).toEqual(['M+4 S', 'W+4 M', 'W+4 S']);
  });

  test('are not given unless the rules ask for them, and an undo takes them back', async () => {
    const cup = await cupOf(['S', 'M', 'W'], { rules: {} });
    expect(await startsOf(cup)).toEqual([]);
    await cup.ask('competitions.update', { rules: { goalsOfStart: RULE } });
    await cup.ask('competitions.update', { rules: { walkoverGoals: 2 } });
    expect(await startsOf(cup)).toEqual(STARTS);
    await cup.ask('competitions.undo', { changeId: (await cup.ask('competitions.history')).at(1).id });
    expect(await startsOf(cup)).toEqual([]);
  });

  test('are part of the typed score, which cannot be lower', async () => {
    const cup = await cupOf(['S', 'M', 'W']);
    await expect(cup.enter('S 3:1 W')).rejects.toThrow(/began at (0:2|2:0), so it cannot end lower/);
    await cup.enter('S 1:2 W');
    expect((await cup.table())[0]).toMatchObject({ entrant: { name: 'W' }, goalsFor: 2, won: 1 });
    const [id] = await cup.ids(['W']);
    expect(inEnglish((await cup.call('players.record', { id })).recent[0].scoreText)).toBe('2:1 (from 2:0)');
  });

  test('leave the ratings alone, while a match between equals moves them', async () => {
    const cup = await cupOf(['S', 'M', 'N']);
    const before = await ratingsOf(cup);
    await cup.play('S 0:5 M', 'S 0:4 M');
    expect(await ratingsOf(cup)).toEqual(before);
    await cup.play('M 2:0 N');
    expect(await ratingsOf(cup)).not.toEqual(before);
  });

  test('stay as they are when the ratings move, and a late entry brings the rating of its day', async () => {
    const cup = await cupOf(['S', 'M', 'W']);
    await cup.call('competitions.delete', { id: cup.league.id });
    expect(await ratingsOf(cup)).toEqual([]);
    await cup.add(['N']);
    expect(await startsOf(cup)).toEqual([...STARTS, 'N+1 S', 'W+1 N'].sort());
  });

  test('stay with a played match through a change of the rules and a correction', async () => {
    const cup = await cupOf(['S', 'M', 'W']);
    const before = await ratingsOf(cup);
    await cup.enter('S 3:2 W');
    await cup.ask('competitions.update', { rules: { goalsOfStart: null } });
    await expect(cup.enter('S 3:0 W')).rejects.toMatchObject({ code: 'impossible-score' });
    await cup.enter('S 3:4 W');
    expect([await startsOf(cup), await ratingsOf(cup)]).toEqual([['W+2 S'], before]);
    cup.club.read(checkClub);
  });

  test('are asked about if they have changed since a score was typed', async () => {
    const cup = await cupOf(['S', 'M', 'W']);
    const saw = (await cup.get()).version;
    await cup.ask('competitions.update', { rules: { goalsOfStart: null } });
    expect(await cup.enter('S 3:2 W', { saw })).toMatchObject({ applied: false, consequences: [{ kind: 'late' }] });
  });

  test('play no part in a walkover', async () => {
    const cup = await cupOf(['S', 'M', 'W'], { rules: { goalsOfStart: RULE, withdrawal: 'forfeit-rest' } });
    await cup.withdraw('W');
    expect(await startsOf(cup)).toEqual(['M+1 S']);
    expect((await cup.table())[0]).toMatchObject({ goalsFor: 3, goalsAgainst: 0 });
  });

  test('follow the winners through a knockout, where a level score goes to a shoot-out', async () => {
    const cup = await cupOf(['S', 'M', 'N', 'W'], { stages: [{ kind: 'knockout', places: 'winner' }] });
    await cup.enter('M 1:0 N');
    await cup.enter('S 2:2 W', { decider: 'shoot-out', shootOut: { home: 3, away: 4 } });
    expect(await startsOf(cup)).toEqual(['W+1 M', 'W+2 S']);
  });

  test('go by the players of each game between teams, whatever their order', async () => {
    const teams = [
      { name: 'One', players: ['S', 'A', 'B'] },
      { name: 'Two', players: ['C', 'D', 'E'] },
    ];
    const cup = await cupOf([], { playedBy: { kind: 'team', size: 3 }, entrants: teams });
    expect(await startsOf(cup)).toEqual(['C+1 S', 'D+1 S', 'E+1 S']);
    await cup.ask('entrants.changeTeam', { entrantId: 1, players: ['A', 'W', 'S'] });
    expect(await startsOf(cup)).toEqual(['C+1 S', 'D+1 S', 'E+1 S', 'W+1 C', 'W+1 D', 'W+1 E']);
    cup.club.read(checkClub);
  });

  test('go by the mean of the two at the table in an evening of changing partners', async () => {
    const stages = [{ kind: 'open-evening', partners: true }];
    const rules = { goalsOfStart: { every: 10, most: 9 } };
    const cup = await cupOf(['S', 'M', 'N', 'O'], { stages, rules, hall: { tables: ['real'] } });
    expect(await startsOf(cup)).toEqual([expect.stringMatching(/^\w \/ \w\+2 (S \/ \w|\w \/ S)$/)]);
  });

  test('stay when a player is merged into one with another rating', async () => {
    const cup = await cupOf(['S', 'M']);
    const [keepId, mergeId] = await cup.ids(['W', 'M']);
    await cup.call('players.merge', { keepId, mergeId });
    expect(await startsOf(cup)).toEqual(['W+1 S']);
  });

  test('are refused for an imported league', async () => {
    const { call } = await testClub();
    const bytes = new TextEncoder().encode('Home,Away,Result\nAnna,Bert,2:1\nBert,Carl,1:1');
    const { competitionId: id } = await call('files.import', { file: { name: 'league.csv', bytes } });
    await expect(call('competitions.update', { id, rules: { goalsOfStart: RULE } })).rejects.toThrow(/imported league/);
  });
});

describe('a hand-over', () => {
  const takeOver = async (owner, club) => {
    const { competitionId } = await club.call('handover.import', { file: await owner.ask('handover.export') });
    return organise([], { id: competitionId }, club);
  };
  const giveBack = async (deputy, owner) =>
    owner.call('handover.import', { file: await deputy.ask('handover.export') });

  test('keeps the starts in a club with other ratings, and moves none in either club', async () => {
    const owner = await cupOf(['S', 'M', 'W']);
    const before = await ratingsOf(owner);
    const deputy = await takeOver(owner, await testClub());
    expect(await startsOf(deputy)).toEqual(STARTS);
    await deputy.play('S 1:2 W');
    await giveBack(deputy, owner);
    expect([await startsOf(owner), await ratingsOf(owner)]).toEqual([STARTS, before]);
    expect(await deputy.call('ratings.list', { guests: true })).toEqual([]);
  });

  test('brings back the starts that the deputy switched on, by the deputy’s ratings', async () => {
    const owner = await organise(['S', 'M', 'W'], { stages: OPTIONS.stages });
    const deputy = await takeOver(owner, (await ratedClub()).club);
    await deputy.ask('competitions.update', { rules: { goalsOfStart: RULE } });
    await giveBack(deputy, owner);
    expect(await startsOf(owner)).toEqual(STARTS);
  });
});

test('exports mark the side that has a start, and the results read back as they were', async () => {
  const cup = await cupOf(['S', 'M', 'W']);
  await cup.play('S 1:2 W', 'S 4:1 M');
  const exported = (format) =>
    cup.call('files.export', {
      subject: { kind: 'competition', id: cup.id },
      sheet: 'results',
      format,
      language: 'en',
    });
  const text = async (format) => new TextDecoder().decode((await exported(format)).bytes);
  expect(await text('html')).toMatch(/W \(\+2\)/);
  expect(await text('csv')).toMatch(/Home handicap,Away handicap/);
  const scores = async ({ fixtures }) =>
    (await fixtures()).flatMap((one) => (one.score ? [pairOf(one), one.score] : []));
  for (const format of ['csv', 'xlsx', 'json']) {
    const other = await testClub();
    const { competitionId: id } = await other.call('files.import', { file: await exported(format) });
    expect(await scores(await organise([], { id }, other)), format).toEqual(await scores(cup));
    expect(await other.call('ratings.list', { guests: true })).toEqual([]);
    other.club.read(checkClub);
  }
});

const withStartCells = (home, away) => ({
  name: 'Liga.csv',
  bytes: new TextEncoder().encode(
    `Heim;Gast;Ergebnis;Vorgabe Heim;Vorgabe Gast\nAnna;Ben;2:1;${home};${away}\nBen;Anna;1:1;;`,
  ),
});

test.each([
  ['+2', ''],
  ['2.0', '0.0'],
  ['2,00', '–'],
])('an import reads "%s" and "%s" as a start of 2:0', async (home, away) => {
  const club = await testClub();
  const { competitionId: id } = await club.call('files.import', { file: withStartCells(home, away) });
  const [{ score }] = await (await organise([], { id }, club)).fixtures();
  expect(score.handicaps).toMatchObject({ home: { goals: 2 }, away: { goals: 0 } });
});

test.each(['3', '-1', '0.5', 'ja'])('an import refuses %s goals of start in a score of 2', async (cell) => {
  const { call } = await testClub();
  await expect(call('files.import', { file: withStartCells(cell, '') })).rejects.toThrow(/cannot be goals of start/);
});
