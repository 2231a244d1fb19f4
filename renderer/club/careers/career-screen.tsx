import { Binoculars, CalendarDays, Medal, Puzzle, Target, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerSeason, CareerView } from '../../../core/api/careers.ts';
import { MEDALS } from '../../../core/medals.ts';
import { useRead } from '../../api/hooks.ts';
import { ResumeNotice } from '../../game/play/resume-notice.tsx';
import { useSay } from '../../locales/language.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { TableCard } from '../../ui/data-table.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Card, Grid, Page, Row, Stack } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Loaded, ProgressBar } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Bracket } from '../competitions/bracket/bracket.tsx';
import { ScrollRegion } from '../competitions/scroll-region.tsx';
import styles from './career.module.css';
import { Divisions } from './divisions.tsx';
import { Medals } from './medals.tsx';
import { NextStep } from './next-step.tsx';
import { Opponents } from './opponents.tsx';
import { OwnFixtures, opponentIn } from './own-fixtures.tsx';
import { CareerRulesDialog } from './rules-dialog.tsx';
import { useDueFixtures } from './use-due-fixtures.ts';

function Cup({ career }: { career: CareerView }): ReactNode {
  const { t } = useTranslation('career');
  const section = useRead('competitions.brackets', { id: career.cupId }).data?.[0]?.sections[0];
  const tie = career.own.find(({ competitionId }) => competitionId === career.cupId);
  const own = tie && [tie.home, tie.away].find((side) => side !== opponentIn(tie, career));
  return (
    <Card flush>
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

function Season({ career }: { career: CareerView }): ReactNode {
  const [, ...earlier] = career.seasons;
  return (
    <Grid column={24}>
      <OwnFixtures career={career} />
      <Stack>
        <Divisions key={career.season} career={career} />
        {earlier.length > 0 && <EarlierSeasons seasons={earlier} />}
      </Stack>
    </Grid>
  );
}

const TABS = {
  season: { icon: CalendarDays, Content: Season },
  cup: { icon: Trophy, Content: Cup },
  opponents: { icon: Binoculars, Content: Opponents },
  medals: { icon: Medal, Content: Medals },
} as const;
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

function Career({ career }: { career: CareerView }): ReactNode {
  const { t } = useTranslation(['career', 'common']);
  const { share, error, retry } = useDueFixtures(career.due);
  const [tab, setTab] = useState<keyof typeof TABS>('season');
  const { Content } = TABS[tab];
  const { player, seasons, medals } = career;
  const tabs = TAB_NAMES.map((value) => ({
    value,
    icon: TABS[value].icon,
    label: value === 'medals' ? `${t('tabs.medals')} ${medals.length}/${MEDALS.length}` : t(`tabs.${value}`),
  }));
  return (
    <Page
      title={t('of', { name: player.name })}
      subtitle={`${t('season', { number: career.season })} · ${t('division', { number: seasons[0]?.division ?? 1 })}`}
      actions={
        <>
          <ButtonLink icon={Target} href={`/learn?player=${player.id}`}>
            {t('drills')}
          </ButtonLink>
          <ButtonLink icon={Puzzle} href={`/puzzles?player=${player.id}`}>
            {t('puzzles')}
          </ButtonLink>
        </>
      }
    >
      {career.next && <ResumeNotice fixtureId={career.next.id} />}
      <NextStep career={career} />
      {error !== null && <ErrorNotice error={error} actions={<Button onPress={retry}>{t('common:retry')}</Button>} />}
      <Tabs label={t('title')} tabs={tabs} value={tab} onChange={setTab}>
        <Content career={career} />
      </Tabs>
      {share !== undefined && error === null && <ProgressBar label={t('others')} share={share} />}
      <Row>
        <Button onPress={() => openDialog(<CareerRulesDialog {...career} />)}>{t('rules.title')}</Button>
        <ButtonLink href="/career">{t('all')}</ButtonLink>
      </Row>
    </Page>
  );
}

export function CareerScreen({ id }: { id: number }): ReactNode {
  return <Loaded query={useRead('careers.get', { id })}>{(career) => <Career career={career} />}</Loaded>;
}
