import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from './dialog.tsx';
import { openDialog } from './dialogs.tsx';
import { TextField } from './field.tsx';

interface Props {
  title: string;
  initial: string;
  save(name: string): Promise<unknown>;
  onClose(): void;
}

function NameDialog({ title, initial, save, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState(initial);
  const saving = useMutation({ mutationFn: () => save(name), onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose} write={saving} submit={{ onSubmit: () => saving.mutate() }}>
      <TextField autoFocus label={t('name')} value={name} onChange={setName} />
    </Dialog>
  );
}

/** The dialog stays open, with the reason, for as long as `save` refuses. */
export function askForName(title: string, initial: string, save: Props['save']): void {
  openDialog((close) => <NameDialog title={title} initial={initial} save={save} onClose={close} />);
}
