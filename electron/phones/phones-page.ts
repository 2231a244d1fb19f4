import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { Caller } from '../../core/api/caller.ts';
import type { PhonesStatus } from '../../core/api/hall.ts';
import { LIVE_PATHS, type LiveView } from '../../core/api/live-page.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Phones } from '../host.ts';
import { appPath } from '../paths.ts';
import { type Listener, listen } from '../web/listener.ts';
import { serveFolder } from '../web/static-files.ts';
import { Feed } from './feed.ts';
import { readLiveView } from './live-view.ts';
import { listNetworks } from './networks.ts';

/** The same port each time lets open pages find their way back after a restart. */
const USUAL_PORT = 19241;

interface Serving {
  readonly competitionId: number;
  readonly address: string;
  readonly feed: Feed;
  readonly listener: Listener;
}

/** These routes know the feed and a folder of files. They have no way to reach a call, so they cannot write. */
function createRoutes(feed: Feed, address: string): Hono {
  const files = serveFolder(appPath('out', 'phones'));
  const app = new Hono();
  app.use(async (context, next) =>
    new URL(context.req.url).hostname === address ? next() : context.text('Forbidden', 403),
  );
  app.get(LIVE_PATHS.view, ({ req }) => feed.view(/\bgzip\b/.test(req.header('accept-encoding') ?? '')));
  app.get(LIVE_PATHS.news, ({ req }) => (req.method === 'HEAD' ? new Response() : feed.news()));
  app.get('*', compress(), ({ req }) => files(req.raw));
  app.all('*', (context) => context.text('This page is read-only.', 405, { allow: 'GET, HEAD' }));
  return app;
}

const unknownNetwork = (address: string): Refusal =>
  new Refusal('unknown-network', {
    en: `This computer is not connected to a network as ${address}.`,
    de: `Dieser Computer ist mit keinem Netzwerk als ${address} verbunden.`,
  });

export class PhonesPage implements Phones {
  readonly #call: Caller;
  readonly #onSwitch: () => void;
  #serving: Serving | null = null;
  #switching: Promise<unknown> = Promise.resolve();

  constructor(call: Caller, onSwitch: () => void) {
    this.#call = call;
    this.#onSwitch = onSwitch;
  }

  status(): PhonesStatus {
    const networks = listNetworks();
    if (!this.#serving) return { networks, serving: null };
    const { competitionId, address, listener } = this.#serving;
    return { networks, serving: { competitionId, address, url: `http://${address}:${listener.port}/` } };
  }

  start(competitionId: number, address: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!listNetworks().some((network) => network.address === address)) throw unknownNetwork(address);
      const read = (): Promise<LiveView> => readLiveView(this.#call, competitionId);
      const first = await read();
      await this.#close();
      const feed = new Feed(first, read, (error) => this.#stopIfDeleted(error));
      try {
        const listener = await listen(createRoutes(feed, address), { address, ports: [USUAL_PORT, 0] });
        this.#serving = { competitionId, address, feed, listener };
      } catch (error) {
        feed.close();
        throw error;
      }
      // A result may have come in while the port was being opened.
      feed.refresh();
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(() => this.#close());
  }

  refresh(): void {
    this.#serving?.feed.refresh();
  }

  /** Two quick presses of the switch must not leave a listener open that nobody knows of. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#switching.then(work).finally(this.#onSwitch);
    this.#switching = done.catch(() => {});
    return done;
  }

  async #close(): Promise<void> {
    const serving = this.#serving;
    this.#serving = null;
    serving?.feed.close();
    await serving?.listener.close();
  }

  /** After any other failure the phones keep the last view, and the next change tries again. */
  #stopIfDeleted(error: unknown): void {
    if (error instanceof Refusal && error.code === 'unknown-competition') void this.stop();
  }
}
