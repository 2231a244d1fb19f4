import { Download, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Backup, SafetyStatus } from '../../../core/api/safety.ts';
import { saveFile } from '../../api/files.ts';
import { useProgress, useWrite } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { TableCard } from '../../ui/data-table.tsx';
import { Card, Row, Soft } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SecondCopyCard } from './second-copy.tsx';
import { useRestore } from './use-restore.ts';

function BackupList({
  backups,
  onRestore,
}: {
  backups: readonly Backup[];
  onRestore(backup: Backup): void;
}): ReactNode {
  const { t } = useTranslation('safety');
  const format = useFormat();
  if (backups.length === 0)
    return (
      <Card title={t('kept')}>
        <Soft>{t('none')}</Soft>
      </Card>
    );
  return (
    <TableCard
      label={t('kept')}
      rows={backups}
      rowKey={({ name }) => name}
      columns={[
        { header: t('taken'), strong: true, cell: ({ takenAt }) => format.dateTime(takenAt) },
        { header: t('reason'), grow: true, cell: ({ reason }) => t(`reasons.${reason}`) },
        {
          header: t('size'),
          align: 'end',
          cell: ({ size }) => t('megabytes', { size: format.number(Math.ceil(size / 1e5) / 10) }),
        },
        {
          header: t('restore'),
          short: '',
          cell: (backup) => (
            <Button size="small" onPress={() => onRestore(backup)}>
              {t('restore')}
            </Button>
          ),
        },
      ]}
    />
  );
}

export function Backups({ status }: { status: SafetyStatus }): ReactNode {
  const { t } = useTranslation('safety');
  const format = useFormat();
  const say = useSay();
  const backUp = useWrite('safety.backUp');
  const { restore, restoreFile, isRestoring } = useRestore(status);
  const share = useProgress('safety.restore');

  return (
    <>
      {status.backupTrouble && (
        <Notice tone="warning" title={t('failed')}>
          {say(status.backupTrouble.text)}
        </Notice>
      )}
      <SecondCopyCard status={status} onRestore={(what) => restore(what, { secondCopy: true })} />
      <Card title={t('file')}>
        <p>{t('fileText')}</p>
        <Row>
          {!status.trouble && (
            <Button
              variant="primary"
              icon={Download}
              isPending={backUp.isPending}
              onPress={() => backUp.mutateAsync({}).then(saveFile).catch(toastError)}
            >
              {t('save')}
            </Button>
          )}
          <Button icon={FolderOpen} isPending={isRestoring} onPress={restoreFile}>
            {t('open')}
          </Button>
        </Row>
        {(backUp.isPending || isRestoring) && (
          <ProgressBar label={t('working')} share={isRestoring ? share : undefined} />
        )}
        <Soft>{t('folder', { folder: status.folder })}</Soft>
      </Card>
      <BackupList
        backups={status.backups}
        onRestore={({ name, takenAt }) => restore(t('backupOf', { when: format.dateTime(takenAt) }), { name })}
      />
    </>
  );
}
