import { Download, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { InputOf } from '../../core/api/contract.ts';
import { BACKUP_EXTENSION, type Backup, type SafetyStatus } from '../../core/api/safety.ts';
import { openFile, saveFile } from '../api/files.ts';
import { useProgress, useWrite } from '../api/hooks.ts';
import { useFormat } from '../locales/format.ts';
import { useLanguage } from '../locales/language.ts';
import { ask } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { Card, Row, Soft } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { ProgressBar } from '../ui/progress.tsx';
import { toast, toastError } from '../ui/toast.tsx';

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
    <Card flush title={t('kept')}>
      <DataTable
        label={t('kept')}
        rows={backups}
        rowKey={({ name }) => name}
        columns={[
          { header: t('taken'), strong: true, cell: ({ takenAt }) => format.dateTime(takenAt) },
          { header: t('reason'), grow: true, cell: ({ reason }) => t(`reasons.${reason}`) },
          { header: t('size'), align: 'end', cell: ({ size }) => t('megabytes', { size: format.number(size / 1e6) }) },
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
    </Card>
  );
}

export function Backups({ status }: { status: SafetyStatus }): ReactNode {
  const { t } = useTranslation('safety');
  const format = useFormat();
  const language = useLanguage();
  const backUp = useWrite('safety.backUp');
  const restore = useWrite('safety.restore');
  const share = useProgress(restore.isPending ? 'safety.restore' : 'safety.backUp');

  const askAndRestore = async (what: string, backup: InputOf<'safety.restore'>): Promise<void> => {
    if (
      !(await ask({ title: t('restoreQuestion', { what }), text: t('restoreText'), yes: t('restore'), isDanger: true }))
    )
      return;
    await restore.mutateAsync(backup).then(() => toast(t('restored')), toastError);
  };
  const restoreFile = async (): Promise<void> => {
    const file = await openFile({ extensions: [BACKUP_EXTENSION] });
    if (file) await askAndRestore(file.name, { bytes: file.bytes });
  };

  return (
    <>
      {status.backupTrouble && (
        <Notice tone="warning" title={t('failed')}>
          {status.backupTrouble.text[language]}
        </Notice>
      )}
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
          <Button icon={FolderOpen} isPending={restore.isPending} onPress={() => restoreFile().catch(toastError)}>
            {t('open')}
          </Button>
        </Row>
        {(backUp.isPending || restore.isPending) && <ProgressBar label={t('working')} share={share} />}
        <Soft>{t('folder', { folder: status.folder })}</Soft>
      </Card>
      <BackupList
        backups={status.backups}
        onRestore={({ name, takenAt }) => askAndRestore(t('backupOf', { when: format.dateTime(takenAt) }), { name })}
      />
    </>
  );
}
