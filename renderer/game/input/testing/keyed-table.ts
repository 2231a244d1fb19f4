import { onTestFinished } from 'vitest';
import { createDriver } from '../../../../core/game/match/driver.ts';
import { createMatch } from '../../../../core/game/match/match.ts';
import { matchSettingsSchema } from '../../../../core/game/rules/settings.ts';
import { createWorld, loadPhysics } from '../../../../core/game/table/world.ts';
import { bySide, otherSide, SIDES } from '../../../../core/vocabulary.ts';
import { PressQueue } from '../../play/live/press-queue.ts';
import { Projection } from '../../scene/camera/projection.ts';
import { overheadView } from '../../scene/camera/views.ts';
import { Hands } from '../hands.ts';
import { PlayerSeat } from '../seat.ts';

await loadPhysics();

export const FROM_THE_SIDE = { right: { x: 1, z: 0 }, up: { x: 0, z: -1 } };
export const FROM_BEHIND = { right: { x: 0, z: 1 }, up: { x: 1, z: 0 } };

/** A real match at its first kick-off, played by timed presses at a given frame rate. */
export function keyedTable({
  framesPerSecond = 60,
  directions = FROM_THE_SIDE,
  settings = {},
  isWatched = false,
} = {}) {
  const world = createWorld();
  onTestFinished(() => world.free());
  const rules = matchSettingsSchema.parse({ wallSeconds: 30, shotClockSeconds: null, ...settings });
  const match = createMatch({ world, settings: rules, seed: 1 });
  while (match.view().phase !== 'wait') match.step();
  const attacker = match.view().turn.side;
  const driver = createDriver(match);
  const projection = new Projection();
  projection.aim(overheadView({ top: 0, bottom: 0, aspect: 16 / 9 }), { left: 0, top: 0, width: 1280, height: 720 });
  const around = {
    view: () => match.view(),
    layout: () => match.layout(),
    send: (side, input) => match.send(side, input),
    screen: { keyDirections: () => directions, headingOnScreen: (from, way) => projection.headingOnScreen(from, way) },
    isWatched: () => isWatched,
  };
  const hands = bySide((side) => new Hands(new PlayerSeat(side, around)));
  const timeline = new PressQueue();
  const events = [];
  let presses = [];
  let now = 0;

  function frame() {
    for (const { side, press } of presses) if (press.time <= now) timeline.add(side, press);
    presses = presses.filter(({ press }) => press.time > now);
    timeline.catchUp(now, {
      press: (side, press) => hands[side].press(press),
      run: (time, seconds) => {
        events.push(...driver.advance(seconds));
        for (const side of SIDES) hands[side].advance(time);
      },
    });
  }

  function run(milliseconds) {
    for (const until = now + milliseconds; now < until; frame()) now = Math.min(until, now + 1000 / framesPerSecond);
  }

  /** Holds a key for a time, beginning `after` milliseconds from now. Nothing happens until `run`. */
  function hold(side, action, milliseconds, after = 1) {
    const press = (pressure, time) => presses.push({ side, press: { action, pressure, analogue: false, time } });
    press(1, now + after);
    press(0, now + after + milliseconds);
  }

  frame();
  run(50);
  const seen = (type) => events.filter((event) => event.type === type);
  const own = (side) => match.view().sides[side];
  return { match, hands, attacker, defender: otherSide(attacker), hold, run, seen, own, projection, now: () => now };
}
