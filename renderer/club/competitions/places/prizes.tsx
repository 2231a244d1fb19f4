import type { ReactNode } from 'react';
import { useRead } from '../../../api/hooks.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { DataTable } from '../../../ui/data-table.tsx';
import { Card, Soft } from '../../../ui/layout.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { EntrantName } from '../tables/entrant-name.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

/** It shows only where there is more to win than the podium. */
export function Prizes(): ReactNode {
  const { t, say } = useTexts();
  const { id, setup } = useCompetition();
  const update = useCommand('competitions.update');
  const prizes = useRead('competitions.prizes', { id }).data ?? [];
  if (prizes.every(({ kind }) => kind === 'place') && !setup.onePrizeEach) return null;
  const rows = prizes.flatMap(({ name, winners }) => winners.map((winner) => ({ name, ...winner })));
  const setOneEach = (onePrizeEach: boolean): void => update.mutate({ onePrizeEach }, { onError: toastError });
  return (
    <Card
      flush
      title={t('prizes.title')}
      actions={<Checkbox label={t('prizes.oneEach')} isSelected={setup.onePrizeEach} onChange={setOneEach} />}
    >
      <DataTable
        label={t('prizes.title')}
        rows={rows}
        columns={[
          { header: t('prizes.prize'), strong: true, cell: ({ name }) => say(name) },
          { header: t('prizes.winner'), grow: true, cell: ({ entrant }) => <EntrantName entrant={entrant} /> },
          rows.some(({ club }) => club) && {
            header: t('prizes.club'),
            grow: true,
            cell: ({ club }) => <Soft>{club}</Soft>,
          },
          { header: t('prizes.overall'), align: 'end', cell: ({ place }) => place },
        ]}
      />
    </Card>
  );
}
