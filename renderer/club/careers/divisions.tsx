import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import type { RowView } from '../../../core/club/competitions/views/types.ts';
import { useSay } from '../../locales/language.ts';
import { Segmented } from '../../ui/choice.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { Shirt } from '../../ui/kit.tsx';
import { Card } from '../../ui/layout.tsx';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import { isUnderWay, Moves } from '../competitions/tables/standings-table.tsx';
import { useTexts } from '../competitions/texts.ts';
import styles from './career.module.css';

/** The three tables, with faces and only the figures that decide them. */
export function Divisions({ career: { tables, seasons, opponents, player } }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const { t: words } = useTexts();
  const say = useSay();
  const [shown, show] = useState(seasons[0]?.division ?? 1);
  const table = tables[shown - 1];
  if (!table) return null;
  const options = tables.map((_, at) => ({ value: at + 1, label: t('division', { number: at + 1 }) }));
  const choice = <Segmented hideLabel label={t('past.division')} options={options} value={shown} onChange={show} />;
  const who = ({ entrant, moves }: RowView): ReactNode => {
    const level = opponents.find(({ playerId }) => playerId === entrant.playerId)?.level;
    return (
      <span className={styles.who}>
        {level ? <Portrait level={level} /> : <Shirt kit={player.kit} />}
        <span>{entrant.name}</span>
        {moves && isUnderWay(table) && <Moves moves={moves} />}
      </span>
    );
  };
  return (
    <Card flush actions={choice}>
      <DataTable
        label={t('division', { number: shown })}
        rows={table.rows}
        rowKey={({ entrant }) => entrant.id}
        isMarked={({ entrant }) => entrant.playerId === player.id}
        columns={[
          {
            header: words('table.rank'),
            short: '#',
            align: 'end',
            cell: ({ rank }) => (isUnderWay(table) ? rank : '–'),
          },
          { header: words('list.name'), grow: true, cell: who },
          { header: words('table.played'), align: 'end', cell: ({ played }) => played },
          { header: words('table.goals'), align: 'end', cell: (row) => `${row.goalsFor}:${row.goalsAgainst}` },
          { header: words('table.points'), align: 'end', strong: true, cell: (row) => say(row.pointsText) },
        ]}
      />
    </Card>
  );
}
