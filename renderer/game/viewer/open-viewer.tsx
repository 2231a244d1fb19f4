import { X } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { openDialog, useClose } from '../../ui/dialogs.tsx';
import { Loading } from '../../ui/progress.tsx';
import type { Reel } from './reel.ts';
import styles from './viewer.module.css';

const Viewer = lazy(async () => ({ default: (await import('./viewer.tsx')).Viewer }));

function ViewerDialog({ reel }: { readonly reel: Reel }): ReactNode {
  const { t } = useTranslation(['common', 'report', 'show']);
  const close = useClose();
  return (
    <Aria.Modal isOpen onOpenChange={close} data-theme="dark" className={styles.overlay}>
      <Aria.Dialog data-table className={styles.dialog}>
        <Aria.Heading slot="title" className={styles.title}>
          {t(reel.moments.length > 1 ? 'show:highlights' : 'report:replay')}
        </Aria.Heading>
        <Suspense fallback={<Loading />}>
          <Viewer reel={reel} />
        </Suspense>
        <Button icon={X} className={styles.close} onPress={close}>
          {t('close')}
        </Button>
      </Aria.Dialog>
    </Aria.Modal>
  );
}

/** Fills the window with the replay viewer. */
export const openViewer = (reel: Reel): void => openDialog(<ViewerDialog reel={reel} />);
