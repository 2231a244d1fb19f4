import { Pencil, Swords } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlayerRecord } from '../../../core/club/views.ts';
import { useRead } from '../../api/hooks.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Shirt } from '../../ui/kit.tsx';
import { Card, Grid, Page, Row, Stack, Stats } from '../../ui/layout.tsx';
import { navigate } from '../../ui/navigation.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/progress.tsx';
import { DoublesRecord } from './doubles-record.tsx';
import { PlayerBadges, PlayerMenu } from './player-menu.tsx';
import styles from './players.module.css';
import { Entries, FoulsByKind, HeadToHead, RecentMatches } from './record-cards.tsx';

const RatingChart = lazy(() => import('./rating-chart.tsx'));
const KickCharts = lazy(() => import('./kick-charts.tsx'));

function Record({ record }: { record: PlayerRecord }): ReactNode {
  const { t } = useTranslation('players');
  const { played, won, drawn, lost, goalsFor, goalsAgainst } = record.totals;
  if (played === 0 && record.doubles) {
    return (
      <Grid column={28}>
        <RecentMatches record={record} />
        <Stack>
          <DoublesRecord record={record} />
          <Entries record={record} />
          <FoulsByKind record={record} />
        </Stack>
      </Grid>
    );
  }
  if (played === 0) {
    return (
      <Card>
        <EmptyState icon={Swords} title={t('record.empty.title')} text={t('record.empty.text')}>
          <ButtonLink href="/competitions/new" variant="primary">
            {t('record.empty.enter')}
          </ButtonLink>
          <ButtonLink href="/play">{t('record.empty.play')}</ButtonLink>
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <Card>
        <Stats
          items={[
            { label: t('rating'), value: Math.round(record.rating) },
            { label: t('matches'), value: played },
            { label: t('record.won'), value: won },
            { label: t('record.drawn'), value: drawn },
            { label: t('record.lost'), value: lost },
            { label: t('record.goals'), value: `${goalsFor}:${goalsAgainst}` },
          ]}
        />
      </Card>
      <Grid column={28}>
        <Stack>
          <Card title={t('record.chart')}>
            <div className={styles.chart}>
              <Suspense>
                <RatingChart history={record.ratingHistory} />
              </Suspense>
            </div>
          </Card>
          <RecentMatches record={record} />
        </Stack>
        <Stack>
          <Entries record={record} />
          <FoulsByKind record={record} />
          <HeadToHead record={record} />
          <DoublesRecord record={record} />
        </Stack>
      </Grid>
    </>
  );
}

export function PlayerScreen({ id }: { id: number }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  // Someone who has played only in a career has kick statistics, but no record.
  const { data: onScreen = [] } = useRead('players.kicks', { id });
  return (
    <Loaded query={useRead('players.record', { id })}>
      {(record) => (
        <Page
          title={record.player.name}
          back={{ href: '/players', label: t('title') }}
          subtitle={
            <Row>
              <Shirt kit={record.player.kit} />
              {t(`common:kits.${record.player.kit}`)}
              {record.player.club && <span>· {record.player.club}</span>}
              {record.player.ranking && <span>· {t('rankingOf', { ranking: record.player.ranking })}</span>}
              <PlayerBadges player={record.player} />
            </Row>
          }
          actions={
            !record.player.erased && (
              <PlayerMenu
                player={record.player}
                trigger={<Button icon={Pencil}>{t('common:edit')}</Button>}
                onMerged={(kept) => navigate(`/players/${kept.id}`, { replace: true })}
              />
            )
          }
        >
          {(record.recent.length > 0 || onScreen.length === 0) && <Record record={record} />}
          <Suspense>{onScreen.length > 0 && <KickCharts matches={onScreen} />}</Suspense>
        </Page>
      )}
    </Loaded>
  );
}
