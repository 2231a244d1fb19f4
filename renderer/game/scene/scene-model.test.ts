import { expect, test, vi } from 'vitest';
import { packReplay } from '../../../core/game/match/replay.ts';
import { momentsOf } from '../../../core/game/show/moments.ts';
import { vector } from '../../../core/game/table/space.ts';
import { Playback } from './replay/playback.ts';
import { EMPTY_TABLE, SceneModel } from './scene-model.ts';

const withBallAt = (x) => ({ ...EMPTY_TABLE, ball: { ...EMPTY_TABLE.ball, position: vector(x, 0.5, 0) } });

/** The ball is struck from the centre spot after half a second, and is in the net a tenth later. */
function goal() {
  const frames = Array.from({ length: 151 }, (_, step) => ({
    time: step / 100,
    poses: withBallAt(Math.min(55, Math.max(0, step - 50) * 5.5)),
  }));
  const net = { type: 'contact', part: 'net', side: null, at: vector(55, 1, 0), strength: 500 } as const;
  const replay = packReplay({ side: 'home', end: 1, strikeAt: 0.5, goalAt: 0.6 }, frames, [{ time: 0.61, event: net }]);
  return momentsOf({ goals: [{ side: 'home', second: 9, ownGoal: false, replay }], nearThings: [], seconds: 600 })[0];
}

test('a replay shows a hard shot slowly, sounds each contact once and then gives the table back', () => {
  const model = new SceneModel();
  const [onEnd, heard] = [vi.fn(), vi.fn()];
  model.listen(heard);
  model.show(withBallAt(-7));
  model.playReplay(new Playback([goal()]), onEnd);
  const shown = [];
  while (model.playback) {
    shown.push(model.poses.ball.position.x);
    model.advanceReplay(1 / 60);
  }
  expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  expect([shown[0], shown.at(-1)]).toEqual([0, 55]);
  expect(shown.filter((x) => x > 0 && x < 55).length).toBeGreaterThan(90);
  expect(heard.mock.calls).toMatchObject([[[{ type: 'moment' }]], [[{ part: 'net' }]]]);
  expect(onEnd).toHaveBeenCalledOnce();
  expect(model.poses.ball.position.x).toBe(-7);
});

test('skipping ends a replay once, however often it is pressed', () => {
  const model = new SceneModel();
  const onEnd = vi.fn();
  model.playReplay(new Playback([goal()]), onEnd);
  model.skipReplay();
  model.skipReplay();
  model.advanceReplay(10);
  expect(onEnd).toHaveBeenCalledOnce();
  expect(model.poses).toBe(EMPTY_TABLE);
});

test('a reel can be wound to any time in silence, and without an end stays on its last picture', () => {
  const [model, reel, heard] = [new SceneModel(), new Playback([goal(), goal()]), vi.fn()];
  model.listen(heard);
  model.playReplay(reel);
  reel.seek(reel.starts[1] + 0.1);
  expect([reel.index, model.poses.ball.position.x, model.staging.kind]).toEqual([1, 0, 'flight']);
  expect(heard).not.toHaveBeenCalled();
  model.advanceReplay(60);
  expect([reel.elapsed, model.poses.ball.position.x, model.staging.kind]).toEqual([reel.seconds, 55, 'goal']);
  expect(heard.mock.calls.flat(2)).toEqual(reel.timeline.slice(2).map(({ event }) => event));
});
