import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoredFoul } from '../../../core/club/competitions/score.ts';
import { clockText } from '../../../core/notation.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card } from '../../ui/layout.tsx';
import type { Teams } from './teams.ts';

/** Fouls typed in from a real table have no time and no sanction. */
export function FoulList({ teams, fouls }: { teams: Teams; fouls: readonly StoredFoul[] }): ReactNode {
  const { t } = useTranslation('report');
  return (
    <Card flush title={t('fouls')}>
      <DataTable
        label={t('foulList')}
        rows={fouls}
        columns={[
          fouls.some(({ second }) => second !== undefined) && {
            header: t('time'),
            cell: ({ second }) => second !== undefined && clockText(second),
          },
          {
            header: t('player'),
            grow: true,
            cell: ({ side }) => <PlayerName name={teams[side].name} kit={teams[side].kit} />,
          },
          { header: t('foul'), grow: true, cell: ({ kind }) => t(`foulNames.${kind}`) },
          fouls.some(({ sanction }) => sanction) && {
            header: t('sanction'),
            grow: true,
            cell: ({ sanction }) => sanction && t(`sanctions.${sanction}`),
          },
        ]}
      />
    </Card>
  );
}
