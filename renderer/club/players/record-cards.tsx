import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { PlayerRecord } from '../../../core/club/views.ts';
import { translate } from '../../../core/text/translate.ts';
import { FOUL_KINDS } from '../../../core/vocabulary.ts';
import { useFormat } from '../../locales/format.ts';
import { useLanguage, useSay } from '../../locales/language.ts';
import { TableCard } from '../../ui/data-table.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import { Badge } from '../../ui/notice.tsx';
import styles from './players.module.css';

interface Props {
  record: PlayerRecord;
}

const TONES = { won: 'success', drawn: 'neutral', lost: 'danger' } as const;
const OUTCOMES = ['won', 'drawn', 'lost'] as const;

export function RecentMatches({ record }: Props): ReactNode {
  const { t } = useTranslation('players', { keyPrefix: 'record' });
  const say = useSay();
  return (
    <TableCard
      label={t('recent')}
      rows={record.recent}
      rowKey={({ matchId }) => matchId}
      columns={[
        { header: t('opponent'), grow: true, cell: ({ opponent }) => <PlayerName {...opponent} /> },
        {
          header: t('competition'),
          grow: true,
          cell: ({ competition }) => <Soft>{competition?.name ?? t('friendly')}</Soft>,
        },
        {
          header: t('score'),
          align: 'center',
          strong: true,
          cell: ({ matchId, scoreText }) => <Link href={`/matches/${matchId}`}>{say(scoreText)}</Link>,
        },
        {
          header: t('outcome'),
          short: '',
          cell: ({ mark }) => <Badge tone={TONES[mark]}>{t(`marks.${mark}`)}</Badge>,
        },
      ]}
    />
  );
}

export function HeadToHead({ record }: Props): ReactNode {
  const { t } = useTranslation('players', { keyPrefix: 'record' });
  type Row = PlayerRecord['headToHead'][number];
  return (
    <TableCard<Row>
      label={t('headToHead')}
      rows={record.headToHead}
      rowKey={({ opponent }) => opponent.id}
      columns={[
        { header: t('opponent'), grow: true, cell: ({ opponent }) => <PlayerName {...opponent} /> },
        ...OUTCOMES.map((outcome) => ({
          header: t(outcome),
          short: t(`${outcome}Short`),
          align: 'end' as const,
          cell: (row: Row) => row[outcome],
        })),
        { header: t('goals'), align: 'end', cell: ({ goalsFor, goalsAgainst }) => `${goalsFor}:${goalsAgainst}` },
      ]}
    />
  );
}

export function Entries({ record }: Props): ReactNode {
  const { t } = useTranslation('players', { keyPrefix: 'record' });
  const format = useFormat();
  if (record.competitions.length === 0) return null;
  return (
    <TableCard
      label={t('competitions')}
      rows={record.competitions}
      rowKey={({ id }) => id}
      columns={[
        {
          header: t('competition'),
          grow: true,
          cell: ({ id, name }) => <Link href={`/competitions/${id}`}>{name}</Link>,
        },
        { header: t('date'), cell: ({ date }) => <Soft>{format.date(date)}</Soft> },
        {
          header: t('place'),
          align: 'end',
          strong: true,
          cell: ({ place }) => place ?? <Badge tone="info">{t('running')}</Badge>,
        },
      ]}
    />
  );
}

export function FoulsByKind({ record: { foulsByKind } }: Props): ReactNode {
  const { t } = useTranslation('players', { keyPrefix: 'record' });
  const language = useLanguage();
  const kinds = FOUL_KINDS.filter((kind) => foulsByKind[kind] > 0).sort((a, b) => foulsByKind[b] - foulsByKind[a]);
  const most = Math.max(...Object.values(foulsByKind));
  return (
    <Card title={t('fouls')}>
      {kinds.length === 0 ? (
        <Soft>{t('noFouls')}</Soft>
      ) : (
        <dl className={styles.bars}>
          {kinds.map((kind) => (
            <Fragment key={kind}>
              <dt>{translate(language, `report:foulNames.${kind}`)}</dt>
              <dd>
                <span className={styles.bar} style={{ width: `${(85 * foulsByKind[kind]) / most}%` }} />
                {foulsByKind[kind]}
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </Card>
  );
}
