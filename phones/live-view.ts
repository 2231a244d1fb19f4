import { create } from 'zustand';
import { VIEW_PATH } from '../core/api/live-page.ts';
import { useLink } from './link.ts';
import type { ReceivedMessage, ShownView } from './received.ts';
import { language } from './texts.ts';

/** The view is kept while the connection is down. */
export const useLiveView = create<{ view: ShownView | null }>(() => ({ view: null }));

let wanted: string | undefined;
let download: AbortController | undefined;

/** The stream only names each new version. The view is downloaded separately, so that it can be compressed. */
export async function hearNews(message: ReceivedMessage): Promise<void> {
  if (message.type === 'linked') wanted = undefined;
  if (message.type !== 'news' || message.version === wanted) return;
  wanted = message.version;
  // An older download must not overtake this one.
  download?.abort();
  download = new AbortController();
  const { signal } = download;
  try {
    useLiveView.setState({ view: await (await fetch(`${VIEW_PATH}?language=${language}`, { signal })).json() });
    useLink.setState({ isOffline: false });
  } catch {
    if (signal.aborted) return;
    // The host repeats its news regularly, which then starts another download.
    wanted = undefined;
    useLink.setState({ isOffline: true });
  }
}
