import { Archive, ArchiveRestore, Merge, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../core/club/player.ts';
import { call } from '../api/client.ts';
import { useWrite } from '../api/hooks.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { KitPicker } from '../ui/kit.tsx';
import { Menu } from '../ui/menu.tsx';
import { Badge } from '../ui/notice.tsx';
import { toast, toastError } from '../ui/toast.tsx';
import { MergeDialog } from './merge.tsx';

export function PlayerBadges({ player }: { player: Player }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  return (
    <>
      {player.computer && (
        <Badge tone="info">{`${t('common:computer')} · ${t(`common:levels.${player.computer}`)}`}</Badge>
      )}
      {player.archived && <Badge>{t('archived')}</Badge>}
    </>
  );
}

function EditDialog({ player, onClose }: { player: Player; onClose(): void }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const [name, setName] = useState(player.name);
  const [kit, setKit] = useState(player.kit);
  const update = useWrite('players.update');
  const onSubmit = (): void => update.mutate({ id: player.id, name, kit }, { onSuccess: onClose });
  return (
    <Dialog
      title={t('edit')}
      onClose={onClose}
      error={update.error}
      submit={{ label: t('common:save'), onSubmit, isPending: update.isPending }}
    >
      <TextField autoFocus label={t('common:name')} value={name} onChange={setName} />
      <KitPicker value={kit} onChange={setKit} />
    </Dialog>
  );
}

interface Props {
  player: Player;
  trigger?: ReactNode;
  onMerged?(kept: Player): void;
}

export function PlayerMenu({ player, trigger, onMerged }: Props): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const [dialog, setDialog] = useState<'edit' | 'merge'>();
  const close = (): void => setDialog(undefined);
  const { id, name } = player;
  const bringBack = (): void => void call('players.update', { id, archived: false }).catch(toastError);
  const archive = (): void =>
    void call('players.update', { id, archived: true }).then(
      () => toast(t('wasArchived', { name }), { action: { label: t('common:undo'), onPress: bringBack } }),
      toastError,
    );
  return (
    <>
      <Menu
        label={t('actionsFor', { name })}
        trigger={trigger}
        items={[
          { label: t('edit'), icon: Pencil, onAction: () => setDialog('edit') },
          { label: t('merge.open'), icon: Merge, onAction: () => setDialog('merge') },
          player.archived
            ? { label: t('restore'), icon: ArchiveRestore, onAction: bringBack }
            : { label: t('archive'), icon: Archive, onAction: archive },
        ]}
      />
      {dialog === 'edit' && <EditDialog player={player} onClose={close} />}
      {dialog === 'merge' && <MergeDialog player={player} onClose={close} onMerged={onMerged} />}
    </>
  );
}
