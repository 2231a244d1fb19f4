import { TRIGGER } from '../input/bindings.ts';
import { areGamepadsOurs, pollGamepads } from '../input/gamepad-polling.ts';
import { hasKnownLayout, type PadState } from '../input/gamepads.ts';
import type { OrbitMove } from './orbit.ts';

type OnMove = (move: OrbitMove) => void;

/** The turn, in radians, for a drag as long as the picture is high. */
const DRAG_TURN = 3;
/** The pixels of scrolling that double the distance. */
const WHEEL_DOUBLING = 500;
const PIXELS_A_LINE = 33;

/** One finger or the mouse drags the table round. Two fingers, or the wheel, zoom. */
export function listenToPointers(picture: HTMLElement, onMove: OnMove, signal: AbortSignal): void {
  const down = new Map<number, PointerEvent>();
  const gap = (a: PointerEvent, b: PointerEvent): number =>
    Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
  }

  function drag(event: PointerEvent): void {
    const before = down.get(event.pointerId);
    if (!before || (before.clientX === event.clientX && before.clientY === event.clientY)) return;
    down.set(event.pointerId, event);
    const other = [...down.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    const turn = DRAG_TURN / picture.clientHeight;
    if (other) onMove({ closer: gap(event, other) / gap(before, other) });
    else onMove({ right: (before.clientX - event.clientX) * turn, up: (event.clientY - before.clientY) * turn });
  }

  function scroll(event: WheelEvent): void {
    // A pinch on a touchpad comes as a wheel, and would zoom the whole page.
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    onMove({ closer: 2 ** (-pixels / WHEEL_DOUBLING) });
  }

  picture.addEventListener('pointerdown', press, { signal });
  picture.addEventListener('pointermove', drag, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    picture.addEventListener(type, ({ pointerId }) => down.delete(pointerId), { signal });
  picture.addEventListener('wheel', scroll, { passive: false, signal });
}

const KEY_TURN = 0.09;
export const ZOOM_STEP = 1.25;

const KEY_MOVES: Readonly<Record<string, OrbitMove>> = {
  ArrowLeft: { right: -KEY_TURN },
  ArrowRight: { right: KEY_TURN },
  ArrowUp: { up: KEY_TURN },
  ArrowDown: { up: -KEY_TURN },
  '+': { closer: ZOOM_STEP },
  // On many keyboards the plus shares this key, and needs Shift.
  '=': { closer: ZOOM_STEP },
  '-': { closer: 1 / ZOOM_STEP },
};

/** The arrows turn, unless the slider or the speeds have the focus and need them. Space toggles unless it presses a button. */
export function listenToKeys(onMove: OnMove, onSpace: () => void, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isTaken =
      key === ' ' ? target instanceof HTMLButtonElement : target instanceof HTMLInputElement && key.startsWith('Arrow');
    const move = KEY_MOVES[key];
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey || (!move && key !== ' ')) return;
    event.preventDefault();
    if (move) onMove(move);
    else if (!event.repeat) onSpace();
  }
  window.addEventListener('keydown', onKey, { capture: true, signal });
}

const LEFT_TRIGGER = TRIGGER - 1;
const DEAD_ZONE = 0.25;
/** At full tilt, in a second: radians turned, and doublings of the distance. */
const PAD_PACE = { turn: 2, zoom: 1.5 } as const;
/** Gamepads are not read while the window lacks the focus, and that time must not count. */
const LONGEST_READING = 0.25;

/** What a gamepad's right stick and triggers do in that time. The left stick and the buttons belong to the menus. */
function padMove(pad: PadState, seconds: number): OrbitMove | null {
  if (!hasKnownLayout(pad)) return null;
  const firm = (value = 0): number => (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
  const [right, down] = [firm(pad.axes[2]), firm(pad.axes[3])];
  const zoom = firm(pad.buttons[TRIGGER]?.value) - firm(pad.buttons[LEFT_TRIGGER]?.value);
  if (right === 0 && down === 0 && zoom === 0) return null;
  const turn = PAD_PACE.turn * seconds;
  return { right: right * turn, up: -down * turn, closer: 2 ** (zoom * PAD_PACE.zoom * seconds) };
}

export function listenToSticks(onMove: OnMove, signal: AbortSignal): void {
  let before = performance.now();
  pollGamepads((pads, time) => {
    const seconds = Math.min(LONGEST_READING, (time - before) / 1000);
    before = time;
    for (const pad of pads.values()) {
      const move = padMove(pad, seconds);
      if (move) void areGamepadsOurs().then((ours) => ours && onMove(move));
    }
  }, signal);
}
