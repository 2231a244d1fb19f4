import type { ReactNode } from 'react';
import type { FieldsOf } from '../../../../core/club/competitions/changes/command.ts';
import { isImported } from '../../../../core/club/competitions/setup.ts';
import type { Stage } from '../../../../core/club/competitions/stage.ts';
import { useRead } from '../../../api/hooks.ts';
import { DateField } from '../../../ui/date-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { TextField } from '../../../ui/field.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import { UnlessSide } from '../event/unless-side.tsx';
import { DrawOptions } from '../format/draw-options.tsx';
import { PlanSummary } from '../format/plan-summary.tsx';
import { RulesForm, ScreenRules } from '../format/rules-form.tsx';
import { ScheduleForm } from '../format/schedule-form.tsx';
import { SeedingChoice } from '../format/seeding-choice.tsx';
import { StageBuilder } from '../format/stage-builder.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

type Changes = FieldsOf<'competitions.update'>;

interface Props<Draft extends Changes> {
  title: string;
  /** What is stored now. Edits outlast a reload or leaving the screen, until they are saved or cancelled. */
  stored: Draft;
  wide?: boolean;
  children(draft: Draft, change: (changes: Partial<Draft>) => void): ReactNode;
}

export function UpdateDialog<Draft extends Changes>({ stored, children, ...props }: Props<Draft>): ReactNode {
  const { id, version: saw } = useCompetition();
  const [draft, setDraft, forget] = useDraft(`update-${id}-${Object.keys(stored)}`, () => ({ ...stored, saw }));
  const update = useCommand('competitions.update');
  const close = useClose(forget);
  const onSubmit = (): void => update.mutate(draft, { onSuccess: close });
  return (
    <Dialog submit={{ onSubmit }} write={update} onCancel={forget} {...props}>
      {children(draft, (changes) => setDraft((before) => ({ ...before, ...changes })))}
    </Dialog>
  );
}

export function NameDialog(): ReactNode {
  const { t } = useTexts();
  const { name, date } = useCompetition();
  return (
    <UpdateDialog title={t('page.rename')} stored={{ name, date }}>
      {(draft, change) => (
        <>
          <TextField
            label={t('list.name')}
            value={draft.name}
            onChange={(typed) => change({ name: typed })}
            autoFocus
          />
          <DateField label={t('list.date')} defaultValue={draft.date} onChange={(day) => change({ date: day })} />
        </>
      )}
    </UpdateDialog>
  );
}

export function RulesDialog(): ReactNode {
  const { t } = useTexts();
  const { setup } = useCompetition();
  return (
    <UpdateDialog wide title={t('rules.change')} stored={{ rules: setup.rules }}>
      {(draft, change) => (
        <RulesForm isImported={isImported(setup)} rules={draft.rules} onChange={(rules) => change({ rules })} />
      )}
    </UpdateDialog>
  );
}

export function ScreenRulesDialog(): ReactNode {
  const { t } = useTexts();
  const { ruleSet, matchSettings } = useCompetition().setup;
  return (
    <UpdateDialog wide title={t('rules.changeOnScreen')} stored={{ ruleSet, matchSettings }}>
      {(draft, change) => <ScreenRules value={draft} onChange={change} />}
    </UpdateDialog>
  );
}

function StagesPlan({ stages }: { stages: Stage[] }): ReactNode {
  const { setup, entrantCount } = useCompetition();
  const entrants = Math.max(2, entrantCount);
  const { playedBy, hall, rules } = setup;
  return (
    <PlanSummary
      plan={useRead('competitions.plan', { entrants, stages, playedBy, hall, rules }, { keepPrevious: true })}
    />
  );
}

export function StagesDialog(): ReactNode {
  const { t } = useTexts();
  const { setup } = useCompetition();
  return (
    <UpdateDialog wide title={t('stages.change')} stored={{ stages: [...setup.stages] }}>
      {(draft, change) => (
        <>
          <Soft>{t('stages.changeText')}</Soft>
          <StageBuilder stages={draft.stages} onChange={(stages) => change({ stages })} />
          <StagesPlan stages={draft.stages} />
        </>
      )}
    </UpdateDialog>
  );
}

export function ScheduleDialog(): ReactNode {
  const { t } = useTexts();
  const { schedule, date } = useCompetition().setup;
  return (
    <UpdateDialog title={t('schedule.title')} stored={{ schedule }}>
      {(draft, change) => (
        <UnlessSide>
          <Soft>{t('schedule.text')}</Soft>
          <ScheduleForm date={date} schedule={draft.schedule} onChange={(changed) => change({ schedule: changed })} />
        </UnlessSide>
      )}
    </UpdateDialog>
  );
}

export function DrawOptionsDialog(): ReactNode {
  const { t } = useTexts();
  const { setup, status } = useCompetition();
  const { seeding, clubsApart, holdDraws } = setup;
  return (
    <UpdateDialog title={t('drawOptions.change')} stored={{ seeding, clubsApart, holdDraws }}>
      {(draft, change) => (
        <>
          {status === 'entries' ? (
            <SeedingChoice value={draft.seeding} onChange={(chosen) => change({ seeding: chosen })} />
          ) : (
            <Soft>{t('drawOptions.fromNext')}</Soft>
          )}
          <DrawOptions options={draft} onChange={change} />
        </>
      )}
    </UpdateDialog>
  );
}
