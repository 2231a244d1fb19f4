import { type Action, DEFAULT_BINDINGS } from '../../core/api/play-settings.ts';
import { glide, mix, type Routine } from '../../core/game/opponent/hands.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { above, clamp, stepFrom, wrapAngle } from '../../core/game/table/space.ts';
import { besideTrigger, TRIGGER } from '../../renderer/game/input/bindings.ts';
import { padReader } from '../../renderer/game/input/gamepads.ts';
import { shareAt } from '../../renderer/game/input/power.ts';
import type { PlayerSeat } from '../../renderer/game/input/seat.ts';
import { aimByStick } from '../../renderer/game/input/stick-aim.ts';
import { shareAtDepth } from '../../renderer/game/input/trigger.ts';
import { ERRORS } from './hand.ts';
import { KeyHand } from './key-hand.ts';

const BUTTONS = besideTrigger(DEFAULT_BINDINGS.gamepad);
const SECONDS = { point: 0.3, squeeze: 0.2, settle: 0.12, letGo: 0.05 } as const;
/** The depth at which he holds the trigger while he sets loft and curl in secret. */
const FIRST_DEPTH = 0.3;

const depthFor = (share: number): number => (share - shareAtDepth(0)) / (shareAtDepth(1) - shareAtDepth(0));

/** The heading along which the stick has to point for that aim. */
function headingFor(seat: PlayerSeat, aim: number): number {
  let heading = aim;
  for (let step = 0; step < 12; step++) heading += wrapAngle(aim - aimByStick(seat, heading));
  return heading;
}

/** Hands on a gamepad. The trigger's depth is off by the same share of its travel as the stick's tip is. */
export class PadHand extends KeyHand {
  readonly #read = padReader(DEFAULT_BINDINGS.gamepad);
  readonly #pad = {
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false, value: 0 })),
  };

  override *kick(stroke: Stroke): Routine {
    const { hands, projection, random } = this.place;
    yield* this.chooseFoot(stroke);
    const { position } = hands.seat.view.ball;
    const ball = projection.tableToScreen(position);
    const ahead = projection.tableToScreen(
      above(stepFrom(position, headingFor(hands.seat, stroke.aim), 1), position.y),
    );
    const angle = Math.atan2(ahead.y - ball.y, ahead.x - ball.x) + random.normal(ERRORS.stick);
    const hides = hands.seat.around.isWatched() && stroke.gap > 0;
    if (hides) yield* this.#squeeze(FIRST_DEPTH, SECONDS.squeeze);
    yield* this.shape(stroke, !hides);
    this.gestures++;
    yield* glide(SECONDS.point, (tilt) => this.#pad.axes.splice(0, 2, tilt * Math.cos(angle), tilt * Math.sin(angle)));
    this.aimedAt = this.place.now();
    const depth = stroke.power < 1 ? depthFor(shareAt(stroke.power)) + random.normal(ERRORS.stick) : 1;
    yield* this.#squeeze(clamp(depth, 0, 1), SECONDS.squeeze);
    yield Math.max(0, SECONDS.settle + this.place.dwell + random.normal(ERRORS.timing));
    yield* this.#squeeze(0, SECONDS.letGo);
    this.#pad.axes.fill(0);
  }

  override set(action: Action, isDown: boolean): void {
    this.gestures += Number(isDown);
    this.#pad.buttons[BUTTONS[action]] = { pressed: isDown, value: Number(isDown) };
    this.poll();
  }

  override relax(): void {
    this.#pad.axes.fill(0);
    this.#pad.buttons.fill({ pressed: false, value: 0 });
    this.#read(this.#pad, this.place.now());
    super.relax();
  }

  poll(): void {
    for (const input of this.#read(this.#pad, this.place.now())) this.place.hands.press(input);
  }

  *#squeeze(depth: number, seconds: number): Routine {
    const from = this.#pad.buttons[TRIGGER]?.value ?? 0;
    this.gestures += Number(from === 0);
    yield* glide(seconds, (share) => {
      this.#pad.buttons[TRIGGER] = { pressed: share < 1 || depth > 0, value: mix(from, depth, share) };
      this.poll();
    });
  }
}
