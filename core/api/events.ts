import type { PhoneTouch } from './phone-messages.ts';

export const WINDOWS = ['main', 'board'] as const;
export type WindowName = (typeof WINDOWS)[number];

/** What the main process tells every window. */
export type HostEvent =
  /** Stored facts have changed; `call` is absent when another program changed them. */
  | { readonly type: 'changed'; readonly call?: string }
  /** A score pad has counted a goal, so `pads.scores` should be read again. */
  | { readonly type: 'pad-scores' }
  /** A seat's phone or code has changed, so `controllers.list` should be read again. */
  | { readonly type: 'controllers' }
  /** A phone plays its seat in the match with that key. */
  | { readonly type: 'touch'; readonly key: string; readonly seat: string; readonly touch: PhoneTouch }
  /** Long work under way, named by its call. */
  | { readonly type: 'progress'; readonly call: string; readonly done: number; readonly total: number }
  /** A native menu or the organiser asks a window to show a hash route. */
  | { readonly type: 'navigate'; readonly window: WindowName; readonly route: string };
