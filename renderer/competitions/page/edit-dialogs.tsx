import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InputOf } from '../../../core/api/contract.ts';
import { useRead } from '../../api/hooks.ts';
import { DateField } from '../../ui/date-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Soft } from '../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import type { Closable } from '../dialogs.tsx';
import { PlanSummary } from '../format/plan-summary.tsx';
import { RulesForm } from '../format/rules-form.tsx';
import { StageBuilder } from '../format/stage-builder.tsx';
import { useChange } from '../results/use-change.tsx';
import { useTexts } from '../texts.ts';

interface Props extends Closable {
  title: string;
  changes: Omit<InputOf<'competitions.update'>, 'id'>;
  wide?: boolean;
  children: ReactNode;
}

function UpdateDialog({ changes, ...props }: Props): ReactNode {
  const { t } = useTranslation();
  const { id } = useCompetition();
  const { mutate, isPending, error } = useChange('competitions.update');
  const onSubmit = (): void => mutate({ id, ...changes }, { onSuccess: (made) => made && props.onClose() });
  return <Dialog submit={{ label: t('save'), isPending, onSubmit }} error={error} {...props} />;
}

export function NameDialog({ onClose }: Closable): ReactNode {
  const { t } = useTexts();
  const competition = useCompetition();
  const [name, setName] = useState(competition.name);
  const [date, setDate] = useState(competition.date);
  return (
    <UpdateDialog title={t('page.rename')} changes={{ name, date }} onClose={onClose}>
      <TextField label={t('list.name')} value={name} onChange={setName} autoFocus />
      <DateField label={t('list.date')} defaultValue={date} onChange={setDate} />
    </UpdateDialog>
  );
}

export function RulesDialog({ onClose }: Closable): ReactNode {
  const { t } = useTexts();
  const [rules, setRules] = useState(useCompetition().setup.rules);
  return (
    <UpdateDialog wide title={t('rules.change')} changes={{ rules }} onClose={onClose}>
      <RulesForm rules={rules} onChange={setRules} />
    </UpdateDialog>
  );
}

export function StagesDialog({ onClose }: Closable): ReactNode {
  const { t } = useTexts();
  const { setup, entrantCount } = useCompetition();
  const [stages, setStages] = useState([...setup.stages]);
  const { teamSize, hall, rules } = setup;
  const plan = useRead(
    'competitions.plan',
    { entrants: entrantCount, stages, teamSize, hall, rules },
    { keepPrevious: true },
  );
  return (
    <UpdateDialog wide title={t('stages.change')} changes={{ stages }} onClose={onClose}>
      <Soft>{t('stages.changeText')}</Soft>
      <StageBuilder stages={stages} onChange={setStages} />
      <PlanSummary plan={plan} />
    </UpdateDialog>
  );
}
