import { create } from 'zustand';
import { type LiveQuery, type LiveReader, pagePath, READERS_PATH } from '../core/api/live-page.ts';
import { useLink } from './link.ts';
import type { ReceivedMessage, ShownPage } from './received.ts';
import { language } from './texts.ts';

const NAME_KEY = 'my-name';

/** The name is stored rather than an id, so that it also fits the next event. A private window may refuse storage. */
function storedName(): string | undefined {
  try {
    return localStorage.getItem(NAME_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

interface LiveState {
  readonly query: LiveQuery;
  /** The page that came last, with the query that it answers. It is kept while the connection is down. */
  readonly shown: { readonly page: ShownPage; readonly query: LiveQuery } | null;
  readonly readers: readonly LiveReader[];
}

export const useLiveView = create<LiveState>(() => ({
  query: { tab: 'now', me: storedName() },
  shown: null,
  readers: [],
}));

let wanted: string | undefined;
let readersVersion: string | undefined;
let download: AbortController | undefined;

async function fetchPage(): Promise<void> {
  // An older download must not overtake this one.
  download?.abort();
  download = new AbortController();
  const { signal } = download;
  const { query } = useLiveView.getState();
  try {
    const page: ShownPage = await (await fetch(pagePath(query, language), { signal })).json();
    if (page.readersVersion !== readersVersion) {
      useLiveView.setState({ readers: await (await fetch(READERS_PATH, { signal })).json() });
      readersVersion = page.readersVersion;
    }
    useLiveView.setState({ shown: { page, query } });
    useLink.setState({ isOffline: false });
  } catch {
    if (signal.aborted) return;
    // The host repeats its news regularly, which then starts another download.
    wanted = undefined;
    useLink.setState({ isOffline: true });
  }
}

/** Shows something else, from its first page or the reader's own unless a page is named. */
export function ask(changes: Partial<LiveQuery>): void {
  useLiveView.setState(({ query }) => ({ query: { ...query, page: undefined, ...changes } }));
  void fetchPage();
}

export function chooseName(me: string): void {
  ask({ me, competition: undefined });
  try {
    localStorage.setItem(NAME_KEY, me);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** The stream only names each new version. The page is downloaded separately, so that it can be compressed. */
export function hearNews(message: ReceivedMessage): void {
  if (message.type === 'linked') wanted = undefined;
  if (message.type !== 'news' || message.version === wanted) return;
  wanted = message.version;
  void fetchPage();
}
