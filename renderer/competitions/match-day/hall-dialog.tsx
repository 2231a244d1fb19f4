import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchDayView } from '../../../core/tournament/views/types.ts';
import { call } from '../../api/client.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField } from '../../ui/field.tsx';
import { useCompetition } from '../competition-context.ts';
import type { Closable } from '../dialogs.tsx';
import { HallOptions, TableCounts } from '../format/hall-form.tsx';
import { useTexts } from '../texts.ts';

export function HallDialog({ day, onClose }: Closable & { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const { t: common } = useTranslation();
  const { id } = useCompetition();
  const [hall, setHall] = useState(day.hall);
  const [halfSeconds, setHalfSeconds] = useState(day.clock.halfSeconds);
  const save = useMutation({
    mutationFn: async () => {
      if (hall !== day.hall) await call('matchDay.configure', { id, hall });
      if (halfSeconds !== day.clock.halfSeconds) await call('matchDay.clock', { id, action: 'reset', halfSeconds });
    },
    onSuccess: onClose,
  });
  const form = { hall, onChange: (changes: Partial<typeof hall>) => setHall({ ...hall, ...changes }) };
  return (
    <Dialog
      title={t('hall.title')}
      onClose={onClose}
      submit={{ label: common('save'), isPending: save.isPending, onSubmit: save.mutate }}
      error={save.error}
    >
      <TableCounts {...form} />
      <HallOptions {...form} />
      <NumberField
        label={t('clock.halfMinutes')}
        hint={t('clock.halfMinutesHint')}
        minValue={0.5}
        maxValue={60}
        step={0.5}
        value={halfSeconds / 60}
        onChange={(minutes) => setHalfSeconds(minutes * 60)}
      />
    </Dialog>
  );
}
