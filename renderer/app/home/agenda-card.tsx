import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import { Badge } from '../../ui/notice.tsx';

/** The most rows to show of the overdue entries, and again of the coming ones. */
const SHOWN = 4;

export function AgendaCard(): ReactNode {
  const { t } = useTranslation('home', { keyPrefix: 'agenda' });
  const [format, say] = [useFormat(), useSay()];
  const { next = [], overdue = [] } = useRead('calendar.agenda', {}).data ?? {};
  const rows = [...overdue.slice(0, SHOWN), ...next.slice(0, SHOWN)];
  if (rows.length === 0) return null;
  return (
    <Card
      flush
      title={t('title')}
      actions={overdue.length > SHOWN && <Soft>{t('more', { count: overdue.length - SHOWN })}</Soft>}
    >
      <DataTable
        label={t('title')}
        rows={rows}
        columns={[
          {
            header: t('when'),
            grow: true,
            cell: (item) => (
              <>
                {overdue.includes(item) && <Badge tone="warning">{t(item.date ? 'overdue' : 'undated')}</Badge>}{' '}
                {format.appointment(item)}
              </>
            ),
          },
          {
            header: t('competition'),
            grow: true,
            strong: true,
            cell: ({ competitionId, competition }) => (
              <Link href={`/competitions/${competitionId}/fixtures`}>{competition}</Link>
            ),
          },
          {
            header: t('what'),
            grow: true,
            cell: ({ what, fixtures }) =>
              fixtures > 1 ? t('fixtures', { what: say(what), count: fixtures }) : say(what),
          },
        ]}
      />
    </Card>
  );
}
