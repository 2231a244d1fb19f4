import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useRestore } from './use-restore.ts';

/** On the start screen of a laptop whose own club is still empty. */
export function CarryOnOffer(): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'carryOn' });
  const status = useRead('safety.status', {}).data;
  const { restoreFile, isRestoring } = useRestore(status);
  if (status?.holds !== 'nothing') return null;
  const action = (
    <Button size="small" icon={FolderOpen} isPending={isRestoring} onPress={restoreFile}>
      {t('open')}
    </Button>
  );
  return (
    <Notice tone="neutral" actions={action}>
      {t('text')}
    </Notice>
  );
}
