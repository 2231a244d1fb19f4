import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { Caller } from '../../../core/api/caller.ts';
import type { PhonesStatus } from '../../../core/api/hall.ts';
import type { LiveView } from '../../../core/api/live-page.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { mainOf } from '../../../db/competitions/events.ts';
import { rightsOf } from '../../../db/phones/rights.ts';
import { lastServed, type Served, setServed } from '../../../db/phones/served.ts';
import type { TaskContext } from '../../context.ts';
import { refusalFor } from '../../dispatch.ts';
import { isOver } from '../../features/hall/head.ts';
import { idleness } from '../../features/rights/right-views.ts';
import type { Phones } from '../../host.ts';
import { appPath } from '../../paths.ts';
import { type Listener, listen } from '../web/listener.ts';
import { serveFolder } from '../web/static-files.ts';
import { Controllers } from './controllers.ts';
import { LiveFeed } from './feed.ts';
import type { Gate } from './gate.ts';
import { Heartbeat, isJustNow } from './heartbeat.ts';
import { NetworkWatch } from './network-watch.ts';
import { isOwnRequest, listNetworks } from './networks.ts';
import { RightHolders } from './right-holders.ts';

/** The same port each time lets open pages find their way back after a restart. */
export const USUAL_PORT = 19241;

interface Shown {
  readonly competitionId: number;
  readonly feed: LiveFeed;
  readonly holders: RightHolders;
}

interface Serving {
  readonly address: string;
  readonly listener: Listener;
  readonly gate: Gate;
  readonly heartbeat: Heartbeat;
  readonly watch: NetworkWatch;
  /** Whether codes were given out for an earlier address. */
  readonly hasMoved: boolean;
  /** Absent while the listener is on only for a match's controllers. */
  readonly shown?: Shown;
}

/** Only the gate takes anything from a phone. No route leads to the app's calls. */
function createRoutes(gate: Gate, feed: LiveFeed | undefined, address: string): Hono {
  const files = serveFolder(appPath('out', 'phones'));
  const app = new Hono();
  app.use(async (context, next) =>
    isOwnRequest(context.req.header(), address) ? next() : context.text('Forbidden', 403),
  );
  app.route('/', gate.routes);
  if (feed) app.route('/', feed.routes);
  // A desk's address is typed by hand.
  app.get('/desk', (context) => context.redirect('/desk/'));
  app.get('*', compress(), ({ req }) => files.fetch(req.raw));
  app.all('*', (context) => context.text('This page is read-only.', 405, { allow: 'GET, HEAD' }));
  return app;
}

export class PhonesPage implements Phones {
  readonly controllers: Controllers;
  readonly #call: Caller;
  readonly #context: TaskContext;
  #serving: Serving | null = null;
  /** The port that was used last. Codes that have been printed or scanned contain it. */
  #port = USUAL_PORT;
  #switching: Promise<unknown> = Promise.resolve();

  /** `call` is used only to read the live page's view. Pads and desks write through `context`. */
  constructor(call: Caller, context: TaskContext) {
    this.#call = call;
    this.#context = context;
    this.controllers = new Controllers(context.host.emit, () => this.#closeIfUnused());
  }

  get holders(): RightHolders | undefined {
    return this.#serving?.shown?.holders;
  }

  get url(): string | null {
    return this.#serving?.watch.isGone ? null : this.#boundUrl;
  }

  get #boundUrl(): string | null {
    return this.#serving && `http://${this.#serving.address}:${this.#serving.listener.port}/`;
  }

  status(): PhonesStatus {
    const url = this.#boundUrl;
    const networks = listNetworks();
    if (!url || !this.#serving?.shown) {
      const last = this.#interrupted();
      const isInReach = last && networks.some(({ address }) => address === new URL(last.url).hostname);
      return {
        networks,
        serving: null,
        interrupted: isInReach ? { competitionId: this.#mainOf(last), url: last.url } : null,
      };
    }
    const { address, shown, watch, hasMoved } = this.#serving;
    const reach = watch.isGone ? 'gone' : hasMoved ? 'moved' : 'as-chosen';
    return { networks, serving: { competitionId: this.#mainOf(shown), address, url, reach }, interrupted: null };
  }

  startForControllers(address: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.url) await this.#moveTo(address);
      this.#closeIfUnused();
    });
  }

  start(competitionId: number, address: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#open(this.#mainOf({ competitionId }), address, [this.#port, 0]);
      this.#remember();
    });
  }

  /** A match that is being played on phones keeps the listener until it ends. */
  stop(): Promise<void> {
    return this.#inTurn(async () => {
      const address = this.#serving?.address;
      await this.#close();
      this.#remember();
      // If that network is gone, the match's screen asks the players to choose another.
      if (address && this.controllers.isInUse) await this.#open(null, address, [this.#port]).catch(() => {});
      this.#closeIfUnused();
    });
  }

  /** Listens again if the app was stopped moments ago while pads or desks were in use. Otherwise see `serveAgain`. */
  resume(): Promise<void> {
    return this.#inTurn(async () => {
      const last = this.#interrupted();
      if (!last) return;
      this.#port = Number(new URL(last.url).port);
      const isAwaited = this.#context.read(
        ({ db, now }) =>
          isJustNow(last.since, now) && rightsOf(db, last.competitionId).some((right) => !idleness(db, right)),
      );
      if (isAwaited) await this.#reopen(last);
    });
  }

  serveAgain(): Promise<void> {
    return this.#inTurn(async () => {
      const last = this.#interrupted();
      if (last) await this.#reopen(last);
    });
  }

  /** Closes the listener without forgetting that it was on. */
  quit(): Promise<void> {
    this.controllers.close();
    return this.#inTurn(() => this.#close());
  }

  refresh(): void {
    this.#serving?.shown?.feed.refresh();
    this.#serving?.shown?.holders.refresh();
  }

  /** A competition can join an event while it is served. */
  #mainOf({ competitionId }: { competitionId: number }): number {
    return this.#context.club.trouble ? competitionId : this.#context.read(({ db }) => mainOf(db, competitionId));
  }

  async #show(competitionId: number): Promise<Shown> {
    const read = (): Promise<LiveView> => this.#call('hall.live', { id: competitionId });
    const feed = new LiveFeed(await read(), read, (error) => this.#stopIfDeleted(error));
    return { competitionId, feed, holders: new RightHolders(this.#context, competitionId) };
  }

  async #open(
    competitionId: number | null,
    address: string,
    ports: readonly number[],
    hasMoved = false,
  ): Promise<void> {
    const network = listNetworks().find((one) => one.address === address);
    if (!network) throw refusal('unknown-network', { address });
    // Loaded only now, since most starts of the app never serve a phone.
    const { Gate } = await import('./gate.ts');
    const shown = competitionId === null ? undefined : await this.#show(competitionId);
    await this.#close();
    const gate = new Gate(
      (first, phone) => this.controllers.admit(first, phone) ?? shown?.holders.admit(first, phone) ?? null,
      shown && ((phone) => shown.feed.watch(phone)),
    );
    try {
      const listener = await listen(createRoutes(gate, shown?.feed, address), { address, ports });
      this.#port = listener.port;
      const whileOpen = (work: () => Promise<void>): void =>
        void this.#inTurn(async () => (this.#serving?.listener === listener ? work() : undefined)).catch((error) =>
          refusalFor(error, this.#context.host),
        );
      const close = (): void => whileOpen(() => this.#close());
      const heartbeat = new Heartbeat(() => this.#serving?.shown && this.#remember(), close);
      const watch = new NetworkWatch(network, {
        // A laptop that has slept may be anywhere, so it follows no network.
        onMove: (next) => void (heartbeat.hasPaused || whileOpen(() => this.#moveTo(next))),
        onChange: () => this.#tellWindows(),
        onGiveUp: close,
      });
      // After a long sleep, refuse connections until the heartbeat's timer has closed the listener.
      listener.server.prependListener('connection', (socket) => heartbeat.hasPaused && socket.destroy());
      this.#serving = { address, listener, gate, heartbeat, watch, hasMoved, shown };
    } catch (error) {
      await gate.close();
      shown?.feed.close();
      throw error;
    }
    // A result may have come in while the port was being opened.
    shown?.feed.refresh();
  }

  /** Serves on another address whatever is being served. */
  async #moveTo(address: string): Promise<void> {
    const { shown, watch, hasMoved = false } = this.#serving ?? {};
    await this.#open(shown?.competitionId ?? null, address, [this.#port, 0], hasMoved || watch?.isGone);
    if (shown) this.#remember();
  }

  #tellWindows(): void {
    this.#context.host.emit({ type: 'changed', call: 'hall.phones' });
  }

  #closeIfUnused(): void {
    const isUnused = (): boolean => this.#serving !== null && !this.#serving.shown && !this.controllers.isWanted;
    if (isUnused()) void this.#inTurn(async () => (isUnused() ? this.#close() : undefined));
  }

  /** What was being served when the app stopped or the laptop slept, unless its event is over. */
  #interrupted(): Served | undefined {
    if (this.#serving?.shown || this.#context.club.trouble) return undefined;
    return this.#context.read(({ db }) => {
      const last = lastServed(db);
      return last && !isOver(db, last.competitionId) ? last : undefined;
    });
  }

  async #reopen({ competitionId, url }: Served): Promise<void> {
    const { hostname, port } = new URL(url);
    await this.#open(competitionId, hostname, [Number(port)]);
    this.#remember();
  }

  /** Stores what is being served and the time, for `resume`. It sends no change event. */
  #remember(): void {
    const [url, shown] = [this.#boundUrl, this.#serving?.shown];
    const served = url && shown ? { competitionId: shown.competitionId, url, since: Date.now() } : null;
    try {
      this.#context.club.write((db) => setServed(db, served));
    } catch (error) {
      // A club that cannot be written can still be shown.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Two quick presses of the switch must not leave a listener open that nobody knows of. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#switching.then(work).finally(() => this.#tellWindows());
    this.#switching = done.catch(() => {});
    return done;
  }

  async #close(): Promise<void> {
    const serving = this.#serving;
    this.#serving = null;
    serving?.heartbeat.stop();
    serving?.watch.stop();
    serving?.shown?.feed.close();
    serving?.shown?.holders.close();
    await serving?.gate.close();
    await serving?.listener.close();
  }

  /** Stops if the competition was deleted. After any other failure the phones keep their view until the next change. */
  #stopIfDeleted(error: unknown): void {
    if (error instanceof Refusal && error.code === 'unknown-competition') void this.stop();
  }
}
