import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/choice.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Row } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { NextSeasonDialog } from './next-season-dialog.tsx';

/** Leads to the other divisions' tables, and on to the next season. */
export function DivisionBar(): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const divisions = useRead('divisions.list', { id }).data ?? [];
  if (divisions.length === 0) return null;
  return (
    <Row justify="space-between" align="end">
      <Segmented
        label={t('divisions.title')}
        options={divisions.map((one) => ({ value: one.id, label: one.name }))}
        value={id}
        onChange={(other) => navigate(`/competitions/${other}/standings`)}
      />
      <Button
        icon={CalendarPlus}
        variant={divisions.every(({ isFinished }) => isFinished) ? 'primary' : 'secondary'}
        onPress={() => openDialog(<NextSeasonDialog divisions={divisions} />)}
      >
        {t('divisions.next')}
      </Button>
    </Row>
  );
}
