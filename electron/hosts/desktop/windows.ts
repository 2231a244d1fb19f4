import {
  app,
  type BrowserWindow,
  type BrowserWindowConstructorOptions,
  dialog,
  powerSaveBlocker,
  screen,
  type WebContents,
} from 'electron';
import type { HostEvent, WindowName } from '../../../core/api/events.ts';
import { IPC_CHANNELS } from '../../../core/api/transport.ts';
import { createAppWindow } from './app-window.ts';
import type { Memory } from './memory.ts';
import { restoredBounds, SMALLEST_SIZE } from './placement.ts';
import { keepOnProjector } from './projector.ts';
import { t } from './texts.ts';

interface Surroundings {
  readonly memory: Memory;
  onMatchChange(): void;
}

/** The organiser's window and the hall's, and what follows from a match being live in either. */
export class Windows {
  readonly #around: Surroundings;
  readonly #open = new Map<WindowName, BrowserWindow>();
  readonly #live = new Set<WindowName>();
  #blocker: number | undefined;
  #isAsking = false;
  #isHallBusy = false;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get main(): BrowserWindow {
    const main = this.#open.get('main');
    if (!main) throw new Error('The main window is not open.');
    return main;
  }

  get hasMatchInMain(): boolean {
    return this.#live.has('main');
  }

  openMain(): void {
    const { memory } = this.#around;
    const last = memory.remembered.window;
    const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
    const bounds = restoredBounds(last?.bounds, screen.getPrimaryDisplay().workArea, areas);
    const main = this.#create('main', '/', {
      ...bounds,
      minWidth: SMALLEST_SIZE.width,
      minHeight: SMALLEST_SIZE.height,
    });
    if (last?.maximized) main.maximize();
    main.on('close', () =>
      memory.remember({ window: { bounds: main.getNormalBounds(), maximized: main.isMaximized() } }),
    );
    // macOS would close the board first, and its question would then be about the board alone.
    app.on('before-quit', (event) => {
      if (this.#live.size === 0) return;
      event.preventDefault();
      main.close();
    });
    main.on('closed', () => {
      this.#open.get('board')?.destroy();
      app.quit();
    });
  }

  showOnBoard(route: string, focus: boolean): void {
    const open = this.#open.get('board');
    if (open) this.emit({ type: 'navigate', window: 'board', route });
    const board = open ?? this.#openBoard(route);
    if (board.isMinimized()) board.restore();
    if (focus) board.focus();
    else if (board.isFullScreen()) this.main.focus();
    else board.moveTop();
  }

  /** A page cannot end its window's fullscreen mode, so it asks for this. */
  toggleBoardFullscreen(): void {
    const board = this.#open.get('board');
    board?.setFullScreen(!board.isFullScreen());
  }

  setHallBusy(isBusy: boolean): void {
    this.#isHallBusy = isBusy;
    this.#keepDisplayAwake();
  }

  bringToFront(): void {
    const main = this.#open.get('main');
    if (main?.isMinimized()) main.restore();
    main?.focus();
  }

  emit(event: HostEvent): void {
    for (const contents of this.#contents()) {
      if (!contents.isCrashed()) contents.send(IPC_CHANNELS.event, event);
    }
  }

  owns(sender: WebContents): boolean {
    return this.#contents().includes(sender);
  }

  setMatchLive(name: WindowName, live: boolean): void {
    const before = this.hasMatchInMain;
    if (live) this.#live.add(name);
    else this.#live.delete(name);
    this.#keepDisplayAwake();
    if (before !== this.hasMatchInMain && this.#open.has('main')) this.#around.onMatchChange();
  }

  /** A closing window's page is destroyed a moment before the window reports that it has closed. */
  #contents(): WebContents[] {
    return [...this.#open.values()]
      .filter((window) => !window.isDestroyed())
      .map(({ webContents }) => webContents)
      .filter((contents) => !contents.isDestroyed());
  }

  #openBoard(route: string): BrowserWindow {
    const board = this.#create('board', route, { show: false, autoHideMenuBar: true });
    keepOnProjector(board, this.main);
    board.on('closed', () => this.#open.get('main')?.focus());
    this.#keepDisplayAwake();
    return board;
  }

  #create(name: WindowName, route: string, frame: BrowserWindowConstructorOptions): BrowserWindow {
    const onPageGone = (): void => this.setMatchLive(name, false);
    const window = createAppWindow({ name, route, frame, onPageGone });
    this.#open.set(name, window);
    window.on('close', (event) => {
      // The main window takes the board with it.
      if (name === 'main' ? this.#live.size === 0 : !this.#live.has(name)) return;
      event.preventDefault();
      void this.#askToClose(window);
    });
    window.on('closed', () => {
      this.#open.delete(name);
      onPageGone();
    });
    return window;
  }

  async #askToClose(window: BrowserWindow): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const { message, detail, close, stay } = t('closeOnMatch', { returnObjects: true });
    const question = { type: 'question', message, detail, defaultId: 1, cancelId: 1, noLink: true } as const;
    const { response } = await dialog.showMessageBox(window, { ...question, buttons: [close, stay] }).finally(() => {
      this.#isAsking = false;
    });
    if (response === 0 && !window.isDestroyed()) window.destroy();
  }

  #keepDisplayAwake(): void {
    if (this.#live.size > 0 || this.#open.has('board') || this.#isHallBusy) {
      this.#blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    } else if (this.#blocker !== undefined) {
      powerSaveBlocker.stop(this.#blocker);
      this.#blocker = undefined;
    }
  }
}
