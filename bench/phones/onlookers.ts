import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { type LivePage, type LiveReader, pagePath, READERS_PATH } from '../../core/api/live-page.ts';
import { type HostMessage, LINK_PATHS } from '../../core/api/phone-link.ts';
import { LANGUAGES } from '../../core/language.ts';

/**
 * `node onlookers.ts URL COUNT` follows the live page as COUNT phones would, each with its own connections and the same
 * requests as the real page. It messages its parent whenever all of them have downloaded a view with a new result.
 * On a message from the parent, one in twenty loses its connections.
 */

const [url = '', count = '0'] = process.argv.slice(2);
const readers = (await (await fetch(new URL(READERS_PATH, url))).json()) as LiveReader[];
const names = readers.map(({ name }) => name);
const playedByVersion = new Map<string | undefined, number>();
const seen = Array<number>(Number(count)).fill(-1);
const agents = seen.map(() => new Agent({ keepAlive: true }));
let seenByAll = -1;

async function request(path: string, agent: Agent): Promise<IncomingMessage> {
  const [response] = await once(get(new URL(path, url), { agent, headers: { 'accept-encoding': 'gzip' } }), 'response');
  return response;
}

/** Each has chosen a name, which gives it a page of its own. */
const pathOf = (page: number): string =>
  pagePath(
    { tab: 'now', me: names[page % names.length] },
    LANGUAGES[Math.floor(page / names.length) % LANGUAGES.length] ?? 'en',
  );

async function fetchPlayed(page: number, agent: Agent): Promise<number> {
  const response = await request(pathOf(page), agent);
  const zipped = Buffer.concat(await response.toArray());
  // Real phones each unpack on their own processor, so unpacking more than once here would distort the time.
  const { etag } = response.headers;
  const played = playedByVersion.get(etag) ?? (JSON.parse(String(gunzipSync(zipped))) as LivePage).played;
  playedByVersion.set(etag, played);
  return played;
}

async function follow(page: number, agent: Agent): Promise<void> {
  let wanted: string | undefined;
  for await (const line of createInterface(await request(LINK_PATHS.onlooker, agent)).on('error', () => {})) {
    const news: HostMessage | null = line.startsWith('data:') ? JSON.parse(line.slice('data:'.length)) : null;
    if (news?.type !== 'news' || news.version === wanted) continue;
    wanted = news.version;
    seen[page] = await fetchPlayed(page, agent);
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
