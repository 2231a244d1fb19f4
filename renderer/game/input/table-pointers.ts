import type { Way } from '../../../core/game/match/pull.ts';
import { FIGURE_HEIGHT } from '../../../core/game/table/dimensions.ts';
import type { Spot } from '../../../core/game/table/space.ts';
import type { Projection } from '../scene/camera/projection.ts';
import type { Gesture, Movement } from './gestures.ts';
import { Hands } from './hands.ts';
import { type PointerStroke, PULL, pullStroke, shapeStroke } from './pointer-strokes.ts';
import { gripAt } from './table-grips.ts';

/** As much of a pointer's event as is read here. */
export type Pointing = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY' | 'buttons' | 'timeStamp'>;

const SECOND_BUTTON = 2;

/** How many pixels of scrolling give all the loft and all the curl. One notch of a wheel is about a hundred. */
const WHEEL = { loft: 800, curl: 200 } as const;

interface Held {
  /** Whose pull it is, if it is one. */
  readonly puller?: Hands;
  /** Where a pull began that did not begin on the ball. */
  readonly start?: Pointing;
  follow(event: Pointing): void;
  end: PointerStroke['end'];
}

/** Gives each finger on the table, and the mouse, a job of its own: a pull, loft and curl, or a figure to hold. */
export class TablePointers {
  /** The hands of those who play by pointer. */
  players: readonly Hands[] = [];
  readonly #projection: Projection;
  readonly #press: (hands: Hands, gesture: Gesture) => void;
  readonly #held = new Map<number, Held>();
  #time = 0;

  constructor(projection: Projection, press: (hands: Hands, gesture: Gesture) => void) {
    this.#projection = projection;
    this.#press = press;
  }

  get isDown(): boolean {
    return this.#held.size > 0;
  }

  /** The place at which letting go calls a pull off, if that is not the ball. */
  get pullStart(): Pointing | undefined {
    return [...this.#held.values()].find(({ start }) => start)?.start;
  }

  /** Answers whether the pointer has taken hold of anything. */
  down(event: Pointing): boolean {
    const held = this.#take(event);
    if (held) this.#held.set(event.pointerId, held);
    this.move(event);
    return held !== null;
  }

  move(event: Pointing): void {
    this.#time = event.timeStamp;
    this.#held.get(event.pointerId)?.follow(event);
  }

  up({ pointerId, timeStamp }: Pick<Pointing, 'pointerId' | 'timeStamp'>, isMeant = true): void {
    this.#time = timeStamp;
    this.#held.get(pointerId)?.end(isMeant);
    this.#held.delete(pointerId);
  }

  /** Lets go of everything, without a kick. */
  dropAll(timeStamp: number): void {
    for (const pointerId of [...this.#held.keys()]) this.up({ pointerId, timeStamp }, false);
  }

  /** Scrolling up is loft, and sideways is curl. A slanting stroke on a touchpad counts for only one of them. */
  scroll({ deltaX, deltaY, timeStamp }: Pick<WheelEvent, 'deltaX' | 'deltaY' | 'timeStamp'>): void {
    const isUpright = Math.abs(deltaY) >= Math.abs(deltaX);
    const [loft, curl] = isUpright ? [-deltaY / WHEEL.loft, 0] : [0, deltaX / WHEEL.curl];
    for (const hands of this.players) this.#press(hands, { kind: 'shape', loft, curl, time: timeStamp });
  }

  #take(event: Pointing): Held | null {
    const spot = this.#spotUnder(event);
    const job = spot && gripAt(spot, this.players, event.timeStamp, this.#spotUnder(event, FIGURE_HEIGHT) ?? spot);
    if (job instanceof Hands) return this.#kickWith(job, event);
    if (!job || event.buttons === SECOND_BUTTON) return null;
    return {
      end: () => job.letGo(),
      follow: (moved) => {
        const under = this.#spotUnder(moved);
        if (under) job.moveTo(under);
      },
    };
  }

  /** A pull that begins on the ball is measured from the ball's middle, and any other from where it begins. */
  #kickWith(hands: Hands, event: Pointing): Held {
    const send = (motion: Movement): void => this.#press(hands, { ...motion, time: this.#time });
    const { left, top } = this.#projection.bounds;
    const { x, y } = this.#projection.tableToScreen(hands.seat.view.ball.position);
    const [ball, start] = [this.#placeOf({ clientX: left + x, clientY: top + y }), this.#placeOf(event)];
    const anchor = Math.hypot(start.right - ball.right, start.up - ball.up) < PULL.slack ? ball : start;
    const isSecond = event.buttons === SECOND_BUTTON || [...this.#held.values()].some(({ puller }) => puller === hands);
    const stroke = isSecond
      ? shapeStroke(start, send)
      : pullStroke(anchor, start, send, () => hands.kickButton.click());
    return {
      end: stroke.end,
      puller: isSecond ? undefined : hands,
      start: isSecond || anchor === ball ? undefined : event,
      follow: (moved) => stroke.moveTo(this.#placeOf(moved), (moved.buttons & SECOND_BUTTON) !== 0),
    };
  }

  #placeOf({ clientX, clientY }: Pick<Pointing, 'clientX' | 'clientY'>): Way {
    const { width, height } = this.#projection.bounds;
    return { right: clientX / Math.min(width, height), up: -clientY / Math.min(width, height) };
  }

  #spotUnder({ clientX, clientY }: Pointing, level = 0): Spot | null {
    return this.#projection.pointerToTable(clientX, clientY, level);
  }
}
