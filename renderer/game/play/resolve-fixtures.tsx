import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BySide } from '../../../core/vocabulary.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { Soft } from '../../ui/layout.tsx';
import { ProgressBar } from '../../ui/progress.tsx';
import { resolveFixture } from './computer/resolve-fixture.ts';

interface Props {
  /** Read once, when it is mounted. */
  fixtureIds: readonly number[];
}

/** Plays fixtures between computers at speed, and stores each. Closing it stops the one under way. */
export function ResolveFixtures({ fixtureIds: wanted }: Props): ReactNode {
  const { t } = useTranslation(['menus', 'common']);
  const close = useClose();
  const [fixtureIds] = useState(wanted);
  const [done, setDone] = useState(0);
  const [playing, setPlaying] = useState<{ names: BySide<string>; share: number } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const fixtureId = error ? undefined : fixtureIds[done];

  const resolve = useEffectEvent(async (id: number, signal: AbortSignal) => {
    try {
      await resolveFixture(id, { signal, onProgress: (names, share) => setPlaying({ names, share }) });
      if (done + 1 === fixtureIds.length) return close();
      setPlaying(null);
      setDone(done + 1);
    } catch (thrown) {
      if (!signal.aborted) setError(thrown);
    }
  });
  useEffect(() => {
    if (fixtureId === undefined) return;
    const working = new AbortController();
    void resolve(fixtureId, working.signal);
    return () => working.abort();
  }, [fixtureId]);

  return (
    <Dialog
      title={t('resolve.title')}
      error={error}
      actions={error !== null && <Button onPress={() => setError(null)}>{t('common:retry')}</Button>}
    >
      <ProgressBar
        label={playing ? t('resolve.progress', playing.names) : t('common:loading')}
        share={(done + (playing?.share ?? 0)) / fixtureIds.length}
      />
      {fixtureIds.length > 1 && <Soft>{t('resolve.many', { number: done + 1, total: fixtureIds.length })}</Soft>}
    </Dialog>
  );
}
