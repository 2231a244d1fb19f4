import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlayerRecord } from '../../../core/club/views.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card, Soft } from '../../ui/layout.tsx';

export function DoublesRecord({ record: { doubles } }: { record: PlayerRecord }): ReactNode {
  const { t } = useTranslation('players');
  if (!doubles) return null;
  return (
    <Card
      flush
      title={t('doubles.title')}
      actions={<Soft>{t('doubles.summary', { rating: doubles.rating, count: doubles.totals.played })}</Soft>}
    >
      <DataTable
        label={t('doubles.title')}
        rows={doubles.partners}
        rowKey={({ partner }) => partner.id}
        columns={[
          { header: t('doubles.partner'), grow: true, cell: ({ partner }) => <PlayerName {...partner} /> },
          { header: t('record.won'), align: 'end', cell: ({ won }) => won },
          { header: t('record.drawn'), align: 'end', cell: ({ drawn }) => drawn },
          { header: t('record.lost'), align: 'end', cell: ({ lost }) => lost },
          {
            header: t('record.goals'),
            align: 'end',
            cell: ({ goalsFor, goalsAgainst }) => `${goalsFor}:${goalsAgainst}`,
          },
        ]}
      />
    </Card>
  );
}
