import { z } from 'zod';
import { nothing, task } from './call.ts';
import { WINDOWS, type WindowName } from './events.ts';

/** A window's address says which one it is, so that it still knows after a reload. */
export const windowQuery = (name: WindowName): string => (name === 'main' ? '' : `?window=${name}`);

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const desktopCalls = {
  /** Shows the system's save dialog. False when it is cancelled. */
  'desktop.saveFile': task(
    z.object({ name: z.string().min(1), bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array) }),
  ).returns<boolean>(),
  /** Shows the system's open dialog. Null when it is cancelled. */
  'desktop.openFile': task(
    z.object({ extensions: z.array(z.string().regex(/^[a-z0-9-]+$/i)).min(1) }),
  ).returns<NamedFile | null>(),
  /** Shows the system's dialog for a folder. Null when it is cancelled. */
  'desktop.chooseFolder': task(nothing).returns<string | null>(),
  /** While a match is live, the display stays awake and closing the window asks first. */
  'desktop.setMatchLive': task(z.object({ window: z.enum(WINDOWS), live: z.boolean() })).returns<void>(),
  /** Shows a route in the second window, which opens fullscreen on another display if there is one. */
  'desktop.showOnBoard': task(z.object({ route: z.string().startsWith('/'), focus: z.boolean() })).returns<void>(),
  'desktop.toggleBoardFullscreen': task(nothing).returns<void>(),
};
