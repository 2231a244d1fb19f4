import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import type { Computer } from './computer.ts';
import { StandInPage } from './page.ts';
import { demand, preventable } from './strict.ts';

type Modelled = Pick<
  Electron.BrowserWindow,
  | 'loadURL'
  | 'close'
  | 'destroy'
  | 'isDestroyed'
  | 'getBounds'
  | 'getNormalBounds'
  | 'setBounds'
  | 'setFullScreen'
  | 'isFullScreen'
  | 'maximize'
  | 'isMaximized'
  | 'isMinimized'
  | 'restore'
  | 'focus'
  | 'moveTop'
  | 'showInactive'
>;

interface WindowState extends Record<'visible' | 'fullScreen' | 'maximized' | 'minimized', boolean> {
  bounds: Electron.Rectangle;
}

/** As in Electron, nearly every use of a destroyed window throws. */
export class StandInWindow extends EventEmitter implements Modelled {
  readonly options: Electron.BrowserWindowConstructorOptions;
  readonly page: StandInPage;
  readonly #computer: Computer;
  readonly #state: WindowState;

  constructor(computer: Computer, options: Electron.BrowserWindowConstructorOptions) {
    super();
    const { x = 0, y = 0, width = 800, height = 600, show = true, icon, webPreferences } = options;
    demand(computer.isReady, 'a window cannot be made before the app is ready');
    demand(typeof icon === 'string' && existsSync(icon), 'the icon is missing');
    this.options = options;
    this.#computer = computer;
    this.#state = {
      bounds: { x, y, width, height },
      visible: show,
      fullScreen: false,
      maximized: false,
      minimized: false,
    };
    this.page = new StandInPage(computer, webPreferences?.preload ?? '');
    computer.windows.push(this);
    computer.app.emit('web-contents-created', {}, this.page);
  }

  get state(): WindowState {
    demand(!this.isDestroyed(), 'the window has been destroyed');
    return this.#state;
  }

  get webContents(): StandInPage {
    return this.state && this.page;
  }

  loadURL: Modelled['loadURL'] = (url) => this.webContents.load(url);
  isDestroyed: Modelled['isDestroyed'] = () => this.page.destroyed;
  getBounds: Modelled['getBounds'] = () => this.state.bounds;
  getNormalBounds: Modelled['getNormalBounds'] = () => this.state.bounds;
  isFullScreen: Modelled['isFullScreen'] = () => this.state.fullScreen;
  isMaximized: Modelled['isMaximized'] = () => this.state.maximized;
  isMinimized: Modelled['isMinimized'] = () => this.state.minimized;
  maximize: Modelled['maximize'] = () => void Object.assign(this.state, { maximized: true });
  restore: Modelled['restore'] = () => void Object.assign(this.state, { minimized: false });
  showInactive: Modelled['showInactive'] = () => void Object.assign(this.state, { visible: true });
  moveTop: Modelled['moveTop'] = () => demand(this.state.visible, 'a hidden window cannot be raised');

  focus(): void {
    if (this.state.visible) this.#computer.focused = this;
  }

  setBounds(bounds: Partial<Electron.Rectangle>): void {
    demand(Object.values(bounds).every(Number.isInteger), 'bounds are whole numbers');
    demand(!this.state.fullScreen, 'a fullscreen window cannot be moved');
    this.state.bounds = { ...this.state.bounds, ...bounds };
  }

  /** It takes its time, as on macOS. */
  setFullScreen(fullScreen: boolean): void {
    const { state } = this;
    setImmediate(() => {
      state.fullScreen = fullScreen;
      this.emit(fullScreen ? 'enter-full-screen' : 'leave-full-screen');
    });
  }

  close(): void {
    const event = preventable({});
    this.emit('close', event);
    if (!event.defaultPrevented) this.destroy();
  }

  destroy(): void {
    this.webContents.destroyed = true;
    this.#computer.windows.splice(this.#computer.windows.indexOf(this), 1);
    this.emit('closed');
  }
}
