import { useTranslation } from 'react-i18next';
import type { InputOf } from '../../../core/api/contract.ts';
import { BACKUP_EXTENSION, type SafetyStatus } from '../../../core/api/safety.ts';
import { Refusal } from '../../../core/refusal.ts';
import { openFile } from '../../api/files.ts';
import { useWrite } from '../../api/hooks.ts';
import { useSay } from '../../locales/language.ts';
import { ask } from '../../ui/ask.tsx';
import { toast, toastError } from '../../ui/toast.tsx';

interface Restoring {
  /** `what` names the backup in the question. */
  restore(what: string, backup: InputOf<'safety.restore'>): Promise<void>;
  restoreFile(): Promise<void>;
  readonly isRestoring: boolean;
}

/** Asks first, unless the club has nothing to lose. */
export function useRestore(status: SafetyStatus | undefined): Restoring {
  const { t } = useTranslation('safety');
  const say = useSay();
  const { mutateAsync, isPending } = useWrite('safety.restore');
  const run = async (backup: InputOf<'safety.restore'>): Promise<void> => {
    try {
      await mutateAsync(backup);
      toast(t('restored'));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'backup-partly-damaged')) return toastError(error);
      const text = `${say(error.text)} ${t('partlyDamaged.text')}`;
      if (await ask({ title: t('partlyDamaged.title'), text, yes: t('restore'), isDanger: true }))
        await run({ ...backup, withDamaged: true });
    }
  };
  const restore: Restoring['restore'] = async (what, backup) => {
    const question = { title: t('restoreQuestion', { what }), text: t('restoreText'), yes: t('restore') };
    if (status?.holds === 'nothing' || (await ask({ ...question, isDanger: true }))) await run(backup);
  };
  const restoreFile = async (): Promise<void> => {
    const file = await openFile({ extensions: [BACKUP_EXTENSION] }).catch(toastError);
    if (file) await restore(file.name, { bytes: file.bytes });
  };
  return { restore, restoreFile, isRestoring: isPending };
}
