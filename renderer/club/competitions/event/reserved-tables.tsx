import type { ReactNode } from 'react';
import type { Hall } from '../../../../core/club/competitions/setup.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { Row } from '../../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import { CountField } from '../format/count-field.tsx';
import { useTexts } from '../texts.ts';

interface Props {
  hall: Hall;
  onChange(changes: Partial<Hall>): void;
}

export function ReservedTables({ hall: { tables, reserved }, onChange }: Props): ReactNode {
  const { t } = useTexts();
  const { event } = useCompetition();
  const last = tables.length;
  if (!reserved && (!event || last < 2)) return null;
  const reserve = (from: number, to: number): void => onChange({ reserved: { from, to: Math.max(from, to) } });
  return (
    <>
      <Checkbox
        label={t('event.reserve')}
        isSelected={reserved !== undefined}
        onChange={(isOn) => (isOn ? reserve(last, last) : onChange({ reserved: undefined }))}
      />
      {reserved && (
        <Row gap={3} align="end">
          <CountField
            label={t('event.fromTable')}
            range={[1, Math.max(1, last)]}
            value={reserved.from}
            onChange={(from) => reserve(from, reserved.to)}
          />
          <CountField
            label={t('event.toTable')}
            range={[1, Math.max(1, last)]}
            value={reserved.to}
            onChange={(to) => reserve(Math.min(reserved.from, to), to)}
          />
        </Row>
      )}
    </>
  );
}
