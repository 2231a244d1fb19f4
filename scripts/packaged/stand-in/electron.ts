import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Computer } from './computer.ts';
import { demand, preventable, strict, widened } from './strict.ts';
import { StandInWindow } from './window.ts';

const ACCELERATOR = /^((CmdOrCtrl|Ctrl|Shift|Alt)\+)*([A-Z0-9,]|F\d{1,2})$/;

/** Listeners are checked where they are added, against Electron's own overloads. */
function listening<Api>(emitter: NodeJS.EventEmitter): Partial<Api> {
  return { on: emitter.on.bind(emitter), off: emitter.off.bind(emitter) } as object;
}

export function quit(computer: Computer): void {
  const event = preventable({});
  computer.app.emit('before-quit', event);
  if (event.defaultPrevented) return;
  const windows = computer.isMac ? computer.windows.toReversed() : [...computer.windows];
  for (const window of windows) if (computer.windows.includes(window)) window.close();
  if (computer.windows.length > 0 || computer.exitStatus !== undefined) return;
  const last = preventable({});
  if (computer.isReady) computer.app.emit('will-quit', last);
  if (!last.defaultPrevented) computer.exitStatus = 0;
}

function app(computer: Computer, root: string): Electron.App {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  let hasLock = false;
  return widened<Electron.App>('app', {
    ...listening<Electron.App>(computer.app),
    name: manifest.productName,
    getVersion: () => manifest.version,
    getPath: (name) => computer.paths.get(name) ?? join(tmpdir(), name),
    setPath(name, path) {
      demand(!computer.isReady && !hasLock, 'paths are set before the lock is taken and the app is ready');
      demand(isAbsolute(path) && existsSync(path), 'a path must be absolute and exist');
      computer.paths.set(name, path);
    },
    requestSingleInstanceLock() {
      hasLock = true;
      return computer.isFirstInstance;
    },
    commandLine: widened<Electron.CommandLine>('app.commandLine', {
      appendSwitch(name) {
        demand(!computer.isReady, 'switches are read before the app is ready');
        computer.switches.push(name);
      },
    }),
    async whenReady() {
      while (!computer.isReady) await setImmediate();
    },
    getLocale() {
      demand(computer.isReady, 'the locale is known once the app is ready');
      return computer.locale;
    },
    quit: () => quit(computer),
    exit: (status) => void Object.assign(computer, { exitStatus: status }),
  });
}

function dialog(computer: Computer): Electron.Dialog {
  const ask = <Options>(list: Options[], parent: unknown, options: Options | undefined): void => {
    demand(parent instanceof StandInWindow && !parent.isDestroyed() && options, 'a dialog belongs to an open window');
    list.push(structuredClone({ ...options, icon: undefined }));
  };
  return widened<Electron.Dialog>('dialog', {
    showErrorBox: (title, content) => void computer.errorBoxes.push(`${title}: ${content}`),
    async showMessageBox(parent: unknown, options?: Electron.MessageBoxOptions) {
      ask(computer.messageBoxes, parent, options);
      return { response: computer.button, checkboxChecked: false };
    },
    async showSaveDialog(parent: unknown, options?: Electron.SaveDialogOptions) {
      ask(computer.fileDialogs, parent, options);
      return { canceled: !computer.pickedPath, filePath: computer.pickedPath ?? '' };
    },
    async showOpenDialog(parent: unknown, options?: Electron.OpenDialogOptions) {
      ask(computer.fileDialogs, parent, options);
      return { canceled: !computer.pickedPath, filePaths: computer.pickedPath ? [computer.pickedPath] : [] };
    },
  });
}

function screen(computer: Computer): Electron.Screen {
  const displays = (): [Electron.Display, ...Electron.Display[]] => {
    const [primary, ...others] = computer.displays;
    demand(computer.isReady && primary, 'the screen module needs a ready app');
    return [primary, ...others];
  };
  return widened<Electron.Screen>('screen', {
    ...listening<Electron.Screen>(computer.screen),
    getAllDisplays: displays,
    getPrimaryDisplay: () => displays()[0],
    getDisplayMatching: ({ x }) =>
      displays().find(({ bounds }) => x >= bounds.x && x < bounds.x + bounds.width) ?? displays()[0],
  });
}

function session(computer: Computer): Pick<typeof Electron.Session, 'defaultSession'> {
  const keep = (setting: Computer['session']): void => void Object.assign(computer.session, setting);
  type Filter = NonNullable<Computer['session']['filter']>;
  const defaultSession = widened<Electron.Session>('Session', {
    setPermissionRequestHandler: (request) => keep({ request }),
    setPermissionCheckHandler: (check) => keep({ check }),
    setSpellCheckerEnabled: (spellCheck) => keep({ spellCheck }),
    webRequest: widened<Electron.WebRequest>('webRequest', {
      onBeforeRequest(
        filter: Electron.WebRequestFilter | Filter['listener'] | null,
        listener?: Filter['listener'] | null,
      ) {
        demand(filter && 'urls' in filter && listener, 'a filter and a listener');
        keep({ filter: { urls: filter.urls, listener } });
      },
    }),
  });
  return strict('session', {
    get defaultSession() {
      demand(computer.isReady, 'a session needs a ready app');
      return defaultSession;
    },
  });
}

function protocol(computer: Computer): Electron.Protocol {
  return widened<Electron.Protocol>('protocol', {
    registerSchemesAsPrivileged(schemes) {
      demand(
        !computer.isReady && computer.schemes.length === 0,
        'schemes are registered once, before the app is ready',
      );
      computer.schemes.push(...schemes);
    },
    handle(scheme, handler) {
      demand(computer.isReady && !computer.protocols.has(scheme), 'a scheme is handled once, after the app is ready');
      demand(
        computer.schemes.some((known) => known.scheme === scheme && known.privileges?.standard),
        'a standard scheme',
      );
      computer.protocols.set(scheme, handler);
    },
  });
}

export const menuItems = (
  items: readonly Electron.MenuItemConstructorOptions[],
): Electron.MenuItemConstructorOptions[] =>
  items.flatMap((item) => [item, ...(Array.isArray(item.submenu) ? menuItems(item.submenu) : [])]);

function menu(computer: Computer): typeof Electron.Menu {
  const templates = new WeakMap<Electron.Menu, Computer['menu']>();
  return widened<typeof Electron.Menu>('Menu', {
    buildFromTemplate(entries) {
      const template = entries as Computer['menu'];
      const items = menuItems(template);
      const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
      demand(
        items.every(({ label, role, type }) => label || role || type === 'separator'),
        'an item needs a label',
      );
      demand(keys.every((key) => ACCELERATOR.test(key)) && new Set(keys).size === keys.length, 'distinct, valid keys');
      const built = widened<Electron.Menu>('Menu', {
        popup: () => void Object.assign(computer, { contextMenu: template }),
      });
      templates.set(built, template);
      return built;
    },
    setApplicationMenu: (built) => void Object.assign(computer, { menu: built && templates.get(built) }),
  });
}

function nativeImage(): typeof Electron.NativeImage {
  const image: Electron.NativeImage = widened<Electron.NativeImage>('NativeImage', { resize: () => image });
  return widened<typeof Electron.NativeImage>('nativeImage', {
    createFromPath(path) {
      demand(existsSync(path), 'the image is missing');
      return image;
    },
  });
}

/** The `electron` module of the main process, for the app unpacked at `root`. */
export function standInForElectron(computer: Computer, root: string): Record<string, unknown> {
  let blockers = 0;
  return {
    app: app(computer, root),
    dialog: dialog(computer),
    screen: screen(computer),
    session: session(computer),
    protocol: protocol(computer),
    Menu: menu(computer),
    nativeImage: nativeImage(),
    BrowserWindow: StandInWindow.bind(null, computer),
    ipcMain: widened<Electron.IpcMain>('ipcMain', {
      handle(channel, handler) {
        demand(!computer.handlers.has(channel), 'a channel has one handler');
        computer.handlers.set(channel, handler);
      },
    }),
    powerSaveBlocker: widened<Electron.PowerSaveBlocker>('powerSaveBlocker', {
      // Ids count from 0, which a careless test for truth would miss.
      start: () => computer.sleepBlockers.add(blockers) && blockers++,
      stop: (id) => computer.sleepBlockers.delete(id),
    }),
    shell: widened<Electron.Shell>('shell', {
      showItemInFolder: (path) => void computer.revealed.push(path),
      async openPath(path) {
        computer.revealed.push(path);
        return '';
      },
    }),
  };
}
