import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FairPlayRow } from '../../../../core/club/competitions/views/types.ts';
import { phrase } from '../../../../core/text/phrase.ts';
import { FOUL_KINDS } from '../../../../core/vocabulary.ts';
import { useRead } from '../../../api/hooks.ts';
import { useLanguage } from '../../../locales/language.ts';
import { DataTable } from '../../../ui/data-table.tsx';
import { Card } from '../../../ui/layout.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { EntrantName } from './entrant-name.tsx';

function FairPlayTable({ rows }: { rows: readonly FairPlayRow[] }): ReactNode {
  const { t, say } = useTexts();
  const twoPlaces = new Intl.NumberFormat(useLanguage(), { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const kinds = FOUL_KINDS.filter((kind) => rows.some(({ byKind }) => byKind[kind] > 0));
  if (kinds.length === 0)
    return <EmptyState icon={Handshake} title={t('fairPlay.none')} text={t('fairPlay.noneText')} />;
  return (
    <Card flush>
      <DataTable
        label={t('tabs.fair-play')}
        rows={rows}
        rowKey={({ entrant }) => entrant.id}
        columns={[
          { header: t('table.rank'), short: '#', align: 'end', cell: ({ rank }) => rank },
          { header: t('list.name'), grow: true, cell: ({ entrant }) => <EntrantName entrant={entrant} /> },
          { header: t('list.matches'), align: 'end', cell: ({ played }) => played },
          { header: t('table.fouls'), align: 'end', cell: ({ fouls }) => fouls },
          {
            header: t('fairPlay.perMatch'),
            align: 'end',
            strong: true,
            cell: ({ perMatch }) => twoPlaces.format(perMatch),
          },
          ...kinds.map((kind) => ({
            header: say(phrase(`report:foulNames.${kind}`)),
            align: 'end' as const,
            cell: ({ byKind }: FairPlayRow) => byKind[kind] || '–',
          })),
        ]}
      />
    </Card>
  );
}

export function FairPlayTab(): ReactNode {
  const { id } = useCompetition();
  return <Loaded query={useRead('competitions.fairPlay', { id })}>{(rows) => <FairPlayTable rows={rows} />}</Loaded>;
}
