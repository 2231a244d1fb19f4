import type { Action } from '../../core/api/play-settings.ts';
import type { Routine } from '../../core/game/opponent/hands.ts';
import type { Stroke } from '../../core/game/opponent/plan-types.ts';
import { CENTRE_SPOT } from '../../core/game/table/dimensions.ts';
import { distance, headingTo, type Spot, wrapAngle } from '../../core/game/table/space.ts';
import { DIRECTIONS } from '../../renderer/game/input/holds.ts';
import { FINE, onTable, PACES } from '../../renderer/game/input/movement.ts';
import { chargeAfter, leftAfter, SOFT_SHARE, shareAt } from '../../renderer/game/input/power.ts';
import { ERRORS, type Hand, together, type Workplace } from './hand.ts';

/** A tap's time down, and the time until the next. */
const TAP_SECONDS = 0.08;
/** He taps up to this many times for a change, and holds the key for a larger one. */
const MOST_TAPS = 5;

const HOLDS = Array.from({ length: 600 }, (_, index) => index * 0.005);
const secondsUntil = (isReached: (seconds: number) => boolean): number => HOLDS.find(isReached) ?? 3;

const ON_SCREEN = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] } as const;

/** Fingers on a keyboard. */
export class KeyHand implements Hand {
  readonly kickSeconds = 4;
  readonly hasFreeFinger = true;
  readonly needsSteering = true;
  gestures = 0;
  aimedAt = 0;
  protected readonly place: Workplace;

  constructor(place: Workplace) {
    this.place = place;
  }

  *kick(stroke: Stroke): Routine {
    yield* this.chooseFoot(stroke);
    yield* this.shape(stroke, true);
    yield* this.#aim(stroke.aim);
    this.aimedAt = this.place.now();
    yield this.place.dwell;
    const share = shareAt(stroke.power);
    if (share < SOFT_SHARE)
      return yield* this.#hold(
        'kick',
        secondsUntil((held) => chargeAfter(held) >= share),
      );
    yield* this.tap('kick');
    yield* this.#hold('kick', share < 1 ? secondsUntil((held) => leftAfter(held) <= share) : TAP_SECONDS);
  }

  *move(what: 'wall' | 'keeper' | 'ball', from: Spot, to: Spot): Routine {
    const { right, up } = this.place.hands.seat.directions;
    // With time to spare, he makes a short move in fine mode.
    const isFine = this.place.hands.seat.view.phase !== 'rolling' && distance(from, to) < 6;
    const along = (axis: Spot, less: Action, more: Action): Routine[] => {
      const way = (to.x - from.x) * axis.x + (to.z - from.z) * axis.z;
      const holdFor = (length: number): number => secondsUntil((held) => PACES[what](held, false) >= length);
      if (Math.abs(way) < 0.2) return [];
      return [this.#hold(way > 0 ? more : less, holdFor(Math.abs(way) / (isFine ? FINE : 1)))];
    };
    if (isFine) this.set('fine', true);
    yield* together(...along(right, 'left', 'right'), ...along(up, 'down', 'up'));
    if (isFine) this.set('fine', false);
  }

  set(action: Action, isDown: boolean): void {
    this.gestures += Number(isDown);
    this.place.hands.press({ action, pressure: Number(isDown), analogue: false, time: this.place.now() });
  }

  *tap(action: Action): Routine {
    this.set(action, true);
    yield TAP_SECONDS;
    this.set(action, false);
    yield TAP_SECONDS;
  }

  relax(): void {
    this.place.hands.drop();
  }

  protected *chooseFoot({ foot }: Stroke): Routine {
    const { hands } = this.place;
    while (hands.steered === 'aim' && hands.seat.own.stance.foot !== foot) yield* this.tap('switch');
  }

  /** Unless he `sees` loft and curl, he cannot correct what a hold has missed, so he counts taps. */
  protected *shape(stroke: Stroke, sees: boolean): Routine {
    const { hands } = this.place;
    const dial = (part: 'gap' | 'offset', less: Action, more: Action): Routine =>
      this.#dial(
        part,
        () => stroke[part] - hands.seat.own.stance[part],
        (way) => (way > 0 ? more : less),
        sees,
      );
    if (hands.steered === 'aim')
      yield* together(dial('gap', 'lower', 'raise'), dial('offset', 'tilt-left', 'tilt-right'));
  }

  *#aim(aim: number): Routine {
    const { seat } = this.place.hands;
    const left = (): number => wrapAngle(aim - seat.own.stance.aim);
    const lead = (key: (typeof DIRECTIONS)[number], way: number): number => {
      const [across, along] = ON_SCREEN[key];
      const ahead =
        Math.sign(way) * wrapAngle(headingTo(CENTRE_SPOT, onTable(seat, across, along)) - seat.own.stance.aim);
      return ahead < 0.9 * Math.PI ? ahead : -1;
    };
    const keyFor = (way: number): Action =>
      DIRECTIONS.reduce((best, key) => (lead(key, way) > lead(best, way) ? key : best));
    // Within the fan he counts his taps, which are larger there, and makes the last ones in fine mode.
    for (const fineness of [1, FINE]) {
      if (fineness < 1 && seat.fan) this.set('fine', true);
      for (
        let fan = seat.fan, taps = 0;
        fan && taps < 10 && Math.abs(left()) > (fineness * fan.step) / 2;
        fan = seat.fan, taps++
      ) {
        yield* this.tap(keyFor(left()));
      }
      this.set('fine', false);
    }
    if (!seat.fan) yield* this.#dial('aim', left, keyFor, true);
  }

  /** Holds and taps until `left` is less than half a tap. */
  *#dial(part: 'aim' | 'gap' | 'offset', left: () => number, keyFor: (way: number) => Action, sees: boolean): Routine {
    const pace = PACES[part];
    const step = pace(0, false);
    for (let holds = 0; sees && holds < 3 && Math.abs(left()) > MOST_TAPS * step; holds++) {
      const way = left();
      yield* this.#hold(
        keyFor(way),
        secondsUntil((held) => pace(held, false) >= Math.abs(way)),
      );
      yield ERRORS.reaction;
    }
    for (let taps = 0; taps < 3 * MOST_TAPS && Math.abs(left()) > step / 2; taps++) yield* this.tap(keyFor(left()));
  }

  *#hold(action: Action, seconds: number): Routine {
    this.set(action, true);
    yield Math.max(0.02, seconds + this.place.random.normal(ERRORS.timing));
    this.set(action, false);
  }
}
