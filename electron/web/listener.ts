import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { Refusal } from '../../core/refusal.ts';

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

function cannotListen(port: number | undefined, { code, message }: NodeJS.ErrnoException): Refusal {
  if (code === 'EADDRINUSE') {
    return new Refusal('port-in-use', {
      en: `Port ${port} is already in use by another program.`,
      de: `Port ${port} wird schon von einem anderen Programm benutzt.`,
    });
  }
  return new Refusal('cannot-listen', {
    en: `Port ${port} cannot be opened (${message}).`,
    de: `Port ${port} lässt sich nicht öffnen (${message}).`,
  });
}

export async function listen(app: Hono, { address, ports: [port, ...others] }: ListenOptions): Promise<Listener> {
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
