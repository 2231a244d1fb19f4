import { describe, expect, it } from 'vitest';
import { checkPossible, type MatchReport, matchReportSchema } from './report.ts';

const both = (home: number, away: number) => ({ home, away });
const goal = { side: 'home', second: 61, minute: 2, ownGoal: false, replay: null } as const;
const LEVEL = { score: both(0, 0), goals: [] };

const REPORT: MatchReport = {
  ruleSet: 'amateur',
  score: both(1, 0),
  decider: 'regular-time',
  shootOut: null,
  seconds: 600,
  goals: [goal],
  fouls: [{ kind: 'push', side: 'away', second: 600, at: { x: 0, z: 0 }, sanction: 'free-kick' }],
  shots: both(3, 1),
  saves: both(1, 2),
  corners: both(0, 0),
  placingKicks: both(5, 5),
  colourKept: both(5, 2),
};

describe('a report', () => {
  it.each<Partial<MatchReport>>([
    {},
    { decider: 'golden-goal' },
    { ...LEVEL, decider: 'shoot-out', shootOut: both(4, 3) },
  ])('can be %o', (change) => expect(() => checkPossible({ ...REPORT, ...change })).not.toThrow());

  it.each<[Partial<MatchReport>, string]>([
    [{ score: both(0, 1) }, 'list of goals'],
    [{ decider: 'shoot-out' }, 'shoot-out score'],
    [{ decider: 'shoot-out', shootOut: both(4, 3) }, 'level score'],
    [{ ...LEVEL, decider: 'shoot-out', shootOut: both(3, 3) }, 'has a winner'],
    [{ ...LEVEL, decider: 'extra-time' }, 'cannot end level'],
    [{ ...LEVEL, decider: 'golden-goal' }, 'exactly one goal'],
    [{ seconds: 599 }, 'after the end'],
    [{ goals: [{ ...goal, minute: 1 }] }, 'minute'],
    [{ saves: both(2, 2) }, 'more saves'],
    [{ colourKept: both(6, 0) }, 'kept its colour'],
  ])('cannot be %o', (change, cause) => expect(() => checkPossible({ ...REPORT, ...change })).toThrow(cause));

  it('has no negative score', () => {
    expect(matchReportSchema.safeParse({ ...REPORT, score: both(-1, 0) }).success).toBe(false);
  });
});
