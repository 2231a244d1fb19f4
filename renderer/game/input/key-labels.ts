import { create } from 'zustand';

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backspace: '⌫',
};

const NAMED_KEYS = ['Space', 'Enter', 'ShiftLeft', 'ShiftRight'] as const;
export type NamedKey = (typeof NAMED_KEYS)[number];
export const isNamedKey = (code: string): code is NamedKey => NAMED_KEYS.some((named) => named === code);

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];

export const buttonLabel = (button: number, isStandard = true): string =>
  (isStandard && BUTTONS[button]) || String(button + 1);

/** What is printed on each key of the keyboard in use, by its physical code. */
export type KeyLayout = ReadonlyMap<string, string>;

export const useKeyLayout = create<{ layout: KeyLayout }>(() => ({ layout: new Map() }));

/** Only Chromium tells the layout; elsewhere keys keep their American names. */
export async function readKeyLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
  const printed = await keyboard?.getLayoutMap().catch(() => undefined);
  if (printed) useKeyLayout.setState({ layout: new Map(printed) });
}

export function keyLabel(code: string, layout: KeyLayout): string {
  const printed = layout.get(code);
  if (!printed) return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
  const capital = printed.toUpperCase();
  // ß has no one-letter capital.
  return capital.length === printed.length ? capital : printed;
}
