import { beforeAll, expect, test } from 'vitest';
import { simulateMatch } from '../../../core/game/opponent/simulate.ts';
import { hasReplay } from '../../../core/game/show/moment.ts';
import { momentsOf } from '../../../core/game/show/moments.ts';
import { loadPhysics } from '../../../core/game/table/world.ts';
import type { Reel } from './reel.ts';
import { Screening } from './screening.ts';

let reel: Reel;
beforeAll(async () => {
  await loadPhysics();
  const report = simulateMatch({ levels: { home: 'club', away: 'beginner' }, seed: 1, settings: { halfSeconds: 60 } });
  const moments = momentsOf(report).filter(hasReplay).slice(0, 2);
  expect(moments).toHaveLength(2);
  reel = { moments, teams: { home: { name: 'Anna', kit: 'red' }, away: { name: 'Ben', kit: 'yellow' } } };
});

function watch(screening: Screening, seconds: number) {
  screening.model.advanceReplay(seconds);
  screening.keepUp();
  return screening.store.getState();
}

test('it plays at the chosen speed, and stands still once it is scrubbed', () => {
  const screening = new Screening(reel);
  screening.setSpeed(0.25);
  expect(watch(screening, 2).elapsed).toBe(0.5);
  screening.scrub(1.5);
  expect(watch(screening, 2)).toMatchObject({ elapsed: 1.5, isPlaying: false });
  screening.toggle();
  expect(watch(screening, 2).elapsed).toBe(2);
});

test('it stops on the last picture, and then plays from the start', () => {
  const screening = new Screening(reel);
  expect(watch(screening, 99)).toMatchObject({ elapsed: screening.playback.seconds, isPlaying: false });
  screening.toggle();
  expect(watch(screening, 1)).toMatchObject({ elapsed: 1, isPlaying: true });
});

test('"previous" goes to the start of the moment, and from there to the one before', () => {
  const screening = new Screening(reel);
  screening.skip(1);
  watch(screening, 2);
  screening.skip(-1);
  expect(watch(screening, 0).elapsed).toBe(screening.playback.starts[1]);
  screening.skip(-1);
  expect(watch(screening, 0).elapsed).toBe(0);
});

test.each([false, true])('the free camera follows the ball unless motion is reduced (%s)', (calm) => {
  const screening = Object.assign(new Screening(reel), { calm });
  const { model } = screening;
  const focus = () => model.heldView!(model.poses).focus;
  screening.turn({ right: 1 });
  const start = focus();
  watch(screening, 1.5);
  expect(model.poses.ball.position).not.toEqual(start);
  expect(focus()).toEqual(calm ? start : model.poses.ball.position);
  screening.scrub(1.6);
  expect(focus()).toEqual(model.poses.ball.position);
  screening.direct();
  expect(model.heldView).toBeNull();
});

test('the free camera starts near the directed one, even before the first frame', () => {
  const screening = new Screening(reel);
  screening.turn({});
  expect(screening.store.getState().orbit!.pitch).toBeGreaterThan(0.2);
});
