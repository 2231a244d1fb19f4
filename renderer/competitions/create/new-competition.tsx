import { useMutation } from '@tanstack/react-query';
import { ChevronDown, ChevronUp, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_ENTRANTS } from '../../../core/tournament/format.ts';
import { PRESETS } from '../../../core/tournament/presets.ts';
import { PRESET_DESCRIPTIONS, PRESET_NAMES } from '../../../core/tournament/wording.ts';
import { call } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceCards } from '../../ui/choice.tsx';
import { DateField } from '../../ui/date-field.tsx';
import { TextField } from '../../ui/field.tsx';
import { Card, Page, Row, Soft, Stack } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { TableCounts } from '../format/hall-form.tsx';
import { PlanSummary } from '../format/plan-summary.tsx';
import { countOf, entriesOf, faultOf } from '../roster/roster.ts';
import { RosterField } from '../roster/roster-field.tsx';
import { freeName } from '../roster/typed-roster.ts';
import { useTexts } from '../texts.ts';
import styles from './create.module.css';
import { type ChangeDraft, choosePreset, type Draft, type DraftFormat, formatOf, newDraft } from './draft.ts';
import { MoreOptions, TeamSizeChoice } from './more-options.tsx';

interface PartProps {
  draft: Draft;
  format: DraftFormat;
  change: ChangeDraft;
}

function useUsualName({ preset, date }: Draft): string {
  const { say } = useTexts();
  const format = useFormat();
  const { data: competitions = [] } = useRead('competitions.list', {});
  const when = preset === 'league' ? date.slice(0, 4) : format.date(date);
  return freeName(`${say(PRESET_NAMES[preset])} ${when}`, competitions);
}

function StartCard({ draft, format, change }: PartProps): ReactNode {
  const { t } = useTexts();
  const entrants = countOf(draft);
  const isPlayable = entrants >= 2 && entrants <= MAX_ENTRANTS;
  const plan = useRead('competitions.plan', isPlayable ? { entrants, ...format } : null, { keepPrevious: true });
  const usualName = useUsualName(draft);
  const start = useMutation({
    mutationFn: async () => {
      const { date, seeding, seed } = draft;
      const name = draft.name.trim() || usualName;

      return call('competitions.create', { name, date, seeding, seed, entrants: await entriesOf(draft), ...format });
    },
    onSuccess: ({ id }) => navigate(`/competitions/${id}`, { replace: true }),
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
      <TableCounts hall={format.hall} onChange={(changes) => change({ hall: { ...draft.hall, ...changes } })} />
      {format.hall.tables.length === 0 && <Soft>{t('create.noTables')}</Soft>}

      <ErrorNotice error={start.error} />
      <Button
        variant="primary"
        size="large"
        icon={Shuffle}
        isDisabled={!isPlayable || plan.isError || faultOf(draft, t) !== undefined}
        isPending={start.isPending}
        onPress={() => start.mutate()}
      >
        {t('create.start')}
      </Button>
      {isPlayable ? <PlanSummary plan={plan} /> : <Soft>{t('create.needTwo')}</Soft>}
    </Card>
  );
}

/** On a small screen the further options open below the window's edge. */
function bringIntoSight(options: HTMLElement | null): void {
  options?.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

export function NewCompetition(): ReactNode {
  const { t, say } = useTexts();
  const [draft, setDraft] = useState(newDraft);
  const [showsMore, setShowsMore] = useState(false);
  const change: ChangeDraft = (changes) => setDraft((before) => ({ ...before, ...changes }));
  const { data: club = [] } = useRead('players.list', {});
  const parts = { draft, change, format: formatOf(draft, club) };
  return (
    <Page title={t('create.title')}>
      <div className={styles.columns}>
        <Stack>
          <ChoiceCards
            label={t('list.format')}
            hideLabel
            className={styles.presets}
            options={PRESETS.map((value) => ({
              value,
              label: say(PRESET_NAMES[value]),
              hint: say(PRESET_DESCRIPTIONS[value]),
            }))}
            value={draft.preset}
            onChange={(preset) => change(choosePreset(draft, preset))}
          />
          <Card>
            {draft.preset === 'teams' && <TeamSizeChoice draft={draft} change={change} />}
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
        <StartCard {...parts} />
      </div>
    </Page>
  );
}
