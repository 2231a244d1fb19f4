import { Usb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../../api/client.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { isDesktop } from '../../api/transport.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openDialog, useClose } from '../../ui/dialogs.tsx';
import { TextField } from '../../ui/field.tsx';
import { Row, Soft } from '../../ui/layout.tsx';
import { toast, toastError } from '../../ui/toast.tsx';

/** A stick that is plugged in while the dialog is open shows after this long. */
const LOOK_EVERY_MS = 2_000;

function CopyDialog(): ReactNode {
  const { t } = useTranslation('safety', { keyPrefix: 'copy' });
  const close = useClose();
  const { data: likely = [] } = useRead('safety.likelyFolders', {}, { everyMs: LOOK_EVERY_MS });
  const [typed, setTyped] = useState<string | null>(null);
  const folder = typed ?? likely[0] ?? '';
  const choosing = useWrite('safety.chooseCopy');
  const start = async (): Promise<void> => {
    if ((await choosing.mutateAsync({ folder }).catch(() => false)) === false) return;
    toast(t('kept', { folder }));
    close();
  };
  const browse = async (): Promise<void> => setTyped((await call('desktop.chooseFolder')) ?? typed);
  const others = likely.filter((path) => path !== folder);
  return (
    <Dialog title={t('title')} write={choosing} submit={{ label: t('start'), onSubmit: () => void start() }}>
      <Soft>{t('text')}</Soft>
      <TextField label={t('folder')} value={folder} onChange={setTyped} />
      {(isDesktop || others.length > 0) && (
        <Row>
          {others.map((path) => (
            <Button key={path} size="small" icon={Usb} onPress={() => setTyped(path)}>
              {path}
            </Button>
          ))}
          {isDesktop && (
            <Button size="small" onPress={() => void browse().catch(toastError)}>
              {t('choose')}
            </Button>
          )}
        </Row>
      )}
    </Dialog>
  );
}

export const chooseCopyPlace = (): void => openDialog(<CopyDialog />);
