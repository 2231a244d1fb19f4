import { FileUp, Plus, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { progressText } from '../../../core/club/competitions/progress.ts';
import type { CompetitionSummary } from '../../../core/club/competitions/views/types.ts';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { TableCard } from '../../ui/data-table.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card, Row, Soft } from '../../ui/layout.tsx';
import { Badge } from '../../ui/notice.tsx';
import styles from './home.module.css';

const SHOWN = 4;

function State({ competition }: { competition: CompetitionSummary }): ReactNode {
  const { status, winners, damage } = competition;
  const { t } = useTranslation(['home', 'competitions']);
  const say = useSay();
  if (damage) return <Badge tone="danger">{t('competitions:list.damagedBadge')}</Badge>;
  if (status === 'entries') return <Badge tone="warning">{t('competitions:status.entries')}</Badge>;
  if (status !== 'finished') return <Badge tone="info">{say(progressText(competition))}</Badge>;
  if (winners.length === 0) return <Soft>{t('competitions.noWinner')}</Soft>;
  return (
    <span className={styles.winner}>
      <Trophy aria-hidden />
      <PlayerName name={winners.join(', ')} />
    </span>
  );
}

/** Those under way come first, and their side competitions do not crowd them out. */
const turnOf = ({ status, partOf }: CompetitionSummary): number => (status === 'finished' ? 2 : partOf ? 1 : 0);

export function LatestCompetitions(): ReactNode {
  const { t } = useTranslation('home', { keyPrefix: 'competitions' });
  const format = useFormat();
  const { data } = useRead('competitions.list', {});
  if (!data) return null;
  const rows = data
    .filter(({ archived }) => !archived)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .slice(0, SHOWN);
  const create = (
    <ButtonLink href="/competitions/new" variant="primary" icon={Plus}>
      {t('new')}
    </ButtonLink>
  );
  if (rows.length === 0) {
    return (
      <Card title={t('title')}>
        <p>{t('empty')}</p>
        <Row>
          {create}
          <ButtonLink href="/import" icon={FileUp}>
            {t('import')}
          </ButtonLink>
        </Row>
      </Card>
    );
  }
  return (
    <TableCard
      label={t('title')}
      actions={create}
      rows={rows}
      rowKey={({ id }) => id}
      columns={[
        {
          header: t('name'),
          grow: true,
          strong: true,
          cell: ({ id, name }) => <Link href={`/competitions/${id}`}>{name}</Link>,
        },
        { header: t('state'), grow: true, cell: (competition) => <State competition={competition} /> },
        { header: t('date'), align: 'end', cell: ({ date }) => <Soft>{format.date(date)}</Soft> },
      ]}
    />
  );
}

export function BestRated(): ReactNode {
  const { t } = useTranslation(['home', 'players', 'common']);
  const rows = useRead('ratings.list', {})
    .data?.filter(({ player }) => !player.archived)
    .slice(0, SHOWN);
  if (!rows?.length) return null;
  return (
    <TableCard
      label={t('ratings.title')}
      actions={
        <ButtonLink href="/players" variant="quiet">
          {t('ratings.all')}
        </ButtonLink>
      }
      rows={rows}
      rowKey={({ player }) => player.id}
      columns={[
        { header: t('common:name'), grow: true, cell: ({ player }) => <PlayerName {...player} /> },
        { header: t('players:rating'), align: 'end', strong: true, cell: ({ rating }) => Math.round(rating) },
      ]}
    />
  );
}
