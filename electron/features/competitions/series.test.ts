import { describe, expect, test } from 'vitest';
import { presetFormat } from '../../../core/club/competitions/presets.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { discardedBy, isOpen, letters, organise, pairOf } from '../../testing/organiser.ts';
import { handedOver, results } from '../handover/testing/handed-over.ts';

const knockout = (options, more = {}) => ({ stages: [{ kind: 'knockout', ...options }], ...more });
const bestOfThree = { semiFinal: 3, final: 3 };
const titles = async ({ fixtures }, filter) => (await fixtures(filter)).map(({ title }) => inEnglish(title));
const openPairs = async ({ fixtures }) => (await fixtures()).filter(isOpen).map(pairOf);
const agreeing = ({ consequences }) => ({ agreed: consequences.map(({ key }) => key) });
const rulesOf = async ({ get }, stage = 0) => (await get()).stages[stage].description.map(inEnglish).join(' ');

async function exported({ id, call }, sheet, format) {
  const { bytes } = await call('files.export', { subject: { kind: 'competition', id }, sheet, format, language: 'en' });
  const text = new TextDecoder().decode(bytes);
  return format === 'json' ? JSON.parse(text) : text;
}

describe('a series', () => {
  test('calls its matches one after another, and none that is not needed', async () => {
    const cup = await organise(letters(2), knockout({ bestOf: { final: 5 } }, { hall: { tables: ['real', 'real'] } }));
    const called = async () =>
      (await cup.ask('competitions.matchDay')).tables.flatMap(({ fixture }) =>
        fixture ? inEnglish(fixture.title) : [],
      );
    expect(await called()).toEqual(['Final · Match 1 of 5']);
    expect(await cup.get()).toMatchObject({ played: 0, total: 4 });
    await cup.play('A 1:0 B', 'B 9:0 A', 'A 2:1 B');
    expect(await called()).toEqual(['Final · Match 4 of 5 · Series 2:1']);
    await cup.play('A 1:0 B');
    expect(await called()).toEqual([]);
    expect(await cup.get()).toMatchObject({ status: 'finished', played: 4, total: 4 });
    expect(await cup.places()).toBe('1A 2B');
    expect((await cup.call('competitions.list'))[0].damage).toBeNull();
  });

  test('is chosen from the final backwards, whatever the size of the field', async () => {
    for (const size of [5, 20]) {
      const cup = await organise(letters(size), knockout({ places: 'third', bestOf: { semiFinal: 3, final: 7 } }));
      const [{ sections }] = await cup.ask('competitions.brackets');
      const names = sections.flatMap(({ rounds }) => rounds.map(({ name }) => inEnglish(name)));
      expect(names.slice(-4)).toEqual([
        'Quarter-final',
        'Semi-final · Best of 3',
        'Final · Best of 7',
        'Match for place 3',
      ]);
      expect(await rulesOf(cup)).toContain('Best of 3: the semi-finals. Best of 7: the final.');
    }
  });

  test('sends nobody on before it is decided, and its loser to the side event', async () => {
    const side = { kind: 'knockout', feed: { take: 'rest', from: 0 } };
    const cup = await organise(letters(4), { stages: [{ kind: 'knockout', bestOf: bestOfThree }, side] });
    await cup.play('D 1:0 A', 'B 1:0 C', 'B 1:0 C');
    expect((await cup.fixtures()).map(pairOf).at(-1)).toBe('Winner of match 1-B');
    await cup.play('A 1:0 D', 'A 1:0 D');
    expect(await openPairs(cup)).toEqual(['A-B', 'C-D']);
  });

  test('a correction keeps the later matches that are still needed, and asks before it loses any', async () => {
    const cup = await organise(letters(2), knockout({ bestOf: bestOfThree }));
    await cup.play('A 1:0 B', 'B 1:0 A', 'A 1:0 B');
    const [first, , third] = await cup.fixtures();
    const correct = (home, away, more) =>
      cup.call('results.enter', { fixtureId: first.id, goals: { home, away }, ...more });
    expect(await correct(5, 0)).toMatchObject({ applied: true });
    const question = await correct(0, 5);
    expect(discardedBy(question).map(({ id }) => id)).toEqual([third.id]);
    await correct(0, 5, agreeing(question));
    expect([await results(cup), await cup.places()]).toEqual([['A-B 0:5', 'A-B 0:1'], '1B 2A']);
    expect(await cup.call('matches.get', { matchId: third.matchId })).toMatchObject({ counts: false });
    await cup.ask('competitions.undo');
    expect([await results(cup), await cup.places()]).toEqual([['A-B 5:0', 'A-B 0:1', 'A-B 1:0'], '1A 2B']);
    expect(discardedBy(await cup.call('results.clear', { fixtureId: first.id }))).toHaveLength(2);
  });

  test('a second person who enters the same match is asked, and does not fill the next', async () => {
    const cup = await organise(letters(2), knockout({ bestOf: bestOfThree }));
    const [[{ id: fixtureId }], { version }] = [await cup.fixtures(), await cup.get()];
    await cup.play('A 1:0 B');
    const late = await cup.call('results.enter', { fixtureId, goals: { home: 0, away: 2 }, saw: version });
    expect(late).toMatchObject({ applied: false, consequences: [{ kind: 'late' }] });
    expect(await results(cup)).toEqual(['A-B 1:0']);
  });

  test('is given away whole by a no-show or a withdrawal, and goes on when that is taken back', async () => {
    const cup = await organise(letters(2), knockout({ bestOf: { final: 5 } }));
    await cup.play('A 1:0 B', 'A 1:0 B');
    const { id: fixtureId } = await cup.between('A', 'B');
    await cup.call('results.walkover', { fixtureId, absent: 'home' });
    expect([await results(cup), await cup.places()]).toEqual([['A-B 1:0', 'A-B 1:0', 'A-B walkover'], '1B 2A']);
    await cup.call('results.clear', { fixtureId });
    await cup.withdraw('A');
    expect(await cup.places()).toBe('1B 2A');
    await cup.withdraw('A', { withdrawn: false });
    expect(await titles(cup, { only: 'open' })).toEqual(['Final · Match 3 of 5 · Series 2:0']);
  });

  test('can be made longer or shorter in the middle of its stage', async () => {
    const cup = await organise(letters(4), knockout({}));
    await cup.play('A 1:0 D', 'C 1:0 B');
    expect(await cup.ask('competitions.update', knockout({ bestOf: { final: 3 } }))).toMatchObject({ applied: true });
    await cup.play('A 1:0 C', 'C 1:0 A');
    expect(discardedBy(await cup.ask('competitions.update', knockout({})))).toHaveLength(1);
  });

  test('stays when a correction in the stage before draws the same two again', async () => {
    const final = { kind: 'knockout', bestOf: bestOfThree, feed: { take: 'best', from: 0, perGroup: 2 } };
    const cup = await organise(letters(3), { stages: [{ kind: 'round-robin' }, final] });
    await cup.playOut({ stage: 0 });
    await cup.play('A 1:0 B', 'B 1:0 A');
    expect(await cup.enter('B 1:0 A', { stage: 0 })).toMatchObject({ applied: true });
    expect(await titles(cup, { only: 'open' })).toEqual(['Final · Match 3 of 3 · Series 1:1']);
  });

  test('counts as one defeat in a double knockout', async () => {
    const cup = await organise(letters(2), { stages: [{ kind: 'double-knockout', bestOf: { final: 3 } }] });
    await cup.play('A 1:0 B', 'B 1:0 A');
    expect(await titles(cup, { only: 'open' })).toEqual(['Final · Match 2 of 3 · Series 0:1']);
    await cup.play('B 1:0 A');
    expect(await titles(cup, { only: 'open' })).toEqual(['Second final · Match 1 of 3']);
    await cup.play('A 1:0 B', 'A 1:0 B');
    expect(await cup.places()).toBe('1A 2B');
  });

  test('is refused for teams, and so is a length that is no series', async () => {
    const { call } = await organise(letters(2));
    const entrants = ['X', 'Y'].map((name) => ({ name, players: [1, 2, 3].map((at) => `${name}${at}`) }));
    const create = (options, more) =>
      call('competitions.create', {
        name: 'Teams',
        playedBy: { kind: 'team', size: 3 },
        entrants,
        ...knockout(options, more),
      });
    await expect(create({ bestOf: { final: 3 } })).rejects.toThrow('which teams cannot play');
    await expect(create({ replay: true }, { entryTerms: {} })).rejects.toThrow('which teams cannot play');
    await expect(create({ bestOf: { final: 4 } })).rejects.toMatchObject({ code: 'invalid-input' });
  });

  test('is in the exports, match by match and as a whole', async () => {
    const cup = await organise(letters(4), knockout({ bestOf: bestOfThree }));
    await cup.play('D 3:0 A', 'A 1:0 D', 'A 1:0 D', 'B 1:0 C', 'B 1:0 C', 'B 2:0 A', 'A 1:0 B', 'B 4:3 A');
    for (const sheet of ['results', 'brackets']) {
      const rows = await exported(cup, sheet, 'json');
      expect(rows).toHaveLength(8);
      expect(rows.at(-1)).toMatchObject({
        home_goals: 3,
        away_goals: 4,
        number: 3,
        best_of: 3,
        series_match: 3,
        home_series_wins: 1,
        away_series_wins: 2,
      });
    }
    expect(await exported(cup, 'results', 'text')).toContain('A – B 3:4 (Match 3 of 3, series decided)');
    expect(await exported(cup, 'brackets', 'html')).toContain('0:2, 1:0, 3:4');
    const report = await exported(cup, 'report', 'text');
    expect(report).toContain('In the final, B beat A 2:1 in a best-of-3 series.');
    expect(report).toContain('a win over C by 2:0 in a best-of-3 series (Semi-final).');
    expect(report).not.toContain('upset');
  });

  test('comes back from a hand-over in which each club has played another', async () => {
    const { owner, deputy, back } = await handedOver(letters(4), knockout({ bestOf: bestOfThree }));
    await owner.play('A 1:0 D', 'A 2:0 D');
    await deputy.play('B 1:0 C', 'C 2:0 B', 'C 3:0 B');
    await owner.call('handover.import', await back());
    expect(await results(owner)).toEqual(['A-D 1:0', 'A-D 2:0', 'B-C 1:0', 'B-C 0:2', 'B-C 0:3']);
    await owner.play('A 1:0 C');
    await deputy.call('handover.import', { file: await owner.ask('handover.export') });
    expect(await results(deputy)).toEqual(await results(owner));
    expect(await titles(deputy, { only: 'open' })).toEqual(['Final · Match 2 of 3 · Series 1:0']);
  });
});

describe('a level match', () => {
  test('is replayed until it has a winner, also within a series', async () => {
    const cup = await organise(letters(4), knockout({ replay: true, bestOf: { final: 3 } }));
    await cup.play('A 1:1 D', 'A 0:0 D', 'D 1:0 A', 'B 1:0 C', 'B 1:0 D', 'B 2:2 D');
    expect(await titles(cup)).toEqual([
      'Semi-final',
      'Semi-final · Replay',
      'Semi-final · Replay',
      'Semi-final',
      'Final · Match 1 of 3 · Series 0:1',
      'Final · Match 2 of 3 · Series 0:1',
      'Final · Replay · Series 0:1',
    ]);
    expect(await cup.between('B', 'D')).toMatchObject({ needsWinner: false });
    const penalties = { decider: 'shoot-out', shootOut: { home: 4, away: 3 } };
    await expect(cup.enter('B 1:1 D', penalties)).rejects.toThrow('A level match is replayed here');
  });

  test('must be entered anew when replays are turned off, while penalties stand when they are turned on', async () => {
    const cup = await organise(letters(4), knockout({}));
    await cup.enter('A 1:1 D', { decider: 'shoot-out', shootOut: { home: 4, away: 3 } });
    expect(await cup.ask('competitions.update', knockout({ replay: true }))).toMatchObject({ applied: true });
    expect((await cup.call('competitions.list'))[0].damage).toBeNull();
    await cup.play('B 1:1 C');
    const question = await cup.ask('competitions.update', knockout({}));
    expect(discardedBy(question).map(pairOf)).toEqual(['B-C']);
    await cup.ask('competitions.update', { ...knockout({}), ...agreeing(question) });
    expect([await results(cup), await openPairs(cup)]).toEqual([['A-D 1:1 (4:3 pens)'], ['B-C']]);
  });
});

describe('seeding', () => {
  test('afresh gives the best who is left the worst, once the round before is over', async () => {
    const cup = await organise(letters(12), knockout({ reseed: true }));
    expect(await openPairs(cup)).toEqual(['H-I', 'E-L', 'G-J', 'F-K']);
    await cup.play('H 1:0 I', 'L 1:0 E', 'J 1:0 G');
    expect(pairOf((await cup.fixtures({ round: 2 }))[0])).toBe('Best seed left-8th best left');
    await cup.play('F 1:0 K');
    expect(await openPairs(cup)).toEqual(['A-L', 'D-F', 'B-J', 'C-H']);
    await cup.play('L 1:0 A');
    await expect(cup.add(['Late'])).rejects.toMatchObject({ code: 'no-free-place' });
    await cup.play('D 1:0 F', 'B 1:0 J', 'C 1:0 H');
    expect(await openPairs(cup)).toEqual(['B-L', 'C-D']);
  });

  test.each([
    ['groups', { kind: 'round-robin', groups: 4 }],
    ['Swiss rounds', { kind: 'swiss' }],
    ['a knockout', { kind: 'knockout' }],
  ])('only the best few keeps them apart in %s, and draws the rest', async (_, stage) => {
    const draws = new Set();
    for (const seed of [1, 2, 3]) {
      const cup = await organise(letters(16), { seed, stages: [{ ...stage, seeds: 4 }] });
      const pairs = await openPairs(cup);
      expect(pairs.filter((pair) => /^[A-D]-[A-D]$/.test(pair))).toEqual([]);
      expect(await rulesOf(cup)).toContain('The best 4 are seeded, and the rest are drawn by lot.');
      draws.add(pairs.join());
    }
    expect(draws.size).toBe(3);
  });
});

describe('the preset', () => {
  test.each([
    [60, 24, 8],
    [30, 12, 4],
  ])('with a play-off takes of %i players the best %i, with %i byes', async (size, cut, byes) => {
    const cup = await organise(letters(size), { preset: 'swiss-play-off' });
    const [{ sections }] = await cup.ask('competitions.brackets');
    const first = sections[0].rounds[0].fixtures;
    expect([2 * first.length - byes, first.filter(({ status }) => status === 'bye').length]).toEqual([cut, byes]);
    expect(await rulesOf(cup, 1)).toContain('Best of 3: every round.');
  });

  test('with repeated groups goes down to a final round, from a field of any size', async () => {
    const cup = await organise(letters(30), { preset: 'repeated-groups' });
    const { stages, setup } = await cup.get();
    expect(setup.stages.map(({ groups }) => groups)).toEqual([5, 4, 3, 2, 1]);
    expect(inEnglish(stages.at(-1).name)).toBe('Final round');
    for (let size = 2; size <= 2048; size++)
      expect(presetFormat('repeated-groups', size).stages.length).toBeLessThanOrEqual(12);
  });
});
