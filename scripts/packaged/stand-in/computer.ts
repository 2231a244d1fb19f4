import { EventEmitter } from 'node:events';
import { widened } from './strict.ts';

export type InvokeHandler = Parameters<Electron.IpcMain['handle']>[1];
type Argument<Method extends keyof Electron.Session> = Electron.Session[Method] extends (first: infer First) => void
  ? First
  : never;

interface OpenWindow {
  close(): void;
}

export const display = (id: number, bounds: Electron.Rectangle): Electron.Display =>
  widened<Electron.Display>('Display', { id, bounds, workArea: bounds });

/** The simulated computer for one run of the app. A test sets it up, acts in it, and reads from it what the app did. */
export class Computer {
  /** On quitting, macOS closes the newest window first. */
  isMac = false;
  locale = 'en-GB';
  isFirstInstance = true;
  displays = [display(1, { x: 0, y: 0, width: 1920, height: 1080 })];
  /** The button that the person presses in the next message box. */
  button = 0;
  /** The file that the person picks in the next dialog; without one they cancel. */
  pickedPath: string | undefined;

  isReady = false;
  exitStatus: number | undefined;
  focused: OpenWindow | undefined;
  menu: Electron.MenuItemConstructorOptions[] = [];
  contextMenu: Electron.MenuItemConstructorOptions[] | undefined;
  readonly app = new EventEmitter();
  readonly screen = new EventEmitter();
  readonly paths = new Map<string, string>();
  readonly switches: string[] = [];
  readonly schemes: Electron.CustomScheme[] = [];
  readonly protocols = new Map<string, Parameters<Electron.Protocol['handle']>[1]>();
  readonly handlers = new Map<string, InvokeHandler>();
  readonly windows: OpenWindow[] = [];
  readonly sleepBlockers = new Set<number>();
  readonly messageBoxes: Electron.MessageBoxOptions[] = [];
  readonly errorBoxes: string[] = [];
  readonly fileDialogs: (Electron.SaveDialogOptions | Electron.OpenDialogOptions)[] = [];
  readonly revealed: string[] = [];
  readonly session: {
    request?: Argument<'setPermissionRequestHandler'>;
    check?: Argument<'setPermissionCheckHandler'>;
    spellCheck?: boolean;
    filter?: { urls: string[]; listener: NonNullable<Parameters<Electron.WebRequest['onBeforeRequest']>[0]> };
  } = {};
}
