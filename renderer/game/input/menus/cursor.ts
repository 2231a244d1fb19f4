import { type Direction, nearestTowards } from './nearest.ts';

// The cursor is a mark of our own and not only the focus, because the board's window shows no focus and a list that
// is searched by typing keeps the focus in its field.

const MARK = 'data-gamepad-cursor';
const CONTROLS = 'a[href], button, input, textarea, [role=option], [role^=menuitem], [role=tab]';
const LAYERS = '[role=dialog], [role=alertdialog], [role=listbox], [role=menu]';

/** The list or dialog that lies over everything else, if there is one. */
const topLayer = (): Element | undefined => [...document.querySelectorAll(LAYERS)].at(-1);

/** Radio buttons, switches and sliders hide their input inside what is seen. */
const faceOf = (control: HTMLElement): Element =>
  control.matches('[type=range]')
    ? (control.parentElement?.parentElement ?? control)
    : (control.closest('label') ?? control);

function isUsable(control: HTMLElement): boolean {
  const { width, bottom } = faceOf(control).getBoundingClientRect();
  const isSkipped = control.matches(':disabled, [aria-disabled=true], button[tabindex="-1"], [aria-hidden=true] *');
  // The link that skips the sidebar is parked above the window.
  return !isSkipped && width > 2 && (bottom > 0 || control.closest(`main, ${LAYERS}`) !== null);
}

const controls = (): HTMLElement[] =>
  [...(topLayer() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);

let cursor: HTMLElement | undefined;

/** The control under the cursor. When a dialog or list opens or closes, the cursor goes where the focus went. */
function current(): HTMLElement | undefined {
  const usable = controls();
  return (
    usable.find((control) => control === cursor) ??
    usable.find((control) => control === document.activeElement) ??
    usable.find((control) => control.matches('[role=option][aria-selected=true]'))
  );
}

function mark(control: HTMLElement | undefined): void {
  if (control === cursor) return;
  document.querySelector(`[${MARK}]`)?.removeAttribute(MARK);
  cursor = control;
  if (control) faceOf(control).setAttribute(MARK, '');
}

export const showCursor = (): void => mark(current());

export const hideCursor = (): void => mark(undefined);

function pressKey(target: Element, key: string): void {
  for (const type of ['keydown', 'keyup']) {
    target.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }));
  }
}

/** Without a cursor, it starts on the screen's main button. */
export function moveCursor(direction: Direction): void {
  const from = current();
  if (from?.matches('[type=range]') && (direction === 'left' || direction === 'right')) {
    pressKey(from, direction === 'left' ? 'ArrowLeft' : 'ArrowRight');
    return;
  }
  // Only left and right lead between the page and the sidebar.
  const staysInPane = from && (direction === 'up' || direction === 'down');
  const usable = controls().filter((control) => !staysInPane || control.closest('main') === from.closest('main'));
  const boxOf = (control: HTMLElement): DOMRect => faceOf(control).getBoundingClientRect();
  const next = from
    ? usable[nearestTowards(direction, boxOf(from), usable.map(boxOf))]
    : (usable.find((control) => control.matches('[data-variant=primary]')) ?? usable[0]);
  if (!next) return;
  mark(next);
  if (!next.matches('[role=option]')) next.focus({ preventScroll: true });
  faceOf(next).scrollIntoView({ block: 'nearest' });
}

const isTextField = (control: HTMLElement | undefined): control is HTMLInputElement | HTMLTextAreaElement =>
  control?.matches(':is(input[type=text], input[type=search], textarea):read-write') ?? false;

export function pressAtCursor(): void {
  const control = current();
  if (control?.matches('[role=combobox]')) control.parentElement?.querySelector('button')?.click();
  else if (isTextField(control)) void import('./letter-pad.tsx').then(({ typeInto }) => typeInto(control));
  else if (control) control.click();
  // At full time the players may still be pressing A to skip a replay, which must not lead them into a rematch.
  else if (!topLayer()) moveCursor('down');
}

/** Closes the list or dialog on top as Esc does, and answers whether there was one. */
export function closeTopLayer(): boolean {
  const layer = topLayer();
  if (layer) pressKey(document.querySelector('[role=combobox][aria-expanded=true]') ?? layer, 'Escape');
  return layer !== undefined;
}
