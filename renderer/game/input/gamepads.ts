import { ACTIONS, type Action, type Bindings, type Device, GAMEPADS } from '../../../core/api/play-settings.ts';
import { besideTrigger, TRIGGER } from './bindings.ts';
import type { Gesture, Movement } from './gestures.ts';
import type { Press } from './holds.ts';
import { triggerReader } from './trigger.ts';

/** As much of a gamepad as is read here. */
export interface PadState {
  /** Empty where the browser does not know the layout. */
  readonly mapping?: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean; readonly value?: number }[];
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
/** Larger, because the right stick both dives and lays the wall, and a slanting push must not do both. */
const RIGHT_DEAD_ZONE = 0.55;

export type GamepadName = (typeof GAMEPADS)[number];

/** In an unknown layout only the first two axes can be trusted: the others may be triggers, which rest at one end. */
export const hasKnownLayout = ({ mapping }: PadState): boolean => mapping !== '';

/** How far a stick is tilted towards an action. Squared, so that the first half of its travel gives fine control. */
function tilt(pad: PadState, action: Action): number {
  const stick = STICKS[action];
  if (!stick) return 0;
  const [axis, sign] = stick;
  if (axis >= 2 && !hasKnownLayout(pad)) return 0;
  const dead = axis < 2 ? DEAD_ZONE : RIGHT_DEAD_ZONE;
  return (Math.max(0, (pad.axes[axis] ?? 0) * sign - dead) / (1 - dead)) ** 2;
}

/** The left stick points the aim from this tilt on. One that loses `falling` between two readings has been let go. */
const POINTING = { tilt: 0.6, falling: 0.05 } as const;

/** The aim follows the left stick, and stays where it was when the stick springs back. */
function stickReader(): (pad: PadState) => Movement[] {
  let before = 0;
  return ({ axes: [right = 0, down = 0] }) => {
    const now = Math.hypot(right, down);
    const points = now >= POINTING.tilt && now > before - POINTING.falling;
    before = now;
    return points ? [{ kind: 'aim', towards: { right, up: -down } }] : [];
  };
}

/** Which button stands for each action on that gamepad. One that is not connected is taken to be standard. */
export const buttonsOn = (pad: PadState | undefined, buttons: Bindings['gamepad']): Bindings['gamepad'] =>
  !pad || hasKnownLayout(pad) ? besideTrigger(buttons) : buttons;

/** Turns successive readings of one gamepad into inputs. A button that is down at the first reading is ignored. */
export function padReader(bound: Bindings['gamepad']): (pad: PadState, time: number) => (Press | Gesture)[] {
  const before = new Map<Action, number>();
  const [readStick, readTrigger] = [stickReader(), triggerReader()];
  return (pad, time) => {
    const buttons = buttonsOn(pad, bound);
    const presses = ACTIONS.flatMap((action): Press[] => {
      const pressed = pad.buttons[buttons[action]]?.pressed ?? false;
      const pressure = pressed ? 1 : tilt(pad, action);
      const changed = pressure !== (before.get(action) ?? pressure);
      before.set(action, pressure);
      return changed ? [{ action, pressure, analogue: !pressed, time }] : [];
    });
    const depth = hasKnownLayout(pad) ? (pad.buttons[TRIGGER]?.value ?? 0) : 0;
    return [...presses, ...[...readStick(pad), ...readTrigger(depth, time)].map((motion) => ({ ...motion, time }))];
  };
}

/** The browser's slot for each named gamepad. A gamepad keeps its name and player when another is unplugged. */
const slots = new Map<GamepadName, number>();

function giveNames(connected: readonly (PadState | null)[]): void {
  for (const [name, slot] of slots) if (!connected[slot]) slots.delete(name);
  for (const isKnown of [true, false]) {
    for (const [slot, pad] of connected.entries()) {
      if (!pad || hasKnownLayout(pad) !== isKnown || [...slots.values()].includes(slot)) continue;
      // Headsets and mice can pose as gamepads of unknown layout, so those give way to a real one.
      const givesWay = (name: GamepadName): boolean => connected[slots.get(name) ?? -1]?.mapping === '';
      const name = GAMEPADS.find((each) => !slots.has(each) || (isKnown && givesWay(each)));
      if (name) slots.set(name, slot);
    }
  }
}

export type Gamepads = ReadonlyMap<Device, PadState>;

export function connectedGamepads(): Gamepads {
  const connected = navigator.getGamepads?.() ?? [];
  giveNames(connected);
  return new Map([...slots].flatMap(([name, slot]) => (connected[slot] ? [[name, connected[slot]]] : [])));
}

export const isGamepad = (device: Device | null): device is GamepadName => GAMEPADS.some((name) => name === device);

export const absentGamepads = (): Device[] => GAMEPADS.filter((name) => !connectedGamepads().has(name));

/** Whether that device is a gamepad whose trigger and sticks are known. */
export function hasTrigger(device: Device): boolean {
  const pad = connectedGamepads().get(device);
  return pad !== undefined && hasKnownLayout(pad);
}
