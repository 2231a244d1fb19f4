import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { lineUpSize, TEAM_SIZES } from '../../../../core/club/competitions/entrant.ts';
import { SEEDINGS, type Seeding } from '../../../../core/club/competitions/setup.ts';
import { Button } from '../../../ui/button.tsx';
import { ChoiceCards, Segmented } from '../../../ui/choice.tsx';
import { NumberField } from '../../../ui/field.tsx';
import { Card } from '../../../ui/layout.tsx';
import { DrawOptions } from '../format/draw-options.tsx';
import { HallOptions } from '../format/hall-form.tsx';
import { Proposals } from '../format/proposals.tsx';
import { RulesForm, ScreenRules } from '../format/rules-form.tsx';
import { ScheduleForm } from '../format/schedule-form.tsx';
import { StageBuilder } from '../format/stage-builder.tsx';
import { countOf } from '../roster/roster.ts';
import { useTexts } from '../texts.ts';
import styles from './create.module.css';
import { type ChangeDraft, type Draft, type DraftFormat, MAX_SEED, seedingOf } from './draft.ts';

interface Props {
  draft: Draft;
  format: DraftFormat;
  change: ChangeDraft;
}

export function TeamSizeChoice({ draft, change }: Omit<Props, 'format'>): ReactNode {
  const { t } = useTexts();
  const teams = TEAM_SIZES.map((size) => ({ value: size, label: t('create.teamsOf', { size }) }));
  return (
    <Segmented<number>
      label={t('tabs.entrants')}
      options={
        draft.preset === 'teams'
          ? teams
          : [{ value: 1, label: t('create.singles') }, { value: 2, label: t('create.doubles') }, ...teams]
      }
      value={lineUpSize(draft.playedBy)}
      onChange={(chosen) => {
        const size = TEAM_SIZES.find((one) => one === chosen);
        change({ playedBy: size ? { kind: 'team', size } : { kind: chosen === 2 ? 'pair' : 'person' } });
      }}
    />
  );
}

/** "By lot" sets the first stage's draw method. The other choices set what the seeding is based on. */
function SeedingCard({ draft, format: { stages }, change }: Props): ReactNode {
  const { t } = useTexts();
  const byLot = stages[0]?.draw === 'lot';
  const choose = (way: Seeding | 'lot'): void => {
    if (way !== 'lot') change({ seeding: way });
    if (byLot === (way === 'lot')) return;
    change({
      stages: stages.map((stage, index) => (index > 0 ? stage : { ...stage, draw: byLot ? 'seeded' : 'lot' })),
    });
  };
  return (
    <Card title={t('seeding.title')}>
      <ChoiceCards
        label={t('seeding.title')}
        hideLabel
        className={styles.seedings}
        options={[...SEEDINGS, 'lot' as const].map((value) => ({
          value,
          label: t(`seeding.${value}`),
          hint: t(`seeding.${value}Hint`),
        }))}
        value={byLot ? 'lot' : seedingOf(draft)}
        onChange={choose}
      />
      <DrawOptions options={draft} onChange={change} />
      <NumberField
        label={t('draw.seed')}
        hint={t('draw.seedHint')}
        minValue={0}
        maxValue={MAX_SEED}
        step={1}
        formatOptions={{ useGrouping: false }}
        value={draft.seed}
        onChange={(seed) => change({ seed })}
      />
    </Card>
  );
}

export function MoreOptions(props: Props): ReactNode {
  const { t } = useTexts();
  const { draft, format, change } = props;
  const reset = (part: 'stages' | 'rules'): ReactNode =>
    draft[part] && (
      <Button size="small" icon={RotateCcw} onPress={() => change({ [part]: undefined })}>
        {t('create.reset')}
      </Button>
    );
  return (
    <>
      <Card title={t('stages.title')} actions={reset('stages')}>
        {draft.preset !== 'teams' && draft.preset !== 'open-evening' && (
          <TeamSizeChoice draft={draft} change={change} />
        )}
        <StageBuilder stages={format.stages} onChange={(stages) => change({ stages })} />
      </Card>
      <Card title={t('rules.title')} actions={reset('rules')}>
        <RulesForm rules={format.rules} onChange={(rules) => change({ rules })} />
      </Card>
      <SeedingCard {...props} />
      <Card title={t('tabs.match-day')}>
        <HallOptions hall={format.hall} onChange={(changes) => change({ hall: { ...draft.hall, ...changes } })} />
      </Card>
      {!draft.partOf && (
        <Card title={t('schedule.title')}>
          <ScheduleForm date={draft.date} schedule={draft.schedule} onChange={(schedule) => change({ schedule })} />
          <Proposals
            entrants={countOf(draft)}
            day={{ date: draft.date, schedule: draft.schedule }}
            format={format}
            onChoose={change}
          />
        </Card>
      )}
      <Card title={t('rules.onScreen')}>
        <ScreenRules value={draft} onChange={change} />
      </Card>
    </>
  );
}
