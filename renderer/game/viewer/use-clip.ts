import { dequal } from 'dequal';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { saveFile } from '../../api/files.ts';
import { toast } from '../../ui/toast.tsx';
import type { ClipOrder } from '../clips/make-clip.ts';

interface Clip {
  /** From 0 to 1 while a clip is being made, and otherwise null. */
  readonly share: number | null;
  /** Why the last one failed. */
  readonly error: unknown;
  /** Each frame is put together on this canvas, which can be shown meanwhile. */
  readonly canvas: HTMLCanvasElement;
  save(order: ClipOrder): Promise<void>;
  cancel(): void;
}

/** Makes and saves one clip at a time. Leaving cancels it. */
export function useClip(): Clip {
  const { t } = useTranslation('files');
  const [share, setShare] = useState<number | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [canvas] = useState(() => document.createElement('canvas'));
  const making = useRef<AbortController>(null);
  // If the disk was full or the save dialog was cancelled, the same clip need not be made again.
  const last = useRef<{ order: ClipOrder; file: NamedFile }>(null);
  useEffect(() => () => making.current?.abort(), []);

  async function save(order: ClipOrder): Promise<void> {
    if (making.current) return;
    making.current = new AbortController();
    const { signal } = making.current;
    setError(null);
    setShare(0);
    try {
      const { makeClip } = await import('../clips/make-clip.ts');
      if (!last.current || !dequal(last.current.order, order))
        last.current = { order, file: await makeClip(order, { canvas, signal, onProgress: setShare }) };
      const { file } = last.current;
      if (await saveFile(file)) toast(t('export.saved', { name: file.name }));
    } catch (thrown) {
      if (!signal.aborted) setError(thrown);
    } finally {
      making.current = null;
      setShare(null);
    }
  }

  return { share, error, canvas, save, cancel: () => making.current?.abort() };
}
