import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { type HostMessage, LINK_PATH, type OfferedMatch, PING_MS, type SentState } from '../../core/api/phone-link.ts';
import type { PhoneMessage } from '../../core/api/phone-messages.ts';
import type { BySide } from '../../core/vocabulary.ts';

const RETRY_MS = 500;

/** Sends the same messages as a score pad's page. It reconnects when cut off, and repeats a result until it has a receipt. */
export class ScriptedPad {
  match: OfferedMatch | null = null;
  /** How often a result has gone out again after a lost connection. */
  repeats = 0;
  readonly #pings = setInterval(() => this.#say({ type: 'ping' }), PING_MS);
  #socket?: WebSocket;
  #unconfirmed?: { message: PhoneMessage; confirm(state: SentState | 'refused'): void };
  #isClosed = false;

  constructor(url: string, secret: string) {
    void this.#stayConnected(url, secret);
  }

  countGoal(goals: BySide<number>): void {
    if (this.match) this.#say({ type: 'score', ticket: this.match.ticket, score: { goals, fouls: [] } });
  }

  send({ ticket }: OfferedMatch, goals: BySide<number>): Promise<SentState | 'refused'> {
    const score = { goals, decider: 'regular-time', shootOut: null } as const;
    const message: PhoneMessage = { type: 'result', id: crypto.randomUUID(), ticket, score, fouls: [] };
    this.#say(message);
    return new Promise((confirm) => {
      this.#unconfirmed = { message, confirm };
    });
  }

  cut(): void {
    this.#socket?.terminate();
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#pings);
    this.cut();
  }

  #say(message: PhoneMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #hear(message: HostMessage): void {
    if (message.type === 'view') this.match = message.view.kind === 'pad' ? message.view.match : null;
    if (message.type !== 'receipt' && !(message.type === 'refused' && message.id)) return;
    this.#unconfirmed?.confirm(message.type === 'receipt' ? message.state : 'refused');
    this.#unconfirmed = undefined;
  }

  async #stayConnected(url: string, secret: string): Promise<void> {
    while (!this.#isClosed) {
      const socket = new WebSocket(new URL(LINK_PATH, url), { origin: new URL(url).origin });
      this.#socket = socket;
      socket.on('open', () => {
        this.#say({ type: 'hello', secret });
        if (!this.#unconfirmed) return;
        this.#say(this.#unconfirmed.message);
        this.repeats++;
      });
      socket.on('message', (data) => this.#hear(JSON.parse(String(data))));
      socket.on('error', () => {});
      await new Promise((resolve) => socket.on('close', resolve));
      await sleep(RETRY_MS * (1 + Math.random()));
    }
  }
}
