import { useMutation } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, ClipboardList, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { CompetitionView } from '../../../../core/club/competitions/views/types.ts';
import { call } from '../../../api/client.ts';
import { useRead } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { Button } from '../../../ui/button.tsx';
import { DateField } from '../../../ui/date-field.tsx';
import { useDraft } from '../../../ui/draft.ts';
import { TextField } from '../../../ui/field.tsx';
import { Card, Page, Row, Soft, Stack } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { ErrorNotice, Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { TableCounts } from '../format/hall-form.tsx';
import { PlanSummary } from '../format/plan-summary.tsx';
import { StageOptions } from '../format/stage-options.tsx';
import { countOf, typedEntries } from '../roster/roster.ts';
import { RosterField } from '../roster/roster-field.tsx';
import { freeName } from '../roster/typed-roster.ts';
import { useIsEnterable } from '../roster/use-is-enterable.ts';
import { useTexts } from '../texts.ts';
import { draftBeside, draftFrom, entrantLines } from './again.ts';
import styles from './create.module.css';
import {
  type ChangeDraft,
  choosePreset,
  type Draft,
  type DraftFormat,
  formatOfDraft,
  hasUsualTables,
  newDraft,
} from './draft.ts';
import { MoreOptions, TeamSizeChoice } from './more-options.tsx';
import { mainPreset, PresetChoice } from './preset-choice.tsx';

interface PartProps {
  draft: Draft;
  format: DraftFormat;
  change: ChangeDraft;
}

function useUsualName({ preset, date }: Draft): string {
  const { term } = useTexts();
  const format = useFormat();
  const { data: competitions = [] } = useRead('competitions.list', {});
  const when = preset === 'league' ? date.slice(0, 4) : format.date(date);
  return freeName(`${term(`preset.${mainPreset(preset)}`)} ${when}`, competitions);
}

function StartCard({
  draft,
  format,
  change,
  offersEntries,
  onStarted,
}: PartProps & { offersEntries: boolean; onStarted(): void }): ReactNode {
  const { t } = useTexts();
  const entrants = countOf(draft);
  const isPlayable = entrants >= 2 && entrants <= LIMITS.entrants;
  const plan = useRead('competitions.plan', isPlayable ? { entrants, ...format } : null, { keepPrevious: true });
  const usualName = useUsualName(draft);
  const isEnterable = useIsEnterable(draft);
  const start = useMutation({
    mutationFn: (takesEntries: boolean) => {
      const { date, seed, ruleSet, matchSettings, clubsApart, holdDraws, schedule, onePrizeEach } = draft;
      const name = draft.name.trim() || usualName;

      return call('competitions.create', {
        name,
        date,
        partOf: draft.partOf,
        seeding: draft.seeding,
        hasUsualTables: hasUsualTables(draft),
        seed,
        ruleSet,
        matchSettings,
        entrants: typedEntries(draft),
        ...{ clubsApart, holdDraws, schedule, onePrizeEach },
        ...format,
        // Unless stages were chosen, the preset goes on following the number of entries.
        ...(takesEntries && { entryTerms: draft.entryTerms ?? {}, stages: draft.stages }),
      });
    },
    onSuccess: ({ id }) => {
      onStarted();
      navigate(`/competitions/${id}`, { replace: true });
    },
  });
  return (
    <Card className={styles.start}>
      <div className={styles.naming}>
        <TextField
          label={t('list.name')}
          placeholder={usualName}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <DateField label={t('list.date')} defaultValue={draft.date} onChange={(date) => change({ date })} />
      </div>
      {!draft.partOf && (
        <TableCounts hall={format.hall} onChange={(changes) => change({ hall: { ...draft.hall, ...changes } })} />
      )}
      {format.hall.tables.length === 0 && <Soft>{t('create.noTables')}</Soft>}

      <ErrorNotice error={start.error} />
      <Button
        variant="primary"
        size="large"
        icon={Shuffle}
        isDisabled={!isPlayable || plan.isError || !isEnterable}
        isPending={start.isPending}
        onPress={() => start.mutate(false)}
      >
        {t('create.start')}
      </Button>
      {offersEntries && (
        <Button
          icon={ClipboardList}
          isDisabled={!isEnterable}
          isPending={start.isPending}
          onPress={() => start.mutate(true)}
        >
          {t('entries.save')}
        </Button>
      )}
      {isPlayable ? <PlanSummary plan={plan} /> : <Soft>{t('create.needTwo')}</Soft>}
    </Card>
  );
}

/** On a small screen the further options open below the window's edge. */
function bringIntoSight(options: HTMLElement | null): void {
  options?.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

interface FormProps {
  /** The competition that the form starts from. */
  earlier?: CompetitionView;
  /** The one that it is to be played beside. */
  main?: CompetitionView;
  initial(): Draft;
}

function Form({ earlier, main, initial }: FormProps): ReactNode {
  const { t } = useTexts();
  const [draft, setDraft, forget] = useDraft(
    earlier ? `again-${earlier.id}` : `new-competition${main?.id ?? ''}`,
    initial,
  );
  const [showsMore, setShowsMore] = useState(false);
  const change: ChangeDraft = (changes) => setDraft((before) => ({ ...before, ...changes }));
  const { data: club = [] } = useRead('players.list', {});
  const shownPreset = earlier && draft.stages ? null : draft.preset;
  const parts = { draft, change, format: formatOfDraft(draft, club) };
  return (
    <Page title={t('create.title')}>
      <div className={styles.columns}>
        <Stack>
          {main && <Notice>{t('event.beside', { name: main.name })}</Notice>}
          {earlier && (
            <Notice
              actions={
                earlier.entrants.length > 0 &&
                draft.text.trim() === '' && (
                  <Button size="small" onPress={() => change({ text: entrantLines(earlier) })}>
                    {t('again.entrants', { count: earlier.entrants.length })}
                  </Button>
                )
              }
            >
              {t('again.text', { name: earlier.name })}
            </Notice>
          )}
          <Card>
            <PresetChoice preset={shownPreset} onChange={(preset) => change(choosePreset(draft, preset))} />
            {draft.preset === 'teams' && <TeamSizeChoice draft={draft} change={change} />}
            {draft.preset === 'open-evening' &&
              parts.format.stages
                .slice(0, 1)
                .map((stage) => (
                  <StageOptions
                    key={stage.kind}
                    stage={stage}
                    onChange={(changed) => change({ stages: parts.format.stages.with(0, changed) })}
                  />
                ))}
            <RosterField roster={draft} onChange={(text) => change({ text })} />
          </Card>
          <Row>
            <Button
              variant="quiet"
              icon={showsMore ? ChevronUp : ChevronDown}
              aria-expanded={showsMore}
              onPress={() => setShowsMore(!showsMore)}
            >
              {t('create.more')}
            </Button>
          </Row>
          {showsMore && (
            <div ref={bringIntoSight} className={styles.more}>
              <MoreOptions {...parts} />
            </div>
          )}
        </Stack>
        <StartCard
          {...parts}
          offersEntries={showsMore || draft.preset !== 'club-night' || !!earlier || !!main}
          onStarted={forget}
        />
      </div>
    </Page>
  );
}

export function NewCompetition(): ReactNode {
  return <Form initial={newDraft} />;
}

export function NewFromEarlier({ id }: { id: number }): ReactNode {
  const { data: others } = useRead('competitions.list', {});
  return (
    <Loaded query={useRead('competitions.get', { id })}>
      {(earlier) => others && <Form earlier={earlier} initial={() => draftFrom(earlier, others)} />}
    </Loaded>
  );
}

export function NewSide({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useRead('competitions.get', { id })}>
      {(main) => <Form main={main} initial={() => draftBeside(main)} />}
    </Loaded>
  );
}
