import type { Action } from '../../core/api/play-settings.ts';
import { SHAPING } from '../../core/game/match/pull.ts';
import { glide, mix, type Routine } from '../../core/game/opponent/hands.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { above, clamp, type Spot, stepFrom } from '../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../../core/game/table/stance.ts';
import { PULL } from '../../renderer/game/input/pointer-strokes.ts';
import { shareAt } from '../../renderer/game/input/power.ts';
import { TablePointers } from '../../renderer/game/input/table-pointers.ts';
import { ERRORS, type Hand, type Workplace } from './hand.ts';

interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** How long it takes to reach something on the screen, to make a stroke, to be sure of it, and to jerk the keeper. */
const SECONDS = { reach: 0.3, stroke: 0.25, settle: 0.12, jerk: 0.2, press: 0.08 } as const;
/** The pull that he holds while he sets loft and curl, and the one that he makes for full power, as shares of the gauge. */
const SHARES = { first: 0.3, full: 1.08 } as const;

const [FIRST, SECOND] = [1, 2];

/** A mouse, or fingers on a touch screen. */
export class PointerHand implements Hand {
  readonly kickSeconds = 2;
  readonly hasFreeFinger: boolean;
  readonly needsSteering = false;
  gestures = 0;
  aimedAt = 0;
  readonly #place: Workplace;
  readonly #pointers: TablePointers;
  #at: Pixel = { x: 0, y: 0 };

  constructor(place: Workplace, isTouch: boolean) {
    this.#place = place;
    this.hasFreeFinger = isTouch;
    this.#pointers = new TablePointers(place.projection, (hands, gesture) => hands.press(gesture));
    this.#pointers.players = [place.hands];
  }

  *kick(stroke: Stroke): Routine {
    const { hands, projection } = this.#place;
    while (hands.steered === 'aim' && hands.seat.own.stance.foot !== stroke.foot) yield* this.tap('switch');
    const { position } = hands.seat.view.ball;
    const ball = projection.tableToScreen(position);
    const ahead = projection.tableToScreen(above(stepFrom(position, stroke.aim, 1), position.y));
    const pulledTo = (share: number): Pixel => {
      const back =
        ((PULL.slack + share * PULL.full) * projection.bounds.height) / Math.hypot(ahead.x - ball.x, ahead.y - ball.y);
      return { x: mix(ball.x, ahead.x, -back), y: mix(ball.y, ahead.y, -back) };
    };
    yield SECONDS.reach;
    this.#press(ball);
    let shift = { x: 0, y: 0 };
    const shaping = this.#shapingFor(stroke);
    if (shaping) {
      yield* this.#slide(pulledTo(SHARES.first), SECONDS.stroke);
      shift = yield* this.#shape(shaping);
    }
    this.aimedAt = this.#place.now();
    const { x, y } = pulledTo(stroke.power < 1 ? shareAt(stroke.power) : SHARES.full);
    yield* this.#slide({ x: x + shift.x, y: y + shift.y }, SECONDS.stroke);
    yield Math.max(0, SECONDS.settle + this.#place.dwell + this.#place.random.normal(ERRORS.timing));
    this.#lift();
  }

  *move(what: 'wall' | 'keeper' | 'ball', from: Spot, to: Spot): Routine {
    const { projection, hands } = this.#place;
    if (hands.seat.view.phase !== 'rolling') yield SECONDS.reach;
    this.#press(projection.tableToScreen(above(from, 0)), false);
    yield* this.#slide(projection.tableToScreen(above(to, 0)), what === 'keeper' ? SECONDS.jerk : SECONDS.stroke);
    this.#lift();
  }

  set(action: Action, isDown: boolean): void {
    this.gestures += Number(isDown);
    this.#place.hands.press({ action, pressure: Number(isDown), analogue: false, time: this.#place.now() });
  }

  *tap(action: Action): Routine {
    yield SECONDS.reach;
    this.set(action, true);
    yield SECONDS.press;
    this.set(action, false);
  }

  relax(): void {
    this.#pointers.dropAll(this.#place.now());
    this.#place.hands.drop();
  }

  /** The stroke of the second finger that gives this loft and curl, or null if they are set already. */
  #shapingFor({ gap, offset }: Stroke): Pixel | null {
    const { hands, projection } = this.#place;
    const { stance } = hands.seat.own;
    const [loft, curl] = [(gap - stance.gap) / MAX_GAP, (offset - stance.offset) / MAX_OFFSET];
    if (hands.steered !== 'aim' || (loft === 0 && curl === 0)) return null;
    const { height } = projection.bounds;
    return { x: (curl * SHAPING.curl + Math.sign(curl) * SHAPING.straight) * height, y: -loft * SHAPING.loft * height };
  }

  /** Makes that stroke with the mouse's second button down, or with a second finger. Returns how far the first has moved. */
  *#shape(by: Pixel): Routine<Pixel> {
    const from = this.#at;
    const to = this.#missed({ x: from.x + by.x, y: from.y + by.y });
    const [pointerId, buttons] = this.hasFreeFinger ? [SECOND, 1] : [FIRST, 3];
    this.gestures++;
    if (this.hasFreeFinger) this.#pointers.down(this.#event(from, SECOND));
    yield* glide(SECONDS.stroke, (share) =>
      this.#pointers.move(
        this.#event({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) }, pointerId, buttons),
      ),
    );
    if (this.hasFreeFinger) this.#pointers.up(this.#event(to, SECOND));
    else this.#at = to;
    return { x: this.#at.x - from.x, y: this.#at.y - from.y };
  }

  #event({ x, y }: Pixel, pointerId = FIRST, buttons = 1): Parameters<TablePointers['down']>[0] {
    return { pointerId, buttons, clientX: x, clientY: y, timeStamp: this.#place.now() };
  }

  #missed({ x, y }: Pixel): Pixel {
    const { random } = this.#place;
    return { x: x + random.normal(ERRORS.pointer), y: y + random.normal(ERRORS.pointer) };
  }

  /** A figure moves by the way that the pointer goes, so there only the stroke's end has an error. */
  #press(at: Pixel, misses = true): void {
    this.gestures++;
    this.#at = misses ? this.#missed(at) : at;
    this.#pointers.down(this.#event(this.#at));
  }

  /** The pointer stops at the edge of the screen. */
  *#slide(wanted: Pixel, seconds: number): Routine {
    const { width, height } = this.#place.projection.bounds;
    const [from, { x, y }] = [this.#at, this.#missed(wanted)];
    yield* glide(seconds, (share) => {
      this.#at = { x: clamp(mix(from.x, x, share), 0, width), y: clamp(mix(from.y, y, share), 0, height) };
      this.#pointers.move(this.#event(this.#at));
    });
  }

  #lift(): void {
    this.#pointers.up(this.#event(this.#at));
  }
}
