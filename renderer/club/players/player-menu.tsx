import { Archive, ArchiveRestore, Merge, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../../core/club/people/player.ts';
import { call } from '../../api/client.ts';
import { openDialog } from '../../ui/dialogs.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Badge } from '../../ui/notice.tsx';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { DeletePlayerDialog } from './delete-player.tsx';
import { EditPlayerDialog } from './edit-player.tsx';
import { MergeDialog } from './merge.tsx';

export function PlayerBadges({ player }: { player: Player }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  return (
    <>
      {player.computer && <Portrait level={player.computer} />}
      {player.computer && (
        <Badge tone="info">{`${t('common:computer')} · ${t(`common:levels.${player.computer}`)}`}</Badge>
      )}
      {player.categories.map((category) => (
        <Badge key={category}>{category}</Badge>
      ))}
      {player.guest && <Badge tone="warning">{t('guest')}</Badge>}
      {player.erased ? <Badge>{t('erased')}</Badge> : player.archived && <Badge>{t('archived')}</Badge>}
    </>
  );
}

interface Props {
  player: Player;
  trigger?: ReactNode;
  onMerged?(kept: Player): void;
}

export function PlayerMenu({ player, trigger, onMerged }: Props): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const { id, name } = player;
  const bringBack = (): void => void call('players.update', { id, archived: false }).catch(toastError);
  const archive = (): void =>
    void call('players.update', { id, archived: true }).then(
      () => toast(t('wasArchived', { name }), { action: { label: t('common:undo'), onPress: bringBack } }),
      toastError,
    );
  return (
    <Menu
      label={t('actionsFor', { name })}
      trigger={trigger}
      items={[
        {
          label: t('edit'),
          icon: Pencil,
          onAction: () => openDialog(<EditPlayerDialog player={player} />),
        },
        {
          label: t('merge.open'),
          icon: Merge,
          onAction: () => openDialog(<MergeDialog player={player} onMerged={onMerged} />),
        },
        player.archived
          ? { label: t('restore'), icon: ArchiveRestore, onAction: bringBack }
          : { label: t('archive'), icon: Archive, onAction: archive },
        {
          label: t('common:delete'),
          icon: Trash2,
          isDanger: true,
          onAction: () => openDialog(<DeletePlayerDialog player={player} />),
        },
      ]}
    />
  );
}
