import { expect, it } from 'vitest';
import { penaltySpot } from '../table/dimensions.ts';
import { loadPhysics } from '../table/world.ts';
import { openReplay } from './replay.ts';
import { matchSnapshotSchema } from './snapshot.ts';
import { TestMatch } from './testing/test-match.ts';

await loadPhysics();

const reloaded = (play: TestMatch) =>
  new TestMatch({}, 0, matchSnapshotSchema.parse(JSON.parse(JSON.stringify(play.match.snapshot()))));

it('a match that is saved while someone thinks goes on with the clock and the shot clock where they stood', () => {
  const play = new TestMatch().at(0).until('may-kick').run(5);
  const { clock, countdown } = play.view;
  const resumed = reloaded(play).until('turn');
  expect(resumed.view.clock).toBeCloseTo(clock, 1);
  expect(resumed.until('may-kick').view.countdown!.left).toBeCloseTo(countdown!.left, 1);
});

it.each([
  ['scored', -1, 1],
  ['saved', 1, 0],
] as const)(
  'a penalty that was on its way to be %s ends so after a reload, and is not taken again',
  (_, towards, goals) => {
    const play = new TestMatch().at(penaltySpot(1).x, 0, { restart: 'penalty' });
    play.send('away', { type: 'guess', towards }).swing(0.7, { aim: 0.22 }).until('kick');
    const resumed = reloaded(play).until('kick');
    expect(resumed.last('kick')).toMatchObject({ restart: 'penalty', speed: expect.closeTo(play.last('kick')!.speed) });
    for (const match of [play, resumed]) expect(match.settle().view.score.home).toBe(goals);
    expect(resumed.view.turn?.restart).not.toBe('penalty');
  },
);

it('a goal keeps its replay through a reload in the very moment that it is scored', () => {
  const play = new TestMatch().at(30).openGoal().swing(0.75, { aim: 0.05 }).until('goal');
  const [goal] = reloaded(play).match.report().goals;
  const replay = openReplay(goal!.replay!);
  expect(replay.posesAt(replay.goalAt).ball.position.x).toBeGreaterThan(53);
});
