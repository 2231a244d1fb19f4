import { type ReactNode, useState } from 'react';
import { useRead } from '../../../api/hooks.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { Row, Soft } from '../../../ui/layout.tsx';
import { Select } from '../../../ui/select.tsx';
import { useCompetition } from '../competition-context.ts';
import { CountField } from '../format/count-field.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

const NONE = 0;

export function DivisionDialog(): ReactNode {
  const { t } = useTexts();
  const close = useClose();
  const { id, setup, entrantCount } = useCompetition();
  const [division, setDivision] = useState(setup.division ?? { above: NONE, up: 1, down: 1 });
  const others =
    useRead('competitions.list', {}).data?.filter(
      (one) => one.id !== id && (!one.archived || one.id === division.above),
    ) ?? [];
  const upper = others.find((one) => one.id === division.above);
  const place = useCommand('divisions.place');
  const onSubmit = (): void => place.mutate({ division: upper ? division : null }, { onSuccess: close });
  return (
    <Dialog title={t('divisions.title')} write={place} submit={{ onSubmit }}>
      <Soft>{t('divisions.text')}</Soft>
      <Select
        label={t('divisions.above')}
        options={[
          { value: NONE, label: t('divisions.none') },
          ...others.map((one) => ({ value: one.id, label: one.name })),
        ]}
        value={upper?.id ?? NONE}
        onChange={(above) => setDivision({ ...division, above })}
      />
      {upper && (
        <Row gap={3} align="end">
          <CountField
            label={t('divisions.upCount')}
            range={[0, entrantCount]}
            value={division.up}
            onChange={(up) => setDivision({ ...division, up })}
          />
          <CountField
            label={t('divisions.downCount')}
            range={[0, upper.entrantCount]}
            value={division.down}
            onChange={(down) => setDivision({ ...division, down })}
          />
        </Row>
      )}
    </Dialog>
  );
}
