import { BrowserWindow, type BrowserWindowConstructorOptions, dialog } from 'electron';
import { windowQuery } from '../../../core/api/desktop.ts';
import type { WindowName } from '../../../core/api/events.ts';
import { appPath } from '../../paths.ts';
import { APP_URL } from './app-url.ts';
import { offerContextMenu } from './context-menu.ts';
import { log, logFile } from './log.ts';
import { t } from './texts.ts';

/** The felt's deep green, shown for the moment before the page is drawn. */
const BACKGROUND = '#0d2a1c';
const CRASH_MEMORY_MS = 60_000;
const MOST_CRASHES = 3;

export interface AppWindowOptions {
  readonly name: WindowName;
  readonly route: string;
  readonly frame: BrowserWindowConstructorOptions;
  /** The page was reloaded or has crashed, and whatever it had announced no longer holds. */
  onPageGone(): void;
}

/** A reload keeps the route, from which a match resumes. A route that keeps crashing is given up. */
function reloadAfterCrashes(window: BrowserWindow, { name, onPageGone }: AppWindowOptions): void {
  let crashes: number[] = [];
  const recover = (): void => {
    if (window.isDestroyed()) return;
    if (crashes.length < MOST_CRASHES) window.webContents.reload();
    else if (crashes.length === MOST_CRASHES) load(window, name, '/');
    else {
      dialog.showErrorBox(t('keepsCrashing'), logFile());
      window.destroy();
    }
  };
  window.webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.error(`The ${name} window's page is gone: ${reason} (${exitCode})`);
    onPageGone();
    crashes = [...crashes.filter((at) => Date.now() - at < CRASH_MEMORY_MS), Date.now()];
    // Navigating from inside this event can bring down the main process too.
    setImmediate(recover);
  });
}

function load(window: BrowserWindow, name: WindowName, route: string): void {
  window.loadURL(`${APP_URL}${windowQuery(name)}#${route}`).catch((error: unknown) => log.error(error));
}

export function createAppWindow(options: AppWindowOptions): BrowserWindow {
  const { name, route, frame, onPageGone } = options;
  const window = new BrowserWindow({
    ...frame,
    title: 'Tipp Club',
    icon: appPath('assets', 'icon.png'),
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: appPath('out', 'preload', 'index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // The hall clock must signal, and the board turn its pages, while another window is in front.
      backgroundThrottling: false,
    },
  });
  const { webContents } = window;
  webContents.on('preload-error', (_event, _path, error) => log.error(error));
  webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') log.error(`In the ${name} window: ${message}`);
  });
  // Not emitted for a change of the hash alone.
  webContents.on('did-navigate', onPageGone);
  offerContextMenu(window);
  reloadAfterCrashes(window, options);
  load(window, name, route);
  return window;
}
