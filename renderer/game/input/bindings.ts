import {
  ACTIONS,
  type Action,
  type Bindings,
  KEYBOARD_HALVES,
  type KeyboardHalf,
} from '../../../core/api/play-settings.ts';

export const PAUSE_KEY = 'Escape';
export const PAUSE_BUTTON = 9;
/** The right trigger of the standard layout, which always kicks. */
export const TRIGGER = 7;
/** The buttons that the standard bindings leave free: the sticks' clicks, and Back. The others follow. */
const SPARE_BUTTONS = [11, 10, 8, 0, 1, 2, 3, 4, 5, 6, 12, 13, 14, 15];

/** The bindings on a gamepad of the standard layout, where an action with the trigger's number gets a free button. */
export function besideTrigger(buttons: Bindings['gamepad']): Bindings['gamepad'] {
  const displaced = ACTIONS.find((action) => buttons[action] === TRIGGER);
  const free = SPARE_BUTTONS.find((button) => !Object.values(buttons).includes(button));
  return displaced && free !== undefined ? { ...buttons, [displaced]: free } : buttons;
}

/** Keys that the app or the system needs for itself. */
export const isReservedKey = (code: string): boolean =>
  code === '' || /^(Escape|Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Meta|Alt|Control)(Left|Right))$/.test(code);

export interface KeyOwner {
  readonly half: KeyboardHalf;
  readonly action: Action;
}

export function ownerOfKey(bindings: Bindings, code: string): KeyOwner | undefined {
  return KEYBOARD_HALVES.flatMap((half) => ACTIONS.map((action) => ({ half, action }))).find(
    ({ half, action }) => bindings[half][action] === code,
  );
}

const withKey = (bindings: Bindings, { half, action }: KeyOwner, code: string): Bindings => ({
  ...bindings,
  [half]: { ...bindings[half], [action]: code },
});

/** A key that is taken changes places with the old one, so no action is ever left without a key. */
export function rebindKey(bindings: Bindings, target: KeyOwner, code: string): Bindings {
  const holder = ownerOfKey(bindings, code);
  const freed = holder ? withKey(bindings, holder, bindings[target.half][target.action]) : bindings;
  return withKey(freed, target, code);
}

export function rebindButton(bindings: Bindings, action: Action, button: number): Bindings {
  const { gamepad } = bindings;
  const holder = ACTIONS.find((other) => gamepad[other] === button) ?? action;
  return { ...bindings, gamepad: { ...gamepad, [holder]: gamepad[action], [action]: button } };
}
