import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { type LivePage, type LiveQuery, pagePath, READERS_PATH } from '../../core/api/live-page.ts';
import { type HostMessage, LINK_PATHS } from '../../core/api/phone-link.ts';
import { sum } from '../measurement.ts';

/** By then the host has told its phones of every earlier change. */
const QUIET_MS = 400;

export interface FollowingPhone {
  /** Does `change`, which must alter the number of results, and resolves to the bytes received until the page shows that. */
  bytesAfter(change: () => Promise<unknown>): Promise<number>;
  close(): void;
}

/** Follows the live page at `url` with the requests of the real one. It counts all that arrives, headers and news included. */
export async function followAsPhone(url: string, query: LiveQuery): Promise<FollowingPhone> {
  const agent = new Agent({ keepAlive: true });
  const sockets = new Set<Socket>();
  async function request(path: string): Promise<IncomingMessage> {
    const asking = get(new URL(path, url), { agent, headers: { 'accept-encoding': 'gzip' } });
    const [response] = (await once(asking, 'response')) as [IncomingMessage];
    sockets.add(response.socket);
    return response;
  }
  const download = async (path: string): Promise<string> =>
    String(gunzipSync(Buffer.concat(await (await request(path)).toArray())));

  const lines = createInterface(await request(LINK_PATHS.onlooker)).on('error', () => {});
  let [latest, shown, page]: [string?, string?, LivePage?] = [];
  lines.on('line', (line) => {
    const news: HostMessage | null = line.startsWith('data:') ? JSON.parse(line.slice('data:'.length)) : null;
    if (news?.type === 'news') latest = news.version;
  });
  async function fetchNextPage(): Promise<LivePage> {
    while (latest === shown) await once(lines, 'line', { signal: AbortSignal.timeout(60_000) });
    shown = latest;
    const next: LivePage = JSON.parse(await download(pagePath(query, 'de')));
    if (next.readersVersion !== page?.readersVersion) await download(READERS_PATH);
    page = next;
    return next;
  }
  await fetchNextPage();

  const received = (): number => sum([...sockets], ({ bytesRead }) => bytesRead);
  return {
    async bytesAfter(change) {
      // Results that came in between two measurements are fetched first, and not counted.
      await sleep(QUIET_MS);
      const { played } = latest === shown && page ? page : await fetchNextPage();
      const before = received();
      await change();
      while ((await fetchNextPage()).played === played);
      return received() - before;
    },
    close: () => agent.destroy(),
  };
}
