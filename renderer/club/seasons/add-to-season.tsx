import { CalendarPlus, CalendarRange, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeasonSummary } from '../../../core/club/views.ts';
import { call } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Menu } from '../../ui/menu.tsx';
import { navigate } from '../../ui/navigation.ts';
import { toast, toastError } from '../../ui/toast.tsx';
import { SeasonDialog } from './season-dialog.tsx';

/** For a finished competition: adds it to a season, or leads to those it is in. */
export function AddToSeason({ competitionId }: { competitionId: number }): ReactNode {
  const { t } = useTranslation('seasons');
  const { data: seasons = [] } = useRead('seasons.list', {});
  const show = ({ id }: SeasonSummary): void => navigate(`/seasons/${id}`);
  const addTo = (season: SeasonSummary): void => {
    call('seasons.addEvent', { id: season.id, competitionId }).then(
      () => toast(t('addedTo', { name: season.name }), { action: { label: t('show'), onPress: () => show(season) } }),
      toastError,
    );
  };
  const items = seasons.map((season) =>
    season.competitionIds.includes(competitionId)
      ? { label: t('inSeason', { name: season.name }), icon: CalendarRange, onAction: () => show(season) }
      : { label: season.name, icon: CalendarPlus, onAction: () => addTo(season) },
  );
  return (
    <Menu
      label={t('addTo')}
      trigger={<Button icon={CalendarPlus}>{t('addTo')}</Button>}
      items={[
        ...items,
        {
          label: `${t('new')}…`,
          icon: Plus,
          onAction: () => openDialog(<SeasonDialog onSaved={addTo} />),
        },
      ]}
    />
  );
}
