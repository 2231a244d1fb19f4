import { appPath } from '../../paths.ts';
import { startService } from '../../service.ts';
import { listen } from '../web/listener.ts';
import { serveFolder } from '../web/static-files.ts';
import { EventSockets } from './event-sockets.ts';
import { createRoutes } from './routes.ts';
import { Secret } from './secret.ts';

const LOOPBACK = '127.0.0.1';
/** The same port each time keeps bookmarks and open tabs working across restarts. */
const USUAL_PORT = 19240;

export interface BrowserHostOptions {
  readonly folder: string;
  /** The usual port by default, or any free one if that is taken. */
  readonly port?: number;
  /** The folder of the built renderer. */
  readonly pages?: string;
}

export interface BrowserHost {
  /** It holds the secret, and a route such as `#/players` may follow it. */
  readonly url: string;
  /** The usual port, if it was wanted and another program has it. */
  readonly takenPort?: number;
  stop(): Promise<void>;
}

export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const { folder, port, pages = appPath('out', 'renderer') } = options;
  const sockets = new EventSockets();
  const service = await startService(folder, { emit: (event) => sockets.send(event), log: console.error });
  const secret = await Secret.of(folder);
  const routes = createRoutes(service.dispatch, serveFolder(pages), secret);
  const ports = port === undefined ? [USUAL_PORT, 0] : [port];
  const listener = await listen(routes, { address: LOOPBACK, ports }).catch(async (error: unknown) => {
    await service.stop();
    throw error;
  });
  sockets.acceptFrom(listener.server, secret);
  return {
    url: `http://${LOOPBACK}:${listener.port}/${secret.at(listener.port)}`,
    takenPort: port === undefined && listener.port !== USUAL_PORT ? USUAL_PORT : undefined,
    async stop() {
      sockets.close();
      await listener.close();
      await service.stop();
    },
  };
}
