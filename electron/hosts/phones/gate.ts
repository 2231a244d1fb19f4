import type { IncomingMessage, Server } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { type HostMessage, LINK_PATH, MISSED_PINGS, PING_MS } from '../../../core/api/phone-link.ts';
import { type PhoneMessage, phoneMessageSchema } from '../../../core/api/phone-messages.ts';
import { refusal } from '../../../core/refusal.ts';
import { isOwnName } from './networks.ts';

/** A result with the most fouls that it may have is half of this. */
const LARGEST_MESSAGE = 8 * 1024;
/** What may wait unsent for a phone that does not read. */
const LARGEST_BACKLOG = 1024 * 1024;
const MOST_CONNECTIONS = 2_000;
/** From one address, that have shown no right yet. */
const MOST_STRANGERS = 100;

/** Points for five seconds. A sender who spends more is cut off for ten. */
const ALLOWANCE = { points: 1_500, duration: 5, blockDuration: 10 };
/** Those that are left out cost one point. */
const COSTS: Partial<Record<PhoneMessage['type'], number>> = {
  hello: 30,
  knock: 150,
  score: 10,
  result: 50,
  find: 30,
  'check-in': 50,
};

export interface Phone {
  send(message: HostMessage): void;
  close(): void;
}

/** What answers one phone, once it has shown a right. */
export interface Attendant {
  hear(message: PhoneMessage): void;
  leave(): void;
}

/** Answers a phone's first message, with null if that shows no right. */
export type Admission = (first: PhoneMessage, phone: Phone) => Attendant | null;

interface Connection extends Phone {
  readonly socket: WebSocket;
  readonly address: string;
  /** Counted in pings rather than time, so that a pause of the host itself is held against nobody. */
  missed: number;
  /** Whose allowance it spends: its address and its secret, so that a new connection gets no new one. */
  sender: string;
  attendant?: Attendant;
}

function parsed(data: RawData): PhoneMessage | undefined {
  try {
    return phoneMessageSchema.parse(JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

/** The only way in which a phone can say anything. It keeps the limits, and knows nothing of what a right allows. */
export class Gate {
  readonly #admit: Admission;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE, clientTracking: false });
  readonly #allowances = new RateLimiterMemory(ALLOWANCE);
  readonly #connections = new Set<Connection>();
  readonly #watch = setInterval(() => this.#dropSilent(), PING_MS).unref();

  constructor(server: Server, address: string, admit: Admission) {
    this.#admit = admit;
    server.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      if (!this.#mayConnect(request, address))
        stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      else this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#connect(socket, request));
    });
  }

  close(): void {
    clearInterval(this.#watch);
    for (const connection of this.#connections) this.#cut(connection);
  }

  #mayConnect({ url, headers: { host = '', origin }, socket }: IncomingMessage, address: string): boolean {
    const strangers = [...this.#connections].filter((one) => one.address === socket.remoteAddress && !one.attendant);
    const hasRoom = this.#connections.size < MOST_CONNECTIONS && strangers.length < MOST_STRANGERS;
    return url === LINK_PATH && isOwnName(host, address) && origin === `http://${host}` && hasRoom;
  }

  #connect(socket: WebSocket, { socket: { remoteAddress: address = '' } }: IncomingMessage): void {
    const connection: Connection = {
      socket,
      address,
      missed: 0,
      sender: address,
      send: (message) =>
        socket.bufferedAmount > LARGEST_BACKLOG ? this.#cut(connection) : socket.send(JSON.stringify(message)),
      close: () => socket.close(),
    };
    this.#connections.add(connection);
    socket.on('message', (data) => this.#hear(connection, data).catch(() => this.#cut(connection)));
    socket.on('error', () => this.#cut(connection));
    socket.on('close', () => this.#cut(connection));
  }

  async #hear(connection: Connection, data: RawData): Promise<void> {
    const { socket } = connection;
    if (socket.readyState !== socket.OPEN) return;
    const message = parsed(data);
    const sender = message?.type === 'hello' ? `${connection.address} ${message.secret}` : connection.sender;
    const cost = message ? (COSTS[message.type] ?? 1) : ALLOWANCE.points + 1;
    const isAllowed = await this.#allowances.consume(sender, cost).then(Boolean, () => false);
    if (!message || !isAllowed) return this.#cut(connection);
    if (socket.readyState !== socket.OPEN) return;
    if (connection.attendant) {
      connection.missed = 0;
      if (message.type === 'ping') connection.send({ type: 'pong', now: Date.now() });
      else connection.attendant.hear(message);
      return;
    }
    connection.attendant = this.#admit(message, connection) ?? undefined;
    if (connection.attendant) connection.sender = sender;
    else {
      connection.send({
        type: 'shut-out',
        refusal: refusal(message.type === 'knock' ? 'no-right/desk' : 'no-right').toData(),
      });
      connection.close();
    }
  }

  #dropSilent(): void {
    for (const connection of this.#connections) if (++connection.missed > MISSED_PINGS) this.#cut(connection);
  }

  #cut(connection: Connection): void {
    if (this.#connections.delete(connection)) connection.attendant?.leave();
    connection.socket.terminate();
  }
}
