import { create } from 'zustand';
import type { Answer } from '../../core/api/contract.ts';
import type { HostEvent } from '../../core/api/events.ts';
import { fromWire, HTTP_PATHS, SECRET_HEADER, toWire, WIRE_TYPE } from '../../core/api/http.ts';
import { inputLimit, tooLarge } from '../../core/api/input-limit.ts';
import type { Transport } from '../../core/api/transport.ts';
import { refusal } from '../../core/refusal.ts';

const RECONNECT_MS = 1_000;
const STALE_SECRET = 401;

/** True while the browser host is out of reach. Electron's windows never outlive their host. */
export const useIsOffline = create(() => false);

/** Calls go by POST. Events come by WebSocket, which browsers do not count against their six connections a host. */
export function createHttpTransport(): Transport {
  const listeners = new Set<(event: HostEvent) => void>();
  let secret: string | undefined;
  let listening = false;

  const tell = (event: HostEvent): void => {
    for (const listener of listeners) listener(event);
  };

  async function post(name: string, body: Uint8Array<ArrayBuffer>): Promise<Response> {
    secret ??= await (await fetch(HTTP_PATHS.secret, { method: 'POST' })).text();
    const headers = { [SECRET_HEADER]: secret, 'content-type': WIRE_TYPE };
    return fetch(`${HTTP_PATHS.calls}/${encodeURIComponent(name)}`, { method: 'POST', headers, body });
  }

  async function call(name: string, input: unknown): Promise<Answer> {
    const body = toWire(input ?? {});
    if (body.length > inputLimit(name)) return { ok: false, refusal: tooLarge(inputLimit(name)).toData() };
    try {
      let response = await post(name, body);
      if (response.status === STALE_SECRET) {
        // The host was restarted, and has refused the call without running it.
        secret = undefined;
        response = await post(name, body);
      }
      return fromWire(await response.arrayBuffer()) as Answer;
    } catch {
      secret = undefined;
      return { ok: false, refusal: refusal('connection-lost').toData() };
    }
  }

  function listen(): void {
    const socket = new WebSocket(`ws://${location.host}${HTTP_PATHS.events}`);
    socket.onopen = () => {
      useIsOffline.setState(false);
      // Whatever changed before the socket opened went unheard.
      tell({ type: 'changed' });
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => tell(JSON.parse(data));
    socket.onclose = () => {
      useIsOffline.setState(true);
      secret = undefined;
      setTimeout(listen, RECONNECT_MS);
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
