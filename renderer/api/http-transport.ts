import { create } from 'zustand';
import type { Answer } from '../../core/api/contract.ts';
import type { HostEvent } from '../../core/api/events.ts';
import { eventsPath, fromWire, HTTP_PATHS, SECRET_HEADER, secretIn, toWire, WIRE_TYPE } from '../../core/api/http.ts';
import { inputLimit, tooLarge } from '../../core/api/input-limit.ts';
import type { Transport } from '../../core/api/transport.ts';
import { Refusal, refusal } from '../../core/refusal.ts';

const RECONNECT_MS = 1_000;

/** True while the browser host is out of reach. Electron's windows never outlive their host. */
export const useIsOffline = create(() => false);

/** While the host is stopped, anyone on this computer can listen on its port. Only the host can sign with the secret. */
async function knowsSecret(secret: string): Promise<boolean> {
  const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  const challenge = crypto.randomUUID();
  const key = await crypto.subtle.importKey('raw', bytesOf(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'verify',
  ]);
  const answer = await fetch(`${HTTP_PATHS.proof}/${challenge}`, { method: 'POST' });
  return crypto.subtle.verify('HMAC', key, await answer.arrayBuffer(), bytesOf(challenge));
}

/** Calls go by POST. Events come by WebSocket, which browsers do not count against their six connections a host. */
export function createHttpTransport(): Transport {
  const listeners = new Set<(event: HostEvent) => void>();
  const secret = secretIn(location);
  let listening = false;

  const tell = (event: HostEvent): void => {
    for (const listener of listeners) listener(event);
  };

  /** After a lost connection, nothing is sent until the host has proved itself. */
  async function insistOnHost(): Promise<void> {
    if (useIsOffline.getState() && !(await knowsSecret(secret))) throw refusal('wrong-secret');
  }

  async function call(name: string, input: unknown): Promise<Answer> {
    const body = toWire(input ?? {});
    if (body.length > inputLimit(name)) return { ok: false, refusal: tooLarge(inputLimit(name)).toData() };
    try {
      await insistOnHost();
      const headers = { [SECRET_HEADER]: secret, 'content-type': WIRE_TYPE };
      const response = await fetch(`${HTTP_PATHS.calls}/${encodeURIComponent(name)}`, {
        method: 'POST',
        headers,
        body,
      });
      return fromWire(await response.arrayBuffer()) as Answer;
    } catch (error) {
      return { ok: false, refusal: (error instanceof Refusal ? error : refusal('connection-lost')).toData() };
    }
  }

  function listenLater(): void {
    setTimeout(() => insistOnHost().then(listen, listenLater), RECONNECT_MS);
  }

  function listen(): void {
    const socket = new WebSocket(`ws://${location.host}${eventsPath(secret)}`);
    socket.onopen = () => {
      useIsOffline.setState(false);
      // Changes made before the socket opened sent no event here, so everything is fetched again.
      tell({ type: 'changed' });
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => tell(JSON.parse(data));
    socket.onclose = () => {
      useIsOffline.setState(true);
      listenLater();
    };
  }

  return {
    call,
    subscribe(listener) {
      if (!listening) listen();
      listening = true;
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
