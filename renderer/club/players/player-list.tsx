import { type ReactNode, useMemo, useState } from 'react';
import { useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../../core/club/people/player.ts';
import { signed } from '../../../core/notation.ts';
import { useRead } from '../../api/hooks.ts';
import { Checkbox, Segmented } from '../../ui/choice.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { SearchField } from '../../ui/field.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card, Row, Soft } from '../../ui/layout.tsx';
import { PlayerBadges, PlayerMenu } from './player-menu.tsx';
import styles from './players.module.css';

const ORDERS = ['name', 'rating'] as const;
const UNRATED = Number.MAX_SAFE_INTEGER;

function Change({ by = 0 }: { by?: number }): ReactNode {
  const points = Math.round(by);
  return points !== 0 && <span className={points > 0 ? styles.up : styles.down}>{signed(points)}</span>;
}

export function PlayerList({ players }: { players: readonly Player[] }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const { contains } = useFilter({ sensitivity: 'base' });
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('name');
  const [showArchived, setShowArchived] = useState(false);
  const guestCount = players.filter(({ guest }) => guest).length;
  const [wantsGuests, setWantsGuests] = useState<boolean>();
  // Guests show by default in a search, and when there are only guests, since the list would otherwise look empty.
  const guests = wantsGuests ?? (guestCount === players.length || search.trim() !== '');
  const { data } = useRead('ratings.list', { guests }, { keepPrevious: true });
  const ratings = useMemo(() => new Map(data?.map((row) => [row.player.id, row])), [data]);

  const inDoubles = useRead('ratings.list', { guests, doubles: true }, { keepPrevious: true }).data;
  const doubles = useMemo(() => new Map(inDoubles?.map(({ player, rating }) => [player.id, rating])), [inDoubles]);

  const archivedCount = players.filter(({ archived }) => archived).length;
  const isFound = ({ name, club, categories }: Player): boolean =>
    [name, club ?? '', ...categories].some((text) => contains(text, search.trim()));
  const rows = players.filter((one) => (showArchived || !one.archived) && (guests || !one.guest) && isFound(one));
  const rankOf = ({ id }: Player): number => ratings.get(id)?.rank ?? UNRATED;
  if (order === 'rating') rows.sort((a, b) => rankOf(a) - rankOf(b));

  return (
    <Card flush>
      <Row gap={4} className={styles.filters}>
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        <Segmented
          hideLabel
          label={t('order.label')}
          options={ORDERS.map((value) => ({ value, label: t(`order.${value}`) }))}
          value={order}
          onChange={setOrder}
        />
        {guestCount > 0 && (
          <Checkbox label={t('showGuests', { count: guestCount })} isSelected={guests} onChange={setWantsGuests} />
        )}
        {archivedCount > 0 && (
          <Checkbox
            label={t('showArchived', { count: archivedCount })}
            isSelected={showArchived}
            onChange={setShowArchived}
          />
        )}
      </Row>
      <DataTable
        label={t('title')}
        rows={rows}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('common:name'),
            grow: true,
            cell: (player) => (
              <span className={styles.named}>
                <PlayerName {...player} />
                <PlayerBadges player={player} />
              </span>
            ),
          },
          rows.some(({ club }) => club) && { header: t('club'), cell: ({ club }) => <Soft>{club}</Soft> },
          rows.some(({ ranking }) => ranking) && {
            header: t('ranking'),
            align: 'end',
            cell: ({ ranking }) => ranking,
          },
          { header: t('rank'), align: 'end', cell: ({ id }) => ratings.get(id)?.rank },
          {
            header: t('rating'),
            align: 'end',
            strong: true,
            cell: ({ id }) => ratings.get(id)?.rating.toFixed(0) ?? '–',
          },
          { header: t('change'), short: '±', align: 'end', cell: ({ id }) => <Change by={ratings.get(id)?.change} /> },
          { header: t('matches'), align: 'end', cell: ({ id }) => ratings.get(id)?.played ?? 0 },
          doubles.size > 0 && { header: t('doubles.rating'), align: 'end', cell: ({ id }) => doubles.get(id) },
          { header: t('actions'), short: '', cell: (player) => <PlayerMenu player={player} /> },
        ]}
      />
      {rows.length === 0 && (
        <p className={styles.filters}>
          <Soft>{t('common:noMatches')}</Soft>
        </p>
      )}
    </Card>
  );
}
