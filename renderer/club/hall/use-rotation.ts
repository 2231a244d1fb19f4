import { useEffect, useEffectEvent, useState } from 'react';
import { type BoardPage, secondsOf } from './pages.ts';

export interface Rotation {
  readonly page: BoardPage | undefined;
  readonly isHeld: boolean;
  turn(by: 1 | -1): void;
  toggleHold(): void;
}

/** Turns the pages by itself. It starts again from the first when the page on show ceases to exist, and for new `news`. */
export function useRotation(pages: readonly BoardPage[], news: string | undefined): Rotation {
  const [key, setKey] = useState<string>();
  const [isHeld, setHeld] = useState(false);
  const [knownNews, setKnownNews] = useState(news);
  if (news !== knownNews) {
    setKnownNews(news);
    if (news && !isHeld) setKey(undefined);
  }
  const index = Math.max(
    0,
    pages.findIndex((page) => page.key === key),
  );
  const page = pages[index];
  const turn = (by: 1 | -1): void => setKey(pages.at((index + by) % pages.length)?.key);
  const onTime = useEffectEvent(() => turn(1));
  const [shownKey, seconds] = page ? [page.key, secondsOf(page)] : [undefined, 0];
  useEffect(() => {
    if (isHeld || shownKey === undefined) return;
    const timer = setInterval(onTime, seconds * 1000);
    return () => clearInterval(timer);
  }, [isHeld, shownKey, seconds]);
  return { page, isHeld, turn, toggleHold: () => setHeld(!isHeld) };
}
