import { useMutation } from '@tanstack/react-query';
import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import type { MatchDayView } from '../../../../core/club/competitions/views/types.ts';
import { call } from '../../../api/client.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { NumberField } from '../../../ui/field.tsx';
import { useCompetition } from '../competition-context.ts';
import { ReservedTables } from '../event/reserved-tables.tsx';
import { UnlessSide } from '../event/unless-side.tsx';
import { HallOptions, TableCounts } from '../format/hall-form.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

export function HallDialog({ day }: { day: MatchDayView }): ReactNode {
  const { t } = useTexts();
  const { id, version, setup } = useCompetition();
  const [draft, setDraft, forget] = useDraft(`hall-${id}`, () => ({
    saw: version,
    hall: day.hall,
    halfSeconds: day.clock.halfSeconds,
  }));
  const { saw, halfSeconds } = draft;
  const hall = setup.partOf ? { ...draft.hall, tables: day.hall.tables } : draft.hall;
  const configure = useCommand('matchDay.configure');
  const close = useClose(forget);
  const save = useMutation({
    mutationFn: async () => {
      if (!dequal(hall, day.hall)) await configure.mutateAsync({ saw, hall });
      if (halfSeconds !== day.clock.halfSeconds) await call('matchDay.clock', { id, action: 'reset', halfSeconds });
      close();
    },
  });
  const form = {
    hall,
    onChange: (changes: Partial<typeof hall>) => setDraft({ ...draft, hall: { ...hall, ...changes } }),
  };
  return (
    <Dialog title={t('hall.title')} onCancel={forget} submit={{ onSubmit: save.mutate }} write={save}>
      <UnlessSide>
        <TableCounts {...form} />
      </UnlessSide>
      <ReservedTables {...form} />
      <HallOptions {...form} />
      <NumberField
        label={t('clock.halfMinutes')}
        hint={t('clock.halfMinutesHint')}
        minValue={0.5}
        maxValue={60}
        step={0.5}
        value={halfSeconds / 60}
        onChange={(minutes) => setDraft({ ...draft, halfSeconds: minutes * 60 })}
      />
    </Dialog>
  );
}
