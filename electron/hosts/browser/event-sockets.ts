import type { Server } from 'node:http';
import { WebSocketServer } from 'ws';
import type { HostEvent } from '../../../core/api/events.ts';
import { eventsPath } from '../../../core/api/http.ts';
import { isOwnPage } from './own-page.ts';
import type { Secret } from './secret.ts';

/** Carries events to every open tab. Tabs send nothing back. */
export class EventSockets {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });

  acceptFrom(server: Server, secret: Secret): void {
    server.on('upgrade', (request, connection, head) => {
      connection.on('error', () => connection.destroy());
      const { url = '', headers } = request;
      const given = url.split('/').at(-1) ?? '';
      if (url !== eventsPath(given) || !secret.admits(request, given) || !isOwnPage(headers.host, headers.origin)) {
        connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
        return;
      }
      this.#sockets.handleUpgrade(request, connection, head, (socket) => socket.on('error', () => socket.terminate()));
    });
  }

  send(event: HostEvent): void {
    const message = JSON.stringify(event);
    for (const socket of this.#sockets.clients) socket.send(message);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }
}
