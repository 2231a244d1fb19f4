import ReconnectingSocket from 'partysocket/ws';
import { create } from 'zustand';
import { type HostMessage, LINK_PATH, MISSED_PINGS, PING_MS, type RightView } from '../core/api/phone-link.ts';
import type { PhoneMessage } from '../core/api/phone-messages.ts';
import type { Phrase } from '../core/text/phrase.ts';

interface LinkState {
  /** Kept while the connection is down. */
  readonly view: RightView | null;
  readonly isOffline: boolean;
  /** Why the host will not let this phone in. */
  readonly shutOut: Phrase | null;
  /** The host's clock less the phone's, in milliseconds. */
  readonly clockOffset: number;
}

export const useLink = create<LinkState>(() => ({ view: null, isOffline: false, shutOut: null, clockOffset: 0 }));

/** Spread out, so that a whole hall does not knock at once. */
const RETRY_MS = 500 * (1 + Math.random());

const socket = new ReconnectingSocket(`ws://${location.host}${LINK_PATH}`, [], {
  startClosed: true,
  minReconnectionDelay: RETRY_MS,
  maxReconnectionDelay: 3 * RETRY_MS,
  // Each page says again what still matters, so nothing stale waits in a queue.
  maxEnqueuedMessages: 0,
});

export const send = (message: PhoneMessage): void => void socket.send(JSON.stringify(message));

export const connect = (): void => socket.reconnect();

export const disconnect = (): void => socket.close();

/** `greet` runs at the start of every connection, which is made anew after a lost signal, a locked screen or a restart. */
export function listen(greet: () => void, hear: (message: HostMessage) => void): void {
  let missed = 0;
  socket.onopen = () => {
    missed = 0;
    greet();
    send({ type: 'ping' });
  };
  socket.onclose = () => useLink.setState({ isOffline: true });
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const message: HostMessage = JSON.parse(data);
    missed = 0;
    if (message.type === 'shut-out') useLink.setState({ shutOut: message.refusal.text });
    if (message.type === 'pong')
      useLink.setState({ clockOffset: message.now - Date.now(), isOffline: false, shutOut: null });
    if (message.type === 'view') useLink.setState({ view: message.view });
    hear(message);
  };
  setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (++missed > MISSED_PINGS) connect();
    else send({ type: 'ping' });
  }, PING_MS);
}
