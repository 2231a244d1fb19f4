import { ACTIONS, type Action, type Bindings, type Device, GAMEPADS } from '../../core/api/play-settings.ts';
import type { Press } from './holds.ts';

/** As much of a gamepad as is read here. */
export interface PadState {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

const STICKS: Partial<Record<Action, readonly [axis: number, sign: number]>> = {
  left: [0, -1],
  right: [0, 1],
  up: [1, -1],
  down: [1, 1],
  'tilt-left': [2, -1],
  'tilt-right': [2, 1],
  raise: [3, -1],
  lower: [3, 1],
};

const DEAD_ZONE = 0.2;
/** The right stick also dives and lays the wall, which a slanting push must not do both of. */
const RIGHT_DEAD_ZONE = 0.55;

/** Squared, so that the first half of the stick's way is for fine work. */
function tilt(pad: PadState, action: Action): number {
  const stick = STICKS[action];
  if (!stick) return 0;
  const [axis, sign] = stick;
  const dead = axis < 2 ? DEAD_ZONE : RIGHT_DEAD_ZONE;
  return (Math.max(0, (pad.axes[axis] ?? 0) * sign - dead) / (1 - dead)) ** 2;
}

/** Turns successive looks at one gamepad into presses. What is already down at the first look is no press. */
export function padReader(buttons: Bindings['gamepad']): (pad: PadState, time: number) => Press[] {
  const before = new Map<Action, number>();
  return (pad, time) =>
    ACTIONS.flatMap((action) => {
      const pressed = pad.buttons[buttons[action]]?.pressed ?? false;
      const pressure = pressed ? 1 : tilt(pad, action);
      const changed = pressure !== (before.get(action) ?? pressure);
      before.set(action, pressure);
      return changed ? [{ action, pressure, analogue: !pressed, time }] : [];
    });
}

/** Each gamepad keeps its slot while another is unplugged, and so stays with its player. */
type Slots = readonly (Gamepad | null)[];

const padSlots = (): Slots => navigator.getGamepads?.() ?? [];

export const absentGamepads = (): Device[] => GAMEPADS.filter((_, slot) => !padSlots()[slot]);

/** A gamepad sends no events, so it is read on a timer of its own: frames may be far rarer than that. */
const POLL_MILLISECONDS = 8;

export function pollGamepads(onLook: (pads: Slots, time: number) => void, signal: AbortSignal): void {
  const timer = setInterval(() => {
    if (document.hasFocus()) onLook(padSlots(), performance.now());
  }, POLL_MILLISECONDS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Reports each button of any gamepad as it goes down. */
export function listenToButtons(onButton: (button: number) => void, signal: AbortSignal): void {
  const pressedOn = (pads: Slots): Set<number> =>
    new Set(pads.flatMap((pad) => (pad?.buttons ?? []).flatMap(({ pressed }, button) => (pressed ? [button] : []))));
  let before = pressedOn(padSlots());
  pollGamepads((pads) => {
    const now = pressedOn(pads);
    const fresh = [...now].filter((button) => !before.has(button));
    before = now;
    for (const button of fresh) onButton(button);
  }, signal);
}
