import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ImportPreview,
  type LeaguePreview,
  type PreviewFixture,
  ROW_EFFECTS,
  type RowEffect,
} from '../../core/files/importing.ts';
import { pairText } from '../../core/tournament/wording.ts';
import type { BySide } from '../../core/vocabulary.ts';
import { useFormat } from '../locales/format.ts';
import { DataTable } from '../ui/data-table.tsx';
import { Card, Row, Soft } from '../ui/layout.tsx';
import { Badge, type Tone } from '../ui/notice.tsx';
import { Tabs } from '../ui/tabs.tsx';

const TONES: Readonly<Record<RowEffect, Tone>> = {
  differs: 'warning',
  filled: 'success',
  added: 'info',
  unchanged: 'neutral',
};

const scoreText = (goals: BySide<number> | null): string => (goals ? pairText(goals) : '–');

const fixtureCount = ({ effects }: LeaguePreview): number =>
  ROW_EFFECTS.reduce((sum, effect) => sum + effects[effect], 0);

function Fixtures({ league }: { league: LeaguePreview }): ReactNode {
  const { t } = useTranslation('files');
  const format = useFormat();
  const { fixtures, existingId } = league;
  const effectOf = ({ effect, stored }: PreviewFixture): ReactNode => (
    <Badge tone={TONES[effect]}>{t(`import.effect.${effect}`, { score: scoreText(stored) })}</Badge>
  );
  return (
    <DataTable
      label={t('import.tabs.fixtures')}
      rows={fixtures}
      rowKey={(_, index) => index}
      columns={[
        { header: t('import.columns.row'), align: 'end', cell: ({ row }) => <Soft>{row}</Soft> },
        fixtures.some(({ round }) => round) && {
          header: t('import.columns.round'),
          align: 'end',
          cell: ({ round }) => round,
        },
        fixtures.some(({ date }) => date) && {
          header: t('import.columns.date'),
          cell: ({ date }) => date && format.date(date),
        },
        { header: t('import.columns.home'), align: 'end', grow: true, cell: ({ home }) => home },
        { header: t('import.columns.result'), align: 'center', strong: true, cell: ({ goals }) => scoreText(goals) },
        { header: t('import.columns.away'), grow: true, cell: ({ away }) => away },
        existingId !== null && { header: t('import.columns.effect'), cell: effectOf },
      ]}
    />
  );
}

function Standings({ league }: { league: LeaguePreview }): ReactNode {
  const { t } = useTranslation('files');
  return (
    <DataTable
      label={t('import.tabs.standings')}
      rows={league.standings}
      rowKey={({ name }) => name}
      columns={[
        { header: t('import.columns.rank'), align: 'end', cell: ({ rank }) => rank },
        { header: t('import.columns.name'), grow: true, cell: ({ name }) => name },
        { header: t('import.columns.played'), align: 'end', cell: ({ played }) => played },
        {
          header: t('import.columns.goals'),
          align: 'center',
          cell: (row) => scoreText({ home: row.goalsFor, away: row.goalsAgainst }),
        },
        { header: t('import.columns.points'), align: 'end', strong: true, cell: ({ points }) => points },
      ]}
    />
  );
}

function Players({ players }: Pick<ImportPreview, 'players'>): ReactNode {
  const { t } = useTranslation('files');
  return (
    <DataTable
      label={t('import.tabs.players')}
      rows={players}
      rowKey={({ name }) => name}
      columns={[
        { header: t('import.columns.name'), grow: true, cell: ({ name }) => name },
        {
          header: t('import.columns.effect'),
          align: 'end',
          cell: ({ isNew }) => (
            <Badge tone={isNew ? 'info' : 'neutral'}>{t(isNew ? 'import.effect.added' : 'import.effect.inClub')}</Badge>
          ),
        },
      ]}
    />
  );
}

function Summary({ preview: { league, players } }: { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const fresh = players.filter(({ isNew }) => isNew).length;
  const isUpdate = league !== null && league.existingId !== null;
  return (
    <Row>
      {league && !isUpdate && (
        <Badge tone="info">{t('import.summary.fixtures', { count: league.effects.added })}</Badge>
      )}
      {league && !isUpdate && <Badge tone="success">{t('import.summary.results', { count: league.results })}</Badge>}
      {isUpdate &&
        ROW_EFFECTS.filter((effect) => league.effects[effect] > 0).map((effect) => (
          <Badge key={effect} tone={TONES[effect]}>
            {t(`import.summary.${effect}`, { count: league.effects[effect] })}
          </Badge>
        ))}
      {isUpdate && league.notInFile > 0 && <Badge>{t('import.summary.notInFile', { count: league.notInFile })}</Badge>}
      {fresh > 0 && <Badge tone="info">{t('import.summary.newPlayers', { count: fresh })}</Badge>}
      {players.length > fresh && <Badge>{t('import.summary.knownPlayers', { count: players.length - fresh })}</Badge>}
    </Row>
  );
}

const TABS = ['fixtures', 'standings', 'players'] as const;

export function PreviewTables({ preview }: { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const [tab, setTab] = useState<(typeof TABS)[number]>('fixtures');
  const { league, players } = preview;
  if (players.length === 0) return null;
  return (
    <Card title={t('import.preview')} actions={<Summary preview={preview} />}>
      {league ? (
        <Tabs
          label={t('import.preview')}
          tabs={TABS.map((value) => ({ value, label: t(`import.tabs.${value}`) }))}
          value={tab}
          onChange={setTab}
        >
          {tab === 'fixtures' && <Fixtures league={league} />}
          {tab === 'fixtures' && league.fixtures.length < fixtureCount(league) && (
            <Soft>{t('import.more', { count: fixtureCount(league) - league.fixtures.length })}</Soft>
          )}
          {tab === 'standings' && <Standings league={league} />}
          {tab === 'players' && <Players players={players} />}
        </Tabs>
      ) : (
        <Players players={players} />
      )}
    </Card>
  );
}
