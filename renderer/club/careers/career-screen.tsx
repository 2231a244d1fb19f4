import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerSeason, CareerView } from '../../../core/api/careers.ts';
import { useRead } from '../../api/hooks.ts';
import { ResumeNotice } from '../../game/play/resume-notice.tsx';
import { useSay } from '../../locales/language.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { TableCard } from '../../ui/data-table.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Card, Grid, Page, Stack } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Loaded, ProgressBar } from '../../ui/progress.tsx';
import { Bracket } from '../competitions/bracket/bracket.tsx';
import { ScrollRegion } from '../competitions/scroll-region.tsx';
import { StandingsTable } from '../competitions/tables/standings-table.tsx';
import styles from './career.module.css';
import { NextStep } from './next-step.tsx';
import { OwnFixtures, opponentIn } from './own-fixtures.tsx';
import { CareerRulesDialog } from './rules-dialog.tsx';
import { useDueFixtures } from './use-due-fixtures.ts';

function Divisions({ career: { tables, seasons } }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const [shown, show] = useState(seasons[0]?.division ?? 1);
  const table = tables[shown - 1];
  const options = tables.map((_, at) => ({ value: at + 1, label: t('division', { number: at + 1 }) }));
  const choice = <Segmented hideLabel label={t('past.division')} options={options} value={shown} onChange={show} />;
  return (
    <Card flush actions={choice}>
      {table && <StandingsTable plain table={table} />}
    </Card>
  );
}

function Cup({ career }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const section = useRead('competitions.brackets', { id: career.cupId }).data?.[0]?.sections[0];
  const tie = career.own.find(({ competitionId }) => competitionId === career.cupId);
  const own = tie && [tie.home, tie.away].find((side) => side !== opponentIn(tie, career));
  return (
    <Card flush title={t('cup')}>
      <ScrollRegion label={t('cup')} className={styles.cup}>
        {section && <Bracket section={section} followed={own?.entrantId} />}
      </ScrollRegion>
    </Card>
  );
}

function EarlierSeasons({ seasons }: { seasons: readonly CareerSeason[] }): ReactNode {
  const { t } = useTranslation('career');
  const say = useSay();
  return (
    <TableCard
      label={t('past.title')}
      rows={seasons}
      rowKey={({ number }) => number}
      columns={[
        { header: t('past.season'), cell: ({ number }) => number },
        { header: t('past.division'), cell: ({ division }) => division },
        { header: t('past.place'), cell: ({ place }) => place },
        {
          header: t('cup'),
          grow: true,
          cell: (one) => (one.wonCup ? t('past.wonCup') : say(one.cupRound)),
        },
      ]}
    />
  );
}

function Career({ career }: { career: CareerView }): ReactNode {
  const { t } = useTranslation(['career', 'common']);
  const { share, error, retry } = useDueFixtures(career.due);
  const [now, ...earlier] = career.seasons;
  return (
    <Page
      title={t('of', { name: career.player.name })}
      subtitle={`${t('season', { number: career.season })} · ${t('division', { number: now?.division ?? 1 })}`}
      actions={
        <>
          <Button onPress={() => openDialog(<CareerRulesDialog {...career} />)}>{t('rules.title')}</Button>
          <ButtonLink href="/career">{t('all')}</ButtonLink>
        </>
      }
    >
      {career.next && <ResumeNotice fixtureId={career.next.id} />}
      <NextStep career={career} />
      {error !== null && <ErrorNotice error={error} actions={<Button onPress={retry}>{t('common:retry')}</Button>} />}
      <Grid column={28}>
        <Stack>
          <Divisions key={career.season} career={career} />
          {share !== undefined && error === null && <ProgressBar label={t('others')} share={share} />}
          {earlier.length > 0 && <EarlierSeasons seasons={earlier} />}
        </Stack>
        <OwnFixtures career={career} />
      </Grid>
      <Cup career={career} />
    </Page>
  );
}

export function CareerScreen({ id }: { id: number }): ReactNode {
  return <Loaded query={useRead('careers.get', { id })}>{(career) => <Career career={career} />}</Loaded>;
}
