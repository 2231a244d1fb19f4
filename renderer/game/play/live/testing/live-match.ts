import { expect, onTestFinished, vi } from 'vitest';
import { createMatch } from '../../../../../core/game/match/match.ts';
import { createWorld, loadPhysics } from '../../../../../core/game/table/world.ts';
import { SIDES } from '../../../../../core/vocabulary.ts';
import { overheadView } from '../../../scene/camera/views.ts';
import { SceneModel } from '../../../scene/scene-model.ts';
import { ScreenMatch } from '../screen-match.ts';

await loadPhysics();

const FRAME_MS = 50;

export function liveMatch(settings, resume = undefined) {
  const world = createWorld();
  const match = createMatch({ world, settings, seed: 1, resume });
  const model = new SceneModel();
  model.projection.aim(overheadView({ top: 0, bottom: 0, aspect: 16 / 9 }), {
    left: 0,
    top: 0,
    width: 1280,
    height: 720,
  });
  const live = new ScreenMatch(match, model, []);
  onTestFinished(() => {
    live.dispose();
    world.free();
  });
  const options = { people: SIDES, pairs: [], showsReplays: true, onOver: vi.fn((ended) => ended.report()) };
  let now = 0;
  const frame = () => {
    now += FRAME_MS;
    live.frame(now, options);
    model.advanceReplay(FRAME_MS / 1000);
  };
  const state = () => live.store.getState();
  const until = (reached) => {
    for (let frames = 0; !reached(state()); frames++, frame()) expect(frames).toBeLessThan(5000);
  };
  const press = (side, action, pressure) => live.press(side, { action, pressure, analogue: false, time: now });
  const touch = (seat, gesture, after = 0) => live.press(seat, { ...gesture, time: now + after });
  return { now: () => now, touch, match, model, live, frame, state, until, press, options };
}
