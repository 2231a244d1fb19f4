import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { LIVE_PATHS, type LiveNews, type LiveView } from '../../core/api/live-page.ts';

/**
 * A hall full of live pages, in a process of its own. Each holds its own connections and does on the wire what the
 * page does. The parent gets a message whenever all of them have downloaded a view with more results than the last.
 * When it sends `cut`, one page in twenty loses its connections.
 */

const [url = '', count = '0'] = process.argv.slice(2);
const playedByVersion = new Map<string | undefined, number>();
const seen = Array<number>(Number(count)).fill(-1);
const agents = seen.map(() => new Agent({ keepAlive: true }));
let seenByAll = -1;

async function request(path: string, agent: Agent): Promise<IncomingMessage> {
  const [response] = await once(get(new URL(path, url), { agent, headers: { 'accept-encoding': 'gzip' } }), 'response');
  return response;
}

async function fetchPlayed(agent: Agent): Promise<number> {
  const response = await request(LIVE_PATHS.view, agent);
  const zipped = Buffer.concat(await response.toArray());
  // Real phones unpack side by side, so each version is unpacked once here.
  const { etag } = response.headers;
  const played = playedByVersion.get(etag) ?? (JSON.parse(String(gunzipSync(zipped))) as LiveView).played;
  playedByVersion.set(etag, played);
  return played;
}

async function follow(page: number, agent: Agent): Promise<void> {
  let wanted: string | undefined;
  for await (const line of createInterface(await request(LIVE_PATHS.news, agent)).on('error', () => {})) {
    const news: LiveNews | null = line === '' ? null : JSON.parse(line.slice('data:'.length));
    if (!news || news.version === wanted) continue;
    wanted = news.version;
    seen[page] = await fetchPlayed(agent);
    if (Math.min(...seen) <= seenByAll) continue;
    seenByAll = Math.min(...seen);
    process.send?.(seenByAll);
  }
}

process.on('message', () => {
  for (const agent of agents) if (Math.random() < 0.05) agent.destroy();
});
await Promise.all(
  agents.map(async (agent, page) => {
    for (;;) {
      await sleep(1_000 * (1 + Math.random()));
      await follow(page, agent).catch(() => agent.destroy());
    }
  }),
);
