import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type { Computer } from './computer.ts';
import { demand, strict, widened } from './strict.ts';

/** The context bridge hands on functions by proxy and everything else by copy. */
function acrossBridge(value: unknown): unknown {
  if (typeof value === 'function') return (...args: unknown[]) => acrossBridge(value(...args.map(acrossBridge)));
  if (value instanceof Promise) return value.then(acrossBridge);
  return structuredClone(value);
}

type Modelled = Pick<Electron.WebContents, 'send' | 'reload' | 'isCrashed' | 'isDestroyed' | 'setWindowOpenHandler'>;

/** A window's page. It runs the real preload script as the sandbox would: as CommonJS, with only `electron` to require. */
export class StandInPage extends EventEmitter implements Modelled {
  url = '';
  loads = 0;
  /** What the preload has exposed to the page. */
  world: Record<string, unknown> = {};
  openHandler: Parameters<Modelled['setWindowOpenHandler']>[0] | undefined;
  destroyed = false;
  readonly #computer: Computer;
  readonly #preload: string;
  #fromMain = new EventEmitter();
  #crashed = false;

  constructor(computer: Computer, preload: string) {
    super();
    this.#computer = computer;
    this.#preload = preload;
  }

  async load(url: string): Promise<void> {
    const scheme = new URL(url).protocol.slice(0, -1);
    const handler = this.#computer.protocols.get(scheme);
    demand(handler, `nothing handles ${scheme}: yet`);
    demand((await handler(new Request(url))).ok, `${url} did not load`);
    this.url = url;
    this.#crashed = false;
    this.#runPreload();
    this.loads++;
    this.emit('did-navigate', {}, url, 200, 'OK');
  }

  crash(): void {
    this.#crashed = true;
    const details: Electron.RenderProcessGoneDetails = { reason: 'crashed', exitCode: 139 };
    this.emit('render-process-gone', {}, details);
  }

  send(channel: string, ...args: unknown[]): void {
    demand(!this.destroyed && !this.#crashed, 'the page is gone');
    this.#fromMain.emit(channel, { sender: 'ipcRenderer' }, ...structuredClone(args));
  }

  reload(): void {
    void this.load(this.url);
  }

  isCrashed(): boolean {
    return this.#crashed;
  }

  isDestroyed(): boolean {
    return this.destroyed;
  }

  setWindowOpenHandler(handler: Parameters<Modelled['setWindowOpenHandler']>[0]): void {
    this.openHandler = handler;
  }

  async #invoke(channel: string, args: unknown[]): Promise<unknown> {
    const handler = this.#computer.handlers.get(channel);
    demand(handler, `no handler is registered for ${channel}`);
    const senderFrame = widened<Electron.WebFrameMain>('WebFrameMain', { url: this.url, parent: null });
    const sender = this as unknown as Electron.WebContents;
    const event = widened<Electron.IpcMainInvokeEvent>('IpcMainInvokeEvent', { sender, senderFrame });
    return structuredClone(await handler(event, ...structuredClone(args)));
  }

  #runPreload(): void {
    const fromMain = new EventEmitter();
    this.#fromMain = fromMain;
    this.world = {};
    const ipcRenderer: Electron.IpcRenderer = widened<Electron.IpcRenderer>('ipcRenderer', {
      invoke: (channel, ...args) => this.#invoke(channel, args),
      on: (channel, listener) => fromMain.on(channel, listener) && ipcRenderer,
      removeListener: (channel, listener) => fromMain.off(channel, listener) && ipcRenderer,
    });
    const contextBridge = widened<Electron.ContextBridge>('contextBridge', {
      exposeInMainWorld: (key, api: object) => {
        this.world[key] = Object.fromEntries(Object.entries(api).map(([name, value]) => [name, acrossBridge(value)]));
      },
    });
    const require = (name: string): object => {
      demand(name === 'electron', `a sandboxed preload cannot require ${name}`);
      return strict('electron', { ipcRenderer, contextBridge });
    };
    runInNewContext(readFileSync(this.#preload, 'utf8'), { require, exports: {} });
  }
}
