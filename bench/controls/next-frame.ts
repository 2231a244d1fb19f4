import { DEFAULT_BINDINGS } from '../../core/api/play-settings.ts';
import { createMatch } from '../../core/game/match/match.ts';
import { createWorld } from '../../core/game/table/world.ts';
import { createRandom } from '../../core/random.ts';
import { TRIGGER } from '../../renderer/game/input/bindings.ts';
import { padReader } from '../../renderer/game/input/gamepads.ts';
import { TablePointers } from '../../renderer/game/input/table-pointers.ts';
import { ScreenMatch } from '../../renderer/game/play/live/screen-match.ts';
import { SceneModel } from '../../renderer/game/scene/scene-model.ts';
import { atMost, type Measurement } from '../measurement.ts';
import { pointCamera } from '../people/screen.ts';

const FRAME_MS = 1000 / 60;

function pull(live: ScreenMatch, model: SceneModel, timeStamp: number): void {
  const pointers = pointersAt(live, model);
  pointers.down({ pointerId: 1, buttons: 1, clientX: 600, clientY: 400, timeStamp });
  pointers.move({ pointerId: 1, buttons: 1, clientX: 600, clientY: 500, timeStamp });
}

function pointersAt(live: ScreenMatch, model: SceneModel): TablePointers {
  const pointers = new TablePointers(model.projection, (_, gesture) => live.press('home', gesture));
  return Object.assign(pointers, { players: [live.hands.home] });
}

function gamepad(live: ScreenMatch, axes: readonly number[], value: number, time: number): void {
  const read = padReader(DEFAULT_BINDINGS.gamepad);
  const buttons = Array.from({ length: 16 }, (_, button) => ({
    pressed: false,
    value: button === TRIGGER ? value : 0,
  }));
  read({ axes: [0, 0], buttons: [] }, time);
  for (const input of read({ axes, buttons }, time)) live.press('home', input);
}

/** Each input, and whether the figure has to show it as well as the marks at the ball. */
const INPUTS: Readonly<
  Record<string, readonly [(live: ScreenMatch, model: SceneModel, time: number) => void, boolean]>
> = {
  'a pull': [pull, true],
  'the wheel': [
    (live, model, timeStamp) => pointersAt(live, model).scroll({ deltaX: 0, deltaY: -100, timeStamp }),
    true,
  ],
  'the stick': [(live, _, time) => gamepad(live, [0, -1], 0, time), true],
  'the trigger': [(live, _, time) => gamepad(live, [0, 0], 0.5, time), false],
  'an aiming key': [
    (live, _, time) => live.press('home', { action: 'left', pressure: 1, analogue: false, time }),
    true,
  ],
  'the kick key': [
    (live, _, time) => live.press('home', { action: 'kick', pressure: 1, analogue: false, time }),
    false,
  ],
};

/** How many frames pass until the scene has been given an input that comes at that share of a frame. */
function framesUntilShown([act, movesFigure]: (typeof INPUTS)[string], share: number): number {
  const [world, model] = [createWorld(), new SceneModel()];
  const match = createMatch({ world, seed: 1, settings: { wallSeconds: 0, shotClockSeconds: null } });
  match.setUp({ side: 'home', at: { x: 18, z: 0 } });
  const live = new ScreenMatch(match, model, []);
  let now = 0;
  const frame = (): readonly [string, string] => {
    now += FRAME_MS;
    live.frame(now, { people: ['home'], showsReplays: false });
    return [JSON.stringify(model.guides.kicks), JSON.stringify(model.poses.kickers.home)];
  };
  const [marks, figure] = Array.from({ length: 30 }, frame).at(-1) ?? [];
  pointCamera(model, match.view());
  act(live, model, now + share * FRAME_MS);
  const later = Array.from({ length: 30 }, frame);
  live.dispose();
  world.free();
  return later.findIndex((shown) => shown[0] !== marks && (!movesFigure || shown[1] !== figure)) + 1 || Infinity;
}

export function nextFrame(times: number): Measurement[] {
  const random = createRandom(1);
  const frames = Object.values(INPUTS).flatMap((input) =>
    Array.from({ length: times }, () => framesUntilShown(input, random.next())),
  );
  const detail = `${times} moments each of ${Object.keys(INPUTS).join(', ')}`;
  return [atMost('frames from an input to the one that shows it, the worst', Math.max(...frames), 1, detail)];
}
