import { CalendarRange, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Card, Page } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { Counting, SeasonDialog } from './season-dialog.tsx';

export function SeasonsScreen(): ReactNode {
  const { t } = useTranslation('seasons');
  const seasons = useRead('seasons.list', {});
  const create = (
    <Button
      variant="primary"
      icon={Plus}
      onPress={() => openDialog(<SeasonDialog onSaved={({ id }) => navigate(`/seasons/${id}`)} />)}
    >
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('title')} actions={Boolean(seasons.data?.length) && create}>
      <Card flush>
        <Loaded query={seasons}>
          {(rows) =>
            rows.length === 0 ? (
              <EmptyState icon={CalendarRange} title={t('empty.title')} text={t('empty.text')}>
                {create}
              </EmptyState>
            ) : (
              <DataTable
                label={t('title')}
                rows={rows}
                rowKey={({ id }) => id}
                columns={[
                  {
                    header: t('season'),
                    grow: true,
                    strong: true,
                    cell: ({ id, name }) => <Link href={`/seasons/${id}`}>{name}</Link>,
                  },
                  { header: t('counting'), cell: ({ bestOf }) => <Counting bestOf={bestOf} /> },
                  { header: t('events'), align: 'end', cell: ({ competitionIds }) => competitionIds.length },
                ]}
              />
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
