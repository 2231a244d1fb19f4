import { HEARTBEAT_MS, LIVE_PATHS, type LiveNews, type LiveView } from '../core/api/live-page.ts';

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const RETRY_MS = 1_000;

export interface LiveState {
  /** Kept while the connection is down. */
  readonly view: LiveView | null;
  readonly isOffline: boolean;
}

/** Reports every new view, and finds its way back after sleep, a lost signal or a restart of the laptop. */
export function follow(onChange: (state: LiveState) => void): void {
  let state: LiveState = { view: null, isOffline: false };
  let wanted: string | undefined;
  let source: EventSource | undefined;
  let fetching: AbortController | undefined;
  let timer: number | undefined;

  const report = (change: Partial<LiveState>): void => {
    state = { ...state, ...change };
    onChange(state);
  };
  const after = (delay: number, work: () => void): void => {
    clearTimeout(timer);
    timer = window.setTimeout(work, delay);
  };

  function fail(): void {
    source?.close();
    report({ isOffline: true });
    // Spread out, so that a whole hall does not knock at once.
    after(RETRY_MS * (1 + Math.random()), connect);
  }

  async function hear({ version }: LiveNews): Promise<void> {
    after(SILENCE_MS, fail);
    if (version === wanted) return;
    wanted = version;
    // An older answer must not overtake this one.
    fetching?.abort();
    fetching = new AbortController();
    const { signal } = fetching;
    try {
      report({ view: await (await fetch(LIVE_PATHS.view, { signal })).json(), isOffline: false });
    } catch {
      if (!signal.aborted) fail();
    }
  }

  function connect(): void {
    wanted = undefined;
    source?.close();
    source = new EventSource(LIVE_PATHS.news);
    source.onmessage = ({ data }: MessageEvent<string>) => hear(JSON.parse(data));
    source.onerror = fail;
    after(SILENCE_MS, fail);
  }

  document.addEventListener('visibilitychange', () => document.hidden || connect());
  addEventListener('online', connect);
  report({});
  connect();
}
