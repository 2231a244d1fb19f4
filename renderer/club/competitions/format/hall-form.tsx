import type { ReactNode } from 'react';
import { type Hall, TABLE_KINDS, type TableKind } from '../../../../core/club/competitions/setup.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { Row, Stack } from '../../../ui/layout.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';

interface Props {
  hall: Hall;
  onChange(changes: Partial<Hall>): void;
}

const MOST_TABLES_OF_A_KIND = 256;

/** Tables are added and removed at the end of the list, so that the others keep their numbers where possible. */
function withCount(tables: readonly TableKind[], kind: TableKind, count: number): TableKind[] {
  let seen = 0;
  const kept = tables.filter((table) => table !== kind || ++seen <= count);
  return [...kept, ...Array<TableKind>(Math.max(0, count - seen)).fill(kind)];
}

export function TableCounts({ hall: { tables }, onChange }: Props): ReactNode {
  const { t } = useTexts();
  return (
    <Row gap={3} align="end">
      {TABLE_KINDS.map((kind) => (
        <CountField
          key={kind}
          label={t(`hall.tables.${kind}`)}
          range={[0, MOST_TABLES_OF_A_KIND]}
          value={tables.filter((table) => table === kind).length}
          onChange={(count) => onChange({ tables: withCount(tables, kind, count) })}
        />
      ))}
    </Row>
  );
}

export function HallOptions({ hall, onChange }: Props): ReactNode {
  const { t } = useTexts();
  return (
    <Stack gap={3}>
      <Checkbox label={t('hall.autoCall')} isSelected={hall.autoCall} onChange={(autoCall) => onChange({ autoCall })} />
      <Checkbox label={t('hall.referees')} isSelected={hall.referees} onChange={(referees) => onChange({ referees })} />
      <Checkbox
        label={t('hall.groupTables')}
        isSelected={hall.groupTables}
        onChange={(groupTables) => onChange({ groupTables })}
      />
      <CountField
        label={t('hall.matchMinutes')}
        range={[1, 120]}
        value={hall.matchMinutes}
        onChange={(matchMinutes) => onChange({ matchMinutes })}
      />
    </Stack>
  );
}
