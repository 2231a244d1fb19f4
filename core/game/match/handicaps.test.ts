import { describe, expect, test } from 'vitest';
import { simulateMatch } from '../opponent/simulate.ts';
import { type Handicap, NO_HANDICAPS } from '../rules/handicap.ts';
import { GOAL, HALF_LENGTH } from '../table/dimensions.ts';
import { loadPhysics } from '../table/world.ts';
import { checkPossible } from './report.ts';
import { matchSnapshotSchema } from './snapshot.ts';
import { steps, TestMatch } from './testing/test-match.ts';

await loadPhysics();

type Aids = Partial<Handicap>;

const RANGE = 30;

/** Home shoots flat at that z of the goal line, with no wall in the way. */
function shot(z: number, home: Aids, away: Aids, seed = 1) {
  const play = new TestMatch({ handicaps: { home, away } }, seed).at(HALF_LENGTH - RANGE);
  play.send('away', { type: 'lift' }, { type: 'keeper', z: 0 }).run(0.3);
  return play.swing(0.8, { aim: Math.atan2(z, RANGE), foot: 'hard' });
}

const goalsOf = (z: number, home: Aids, away: Aids) =>
  steps(1, 12, 12).filter((seed) => shot(z, home, away, seed).settle().last('goal')).length;

describe('a handicap', () => {
  test('slows the shots at its own goal, and not those at the other', () => {
    const paceWith = (home: Aids, away: Aids) => shot(2, home, away).until('kick').match.pace;
    expect(paceWith({}, { slowShots: 1 })).toBeLessThan(0.6 * paceWith({}, {}));
    expect(paceWith({ slowShots: 1 }, {})).toBe(paceWith({}, {}));
  });

  test('has a keeper who saves shots while his player does nothing, and more of them with more help', () => {
    const [none, some, most] = [0, 0.3, 1].map((keeper) => goalsOf(2.7, {}, { keeper }));
    expect(some).toBeLessThan(none!);
    expect(most).toBeLessThan(some!);
  });

  test('gives the keeper back to his player once the ball lies still', () => {
    const play = shot(2.7, {}, { keeper: 1 }).until('turn').run(0.5);
    expect(play.match.layout().keepers.away).toEqual(play.view.sides.away.keeper);
  });

  test('turns a shot that would just miss inside the post, and leaves a wild one wide', () => {
    const post = GOAL.width / 2;
    expect(goalsOf(post + 1, {}, {})).toBeLessThan(5);
    expect(goalsOf(post + 1, { foot: 1 }, {})).toBeGreaterThan(9);
    expect(goalsOf(post + 6, { foot: 1 }, {})).toBe(0);
  });

  test('leaves the aim of a placing kick and of a curled shot alone', () => {
    const aim = Math.atan2(GOAL.width / 2 + 1, RANGE);
    for (const [power, offset] of [
      [0.3, 0],
      [0.8, 1],
    ] as const) {
      const play = new TestMatch({ handicaps: { home: { foot: 1 } } }).at(HALF_LENGTH - RANGE);
      expect(play.kick(power, { aim, offset }).last('kick')?.stance.aim).toBeCloseTo(aim, 9);
    }
  });

  test('plays a saved kick out in the same way after a reload', () => {
    const play = shot(4.8, { foot: 0.7 }, { keeper: 0.5, slowShots: 0.5 }).until('kick');
    const resumed = new TestMatch({}, 9, matchSnapshotSchema.parse(play.match.snapshot()));
    expect(resumed.until('kick-ended').last('kick-ended')).toEqual(play.until('kick-ended').last('kick-ended'));
  });

  test('starts the score with its goals, which the report counts but does not list', () => {
    const settings = { halfSeconds: 20, handicaps: { away: { goals: 2 } } };
    expect(new TestMatch(settings).view.score).toEqual({ home: 0, away: 2 });
    const report = simulateMatch({ levels: { home: 'beginner', away: 'beginner' }, seed: 3, settings });
    expect(report.score.home + report.score.away).toBe(report.goals.length + 2);
    expect(() => checkPossible(report)).not.toThrow();
    expect(() => checkPossible({ ...report, handicaps: NO_HANDICAPS })).toThrow();
  });

  test('is none in a match that an earlier release saved', () => {
    const saved = JSON.parse(JSON.stringify(new TestMatch().at(0).match.snapshot()));
    delete saved.game.settings.handicaps;
    delete saved.report.handicaps;
    expect(new TestMatch({}, 1, matchSnapshotSchema.parse(saved)).match.report().handicaps).toEqual(NO_HANDICAPS);
  });
});
