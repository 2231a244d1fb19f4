import { describe, expect, it } from 'vitest';
import { MOST_NEAR_THINGS } from '../match/report.ts';
import { pairs, search, steps, TestMatch } from '../match/testing/test-match.ts';
import { simulateMatch } from '../opponent/simulate.ts';
import { withStart } from '../rules/handicap.ts';
import { penaltySpot } from '../table/dimensions.ts';
import { cornerSpot } from '../table/pitch.ts';
import { loadPhysics } from '../table/world.ts';
import { bestGoals, goalOfTheMatch, highlightsOf } from './highlights.ts';
import { momentsOf } from './moments.ts';

await loadPhysics();

/** Each letter is a goal of home or away. They come a minute apart, and the last one at `last`. */
function reasonsOf(letters, last = 60 * letters.length, story = {}) {
  const goals = [...letters].map((letter, index) => ({
    side: letter === 'h' ? 'home' : 'away',
    second: index === letters.length - 1 ? last : 60 * (index + 1),
    ownGoal: false,
    replay: null,
  }));
  return momentsOf({ goals, nearThings: [], seconds: 600, ...story }).map(({ reasons }) => reasons.join());
}

describe('what a goal did to the score', () => {
  it('is an opener, an equaliser or the lead, and a lead after two behind turns the match', () => {
    expect(reasonsOf('hahh')).toEqual(['opener', 'equaliser', 'lead', '']);
    expect(reasonsOf('aahhhah')).toEqual(['opener', '', '', 'equaliser', 'comeback', 'equaliser', 'lead']);
  });

  it('is judged from the goals of start', () => {
    const handicaps = withStart({ home: 0, away: 2 });
    expect(reasonsOf('hhh', 180, { handicaps })).toEqual(['', 'equaliser', 'comeback']);
    expect(reasonsOf('a', 60, { handicaps })).toEqual(['']);
    const goals = [{ side: 'home', second: 5, replay: null }];
    expect(momentsOf({ goals, nearThings: [], seconds: 600, handicaps })[0].score).toEqual({ home: 1, away: 2 });
  });

  it('is a winner in the last seconds only once nothing can follow', () => {
    expect(reasonsOf('hah', 590).at(-1)).toBe('late-winner');
    expect(reasonsOf('hah', 590, { isUnderWay: true }).at(-1)).toBe('late-lead');
    expect(reasonsOf('hah', 600, { isUnderWay: true }).at(-1)).toBe('late-winner');
    expect(reasonsOf('ha', 590).at(-1)).toBe('late-equaliser');
    expect(reasonsOf('hh', 590).at(-1)).toBe('');
  });

  it('is late just before extra time, but not just after its start', () => {
    const extraTime = { seconds: 840, regularSeconds: 600 };
    expect([598, 602].map((second) => reasonsOf('ha', second, extraTime).at(-1))).toEqual([
      'late-equaliser',
      'equaliser',
    ]);
  });

  it('is no winner if it was answered', () => {
    const goals = [588, 599].map((second, index) => ({ side: index ? 'away' : 'home', second, replay: null }));
    const reasons = momentsOf({ goals, nearThings: [], seconds: 600 }).map((moment) => moment.reasons);
    expect(reasons).toEqual([['late-lead'], ['late-equaliser']]);
  });
});

describe('a kick on the table', () => {
  const momentOf = (play) => play.last('moment')?.moment;

  it('is a goal with the speed and distance that the table had, and gets its replay before the kick-off', () => {
    const play = new TestMatch().at(30).openGoal().kick(0.75, { aim: 0.05 });
    expect(momentOf(play)).toMatchObject({ kind: 'goal', side: 'home', reasons: ['opener'], distance: 23 });
    expect(momentOf(play).speed / play.last('kick').speed).toBeCloseTo(1, 1);
    play.until('turn');
    expect(play.all('replay').map(({ moment }) => moment.replay)).toEqual([play.match.report().goals[0].replay]);
  });

  it('is a lob if it flew higher than the bar', () => {
    const shot = (power, stance) =>
      momentOf(
        new TestMatch()
          .at(15)
          .openGoal()
          .kick(power, { foot: 'lob', ...stance }),
      );
    const scored = (stance) =>
      shot(
        search(steps(0.5, 0.75, 26), (power) => shot(power, stance)?.kind === 'goal'),
        stance,
      );
    expect(scored({ gap: 2.4 }).reasons).toContain('lob');
    expect(scored({ foot: 'hard' }).reasons).not.toContain('lob');
  });

  it('is a curled corner if spin brought it in from there', () => {
    const { x, z } = cornerSpot(1, { x: 53, z: -35 });
    const corner = ([aim, power]) => {
      const play = new TestMatch()
        .at(x, z, { restart: 'corner' })
        .send('away', { type: 'lift' }, { type: 'keeper', z: 9, forward: 9 });
      return momentOf(play.run(0.3).kick(power, { aim, gap: 2.1, offset: -0.85 }));
    };
    const way = search(pairs(steps(1.66, 1.78, 7), steps(0.46, 0.54, 9)), (tried) => corner(tried)?.kind === 'goal');
    expect(corner(way).reasons).toEqual(expect.arrayContaining(['corner', 'curled']));
  });

  it('is an ordinary save, without a replay, if it is struck at the keeper', () => {
    const play = new TestMatch().at(35).send('away', { type: 'lift' }).kick(0.6, { foot: 'hard' });
    expect(momentOf(play)).toMatchObject({ kind: 'save', side: 'away', reasons: [], replay: null });
    expect([play.run(2).all('replay'), play.match.report().nearThings]).toEqual([[], []]);
  });

  it('is a great save if the keeper has to dive for it', () => {
    const dive = (aim) => {
      const play = new TestMatch().at(25).send('away', { type: 'lift' }).swing(0.66, { aim, foot: 'hard' });
      return play.until('kick').send('away', { type: 'dive', towards: 1 }).settle().run(1);
    };
    const play = dive(search(steps(0.07, 0.13, 13), (aim) => momentOf(dive(aim))?.kind === 'save'));
    expect(momentOf(play).reasons).toContain('great-save');
    expect(play.match.report().nearThings).toMatchObject([{ replay: play.last('replay').moment.replay }]);
  });

  it.each(['post', 'bar'])('is woodwork if it comes back off the %s', (part) => {
    const shot = ([aim, gap]) => momentOf(new TestMatch().at(35).openGoal().kick(0.7, { aim, gap }));
    const ways = part === 'post' ? pairs(steps(0.22, 0.27, 6), [0]) : pairs([0.05], steps(0.5, 2.5, 41));
    const moment = shot(search(ways, (way) => shot(way)?.kind === 'woodwork'));
    expect(moment).toMatchObject({ side: 'home', reasons: expect.arrayContaining([part]) });
  });

  it('of a shoot-out is a great save each time that the keeper stops it', () => {
    const start = new TestMatch({ needsWinner: true }).match.snapshot();
    const turn = { side: 'home', at: penaltySpot(1), restart: 'penalty' };
    const play = new TestMatch({}, 1, { ...start, game: { ...start.game, period: 'shoot-out' }, turn });
    for (let kick = 0; kick < 2; kick++) play.until('turn').kick(0.6, { foot: 'hard' });
    expect(momentsOf(play.run(1).match.report())).toMatchObject(
      ['away', 'home'].map((side) => ({ kind: 'save', side, reasons: ['great-save', 'penalty'] })),
    );
  });

  it('that scores in a shoot-out is a moment only if it decides', () => {
    const start = new TestMatch({ needsWinner: true }).match.snapshot();
    const penalty = (scored) => {
      const shootOut = { home: Array(scored).fill(true), away: [false, false, false] };
      const game = { ...start.game, period: 'shoot-out', shootOut };
      const turn = { side: 'home', at: penaltySpot(1), restart: 'penalty' };
      return new TestMatch({}, 1, { ...start, game, turn }).until('turn').kick(0.6, { aim: 0.28 }).run(1);
    };
    expect(momentOf(penalty(1))).toBeUndefined();
    expect(momentsOf(penalty(2).match.report())).toMatchObject([{ kind: 'penalty', side: 'home' }]);
  });
});

describe('a whole match', () => {
  const live = [];
  const onEvent = (event) => event.type === 'replay' && live.push(event.moment);
  const report = simulateMatch({ levels: { home: 'club', away: 'league' }, seed: 1, onEvent });
  const stored = momentsOf(JSON.parse(JSON.stringify(report)));

  it('has the same moments in its report as it had live, but only the best of those that were no goal', () => {
    const others = (moments) => moments.filter(({ kind }) => kind !== 'goal').map(({ weight }) => weight);
    const told = ({ kind, side, score, speed, reasons }) => [
      kind,
      side,
      score,
      speed,
      reasons.filter((why) => !/late/.test(why)),
    ];
    expect(live.map(told)).toEqual(expect.arrayContaining(stored.map(told)));
    expect(stored).toHaveLength(report.goals.length + MOST_NEAR_THINGS);
    expect(others(stored).sort()).toEqual(others(live).sort().slice(-MOST_NEAR_THINGS));
  });

  it('has five highlights in the order of play, one of them no goal, and then the goal of the match', () => {
    const highlights = highlightsOf(stored);
    const seconds = highlights.slice(0, -1).map(({ second }) => second);
    expect([highlights.length, highlights.at(-1)]).toEqual([5, goalOfTheMatch(stored)]);
    expect(seconds).toEqual(seconds.toSorted((a, b) => a - b));
    expect(highlights.some(({ kind }) => kind !== 'goal')).toBe(true);
  });

  it('has no goal of the match if all were own goals, or have no replay', () => {
    for (const spoilt of [{ ownGoal: true }, { replay: null }])
      expect(bestGoals(momentsOf({ ...report, goals: report.goals.map((goal) => ({ ...goal, ...spoilt })) }))).toEqual(
        [],
      );
  });
});
