import { type RefCallback, useCallback, useState } from 'react';
import type { Detail } from './quality.ts';

/** Device pixels per CSS pixel, as many as the quality allows for the element that is given the ref. */
export function usePixelRatio({ pixels }: Detail): [RefCallback<HTMLElement>, number] {
  const [size, setSize] = useState({ area: 1, ratio: devicePixelRatio });
  const measured = useCallback((element: HTMLElement) => {
    const measure = (): void => setSize({ area: element.clientWidth * element.clientHeight, ratio: devicePixelRatio });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [measured, Math.min(size.ratio, Math.sqrt(pixels / size.area))];
}
