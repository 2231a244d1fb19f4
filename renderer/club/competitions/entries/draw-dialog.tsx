import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type PresetFormat, presetFormat } from '../../../../core/club/competitions/presets.ts';
import type { Setup } from '../../../../core/club/competitions/setup.ts';
import type { EntryListView } from '../../../../core/club/competitions/views/entry-list.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { Row } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { Notice } from '../../../ui/notice.tsx';
import { useCompetition } from '../competition-context.ts';
import { UnlessSide } from '../event/unless-side.tsx';
import { TableCounts } from '../format/hall-form.tsx';
import { PlanSummary } from '../format/plan-summary.tsx';
import { Proposals } from '../format/proposals.tsx';
import { ScheduleForm } from '../format/schedule-form.tsx';
import { SeedingChoice } from '../format/seeding-choice.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

type Choices = Pick<Setup, 'hall' | 'schedule' | 'holdDraws' | 'seeding'> & { readonly proposal?: PresetFormat };

const MOST_NAMED = 12;

const someOf = (names: readonly string[]): string =>
  (names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names).join(', ');

/** Makes the draw after check-in, with a last choice of tables, seeding, times and format. */
export function DrawDialog({ list }: { list: EntryListView }): ReactNode {
  const { t } = useTexts();
  const { id, date, setup } = useCompetition();
  const [choices, setChoices, forget] = useDraft<Choices>(`draw-${id}`, () => ({
    hall: setup.hall,
    schedule: setup.schedule,
    holdDraws: setup.holdDraws,
    seeding: setup.seeding,
  }));
  const change = (changes: Partial<Choices>): void => setChoices((before) => ({ ...before, ...changes }));
  const { hall, schedule, holdDraws, seeding, proposal } = setup.partOf
    ? { ...choices, hall: setup.hall, schedule: setup.schedule }
    : choices;
  const entrants = list.toDraw;
  const planned = {
    stages: setup.preset ? presetFormat(setup.preset, entrants).stages : [...setup.stages],
    rules: setup.rules,
  };
  const format = { ...(proposal ?? planned), playedBy: setup.playedBy, hall };
  const plan = useRead('competitions.plan', { entrants, ...format }, { keepPrevious: true });
  const draw = useCommand('competitions.draw');
  const close = useClose(forget);
  const onDrawn = (): void => {
    close();
    navigate(`/competitions/${id}`, { replace: true });
  };
  const absent = list.rows.filter(({ present, waiting }) => !present && !waiting).map(({ name }) => name);
  const waiting = list.rows.filter((row) => list.leftWaiting.includes(row.id)).map(({ name }) => name);
  return (
    <Dialog
      wide
      title={t('entries.drawTitle', { count: entrants })}
      onCancel={forget}
      submit={{
        label: t('entries.draw'),
        isDisabled: plan.isError,
        // A refusal is shown by the dialog.
        onSubmit: () => void draw.mutateAsync({ ...format, schedule, holdDraws, seeding }).then(onDrawn, () => {}),
      }}
      actions={
        proposal && (
          <Button icon={RotateCcw} onPress={() => change({ proposal: undefined })}>
            {t('proposals.planned')}
          </Button>
        )
      }
      write={draw}
    >
      {absent.length > 0 && (
        <Notice tone="warning">{t('entries.absent', { count: absent.length, names: someOf(absent) })}</Notice>
      )}
      {waiting.length > 0 && <Notice tone="warning">{t('entries.leftWaiting', { names: someOf(waiting) })}</Notice>}
      <Row gap={5} align="end">
        {!setup.partOf && <TableCounts hall={hall} onChange={(changes) => change({ hall: { ...hall, ...changes } })} />}
        <SeedingChoice value={seeding} onChange={(chosen) => change({ seeding: chosen })} />
      </Row>
      <Checkbox
        label={t('drawOptions.holdDraws')}
        isSelected={holdDraws}
        onChange={(isOn) => change({ holdDraws: isOn })}
      />
      <UnlessSide>
        <ScheduleForm date={date} schedule={schedule} onChange={(changed) => change({ schedule: changed })} />
      </UnlessSide>
      <Proposals
        entrants={entrants}
        day={{ date, schedule }}
        format={format}
        onChoose={(chosen) => change({ proposal: chosen })}
      />
      <PlanSummary plan={plan} />
    </Dialog>
  );
}
