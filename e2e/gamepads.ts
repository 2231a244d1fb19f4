import type { Locator, Page } from '@playwright/test';
import type { App } from './support/app.ts';

export const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Start: 9, up: 12, down: 13, left: 14, right: 15 };

/**
 * Chromium cannot be given a gamepad, so in pages loaded from now on `window.pads` stands in for the browser's. As
 * with real ones, windows all see the same pads, and they need not be in the first slots.
 */
export async function plugInGamepads(app: App, count: number): Promise<void> {
  await app.page.context().addInitScript((length) => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = () => ({ mapping: 'standard', axes: [0, 0, 0, 0], buttons: buttons() });
    Object.assign(window, { pads: window.opener?.pads ?? Array.from({ length }, pad) });
    navigator.getGamepads = () => [null, null, ...window.pads];
  }, count);
}

function wayFromCursor(control: Element) {
  const cursor = document.querySelector('[data-gamepad-cursor]');
  if (!cursor) return 'down';
  if (cursor.contains(control)) return null;
  const [from, to] = [cursor.getBoundingClientRect(), control.getBoundingClientRect()];
  if (to.top >= from.bottom - 2) return 'down';
  if (to.bottom <= from.top + 2) return 'up';
  return to.left > from.left ? 'right' : 'left';
}

export function gamepad(page: Page, number: number) {
  // The timer that follows a change runs after the app's own, which has then seen it.
  const set = (button: keyof typeof BUTTONS, pressed: boolean) =>
    page.evaluate(
      ([pad, index, down]) => {
        window.pads[pad].buttons[index].pressed = down;
        return new Promise((resolve) => setTimeout(resolve, 20));
      },
      [number, BUTTONS[button], pressed],
    );
  const tap = (button: keyof typeof BUTTONS) =>
    page.evaluate(
      async ([pad, index]) => {
        for (const pressed of [true, false]) {
          window.pads[pad].buttons[index].pressed = pressed;
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
      },
      [number, BUTTONS[button]],
    );
  return {
    down: (button: keyof typeof BUTTONS) => set(button, true),
    up: (button: keyof typeof BUTTONS) => set(button, false),
    tap,
    /** Tilts the left stick and presses the right trigger down by `depth`. */
    aimAndSqueeze: (right: number, down: number, depth: number) =>
      page.evaluate(
        ([pad, x, y, value]) => {
          window.pads[pad].axes.splice(0, 2, x, y);
          window.pads[pad].buttons[7] = { pressed: value > 0.1, value };
          return new Promise((resolve) => setTimeout(resolve, 20));
        },
        [number, right, down, depth],
      ),
    /** Steers the menus' cursor to a control as a player would, by looking where it is, and presses A. */
    async choose(control: Locator) {
      await control.waitFor();
      for (let steps = 0; steps < 30; steps++) {
        const way = await control.evaluate(wayFromCursor);
        if (!way) return tap('A');
        await tap(way);
      }
      throw new Error(`The cursor does not reach ${control}.`);
    },
  };
}
