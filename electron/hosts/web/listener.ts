import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Env, Hono } from 'hono';
import { type Refusal, refusal } from '../../../core/refusal.ts';

export interface Listener {
  readonly server: Server;
  readonly port: number;
  close(): Promise<void>;
}

export interface ListenOptions {
  readonly address: string;
  /** Tried in turn; 0 stands for any free port. */
  readonly ports: readonly number[];
}

function cannotListen(port: number, { code, message }: NodeJS.ErrnoException): Refusal {
  if (code === 'EADDRINUSE') {
    return refusal('port-in-use', { port });
  }
  return refusal('cannot-listen', { port, message });
}

export async function listen<On extends Env>(
  app: Hono<On>,
  { address, ports: [port = 0, ...others] }: ListenOptions,
): Promise<Listener> {
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    if (others.length > 0) return listen(app, { address, ports: others });
    throw cannotListen(port, error as NodeJS.ErrnoException);
  }
  return {
    server,
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
