import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Refusal } from '../../../../core/refusal.ts';
import { useRead } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { OpenDialogs } from '../../../ui/dialogs.tsx';
import { Page } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { NotFound } from '../../../ui/not-found.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { Tabs } from '../../../ui/tabs.tsx';
import { InterruptedPhones } from '../../hall/interrupted-phones.tsx';
import { WaitingResults } from '../../hall/rights/waiting-results.tsx';
import { CopyStopped } from '../../safety/second-copy.tsx';
import { CompetitionContext, HasTablesContext, IsImportedContext, useCompetition } from '../competition-context.ts';
import { DrawNotices } from '../draw/draw-notices.tsx';
import { EventBar } from '../event/event-bar.tsx';
import { useSignals } from '../match-day/signals.ts';
import { SeenInDialog, SeenOnPage } from '../seen.tsx';
import { StatusBadge } from '../status-badge.tsx';
import { useTexts } from '../texts.ts';
import styles from './page.module.css';
import { PageActions } from './page-actions.tsx';
import { EXPORTED_SHEETS, openingTab, tabsOf } from './tabs.ts';

const COUNTS = { person: 'page.players', pair: 'create.pairs', team: 'page.teams' } as const;

function Subtitle(): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const competition = useCompetition();
  const { date, setup, entrantCount, played, total, event } = competition;
  const facts = [
    format.date(date),
    t(COUNTS[setup.playedBy.kind], { count: entrantCount }),
    competition.status !== 'entries' &&
      t(competition.isOpenEnded ? 'page.played' : 'page.progress', {
        played: format.number(played),
        total: format.number(total),
      }),
  ];
  return (
    <p className={styles.facts}>
      <StatusBadge competition={competition} /> {facts.filter(Boolean).join(' · ')}
      {event?.competitions.every(({ name }) => name !== event.name) && <b>{event.name}</b>}
    </p>
  );
}

function OpenCompetition({ tab }: { tab?: string }): ReactNode {
  const { t } = useTexts();
  const competition = useCompetition();
  const { id, setup } = competition;
  useSignals(id, useRead('competitions.matchDay', setup.hall.tables.length > 0 ? { id } : null).data?.clock);
  const tabs = tabsOf(competition);
  const shown = tabs.find(({ name }) => name === tab);
  if (!shown) return <Redirect to={`/competitions/${id}/${openingTab(competition)}`} replace />;
  return (
    <Page
      title={competition.name}
      subtitle={<Subtitle />}
      actions={<PageActions sheet={EXPORTED_SHEETS[shown.name]} />}
    >
      <CopyStopped />
      <EventBar tab={shown.name} />
      <DrawNotices />
      <InterruptedPhones competitionId={id} />
      <WaitingResults competitionId={id} />
      <Tabs
        label={t('page.views')}
        tabs={tabs.map(({ name }) => ({ value: name, label: t(`tabs.${name}`) }))}
        value={shown.name}
        onChange={(name) => navigate(`/competitions/${id}/${name}`, { replace: true })}
      >
        <shown.Content />
      </Tabs>
    </Page>
  );
}

export function CompetitionPage({ id, tab }: { id: number; tab?: string }): ReactNode {
  const query = useRead('competitions.get', { id });
  // The last answer about a deleted competition must not stay on screen.
  if (query.error instanceof Refusal && query.error.code === 'unknown-competition') return <NotFound />;
  return (
    <Loaded query={query}>
      {(competition) => (
        <CompetitionContext value={competition}>
          <SeenOnPage key={competition.id}>
            <HasTablesContext value={competition.setup.hall.tables.length > 0}>
              <IsImportedContext value={competition.imported}>
                <OpenCompetition tab={tab} />
              </IsImportedContext>
              <OpenDialogs inPage Around={SeenInDialog} />
            </HasTablesContext>
          </SeenOnPage>
        </CompetitionContext>
      )}
    </Loaded>
  );
}
