import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from './dialog.tsx';
import { openDialog, useClose } from './dialogs.tsx';
import { TextField } from './field.tsx';

interface Props {
  title: string;
  initial: string;
  save(name: string): Promise<unknown>;
}

function NameDialog({ title, initial, save }: Props): ReactNode {
  const { t } = useTranslation();
  const close = useClose();
  const [name, setName] = useState(initial);
  const saving = useMutation({ mutationFn: () => save(name), onSuccess: close });
  return (
    <Dialog title={title} write={saving} submit={{ onSubmit: () => saving.mutate() }}>
      <TextField autoFocus label={t('name')} value={name} onChange={setName} />
    </Dialog>
  );
}

/** The dialog stays open, with the reason, for as long as `save` refuses. */
export function askForName(title: string, initial: string, save: Props['save']): void {
  openDialog(<NameDialog title={title} initial={initial} save={save} />);
}
