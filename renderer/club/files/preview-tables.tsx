import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pairText } from '../../../core/club/competitions/wording.ts';
import {
  type ImportPreview,
  type LeaguePreview,
  type PreviewFixture,
  ROW_EFFECTS,
  type RowEffect,
} from '../../../core/files/importing.ts';
import { ROW_KINDS, type RowAccount, type RowKind } from '../../../core/files/reading.ts';
import { listedScoreText } from '../../../core/files/score-text.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Card, Row, Soft } from '../../ui/layout.tsx';
import { Badge, type Tone } from '../../ui/notice.tsx';
import { Tabs } from '../../ui/tabs.tsx';

const TONES: Readonly<Record<RowEffect, Tone>> = {
  differs: 'warning',
  resembles: 'warning',
  moved: 'info',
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
  const say = useSay();
  const { fixtures, existingId, isDrawn } = league;
  const ownWords: Partial<Record<RowEffect, 'has' | 'moved'>> = isDrawn ? { differs: 'has', moved: 'moved' } : {};
  const effectOf = ({ effect, conflict }: PreviewFixture): ReactNode => (
    <Badge tone={TONES[effect]}>
      {t(ownWords[effect] ? `import.drawn.${ownWords[effect]}` : `import.effect.${effect}`, {
        score: scoreText(conflict?.stored.goals ?? null),
      })}
    </Badge>
  );
  return (
    <DataTable
      label={t('import.tabs.fixtures')}
      rows={fixtures}
      columns={[
        { header: t('import.columns.row'), align: 'end', cell: ({ row }) => <Soft>{row}</Soft> },
        existingId !== null && { header: t('import.columns.effect'), cell: effectOf },
        isDrawn && { header: t('import.drawn.fixture'), cell: ({ title }) => say(title) },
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
        {
          header: t('import.columns.result'),
          align: 'center',
          strong: true,
          cell: (fixture) => say(listedScoreText(fixture)),
        },
        { header: t('import.columns.away'), grow: true, cell: ({ away }) => away },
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
  const { t } = useTranslation(['files', 'sheets']);
  return (
    <DataTable
      label={t('import.tabs.players')}
      rows={players}
      columns={[
        { header: t('import.columns.name'), grow: true, cell: ({ name }) => name },
        players.some(({ club }) => club) && { header: t('sheets:club'), grow: true, cell: ({ club }) => club },
        players.some(({ categories }) => categories?.length) && {
          header: t('sheets:categories'),
          grow: true,
          cell: ({ categories }) => categories?.join(', '),
        },
        players.some(({ ranking }) => ranking) && {
          header: t('sheets:ranking'),
          align: 'end',
          cell: ({ ranking }) => ranking,
        },
        players.some(({ guest }) => guest) && {
          header: t('sheets:guest'),
          cell: ({ guest }) => guest && t('sheets:yes'),
        },
        {
          header: t('import.columns.effect'),
          align: 'end',
          cell: ({ isNew, isChanged }) => (
            <Badge tone={isNew || isChanged ? 'info' : 'neutral'}>
              {t(`import.effect.${isNew ? 'added' : isChanged ? 'updated' : 'inClub'}`)}
            </Badge>
          ),
        },
      ]}
    />
  );
}

function Summary({ preview: { league, players, rows } }: { preview: ImportPreview }): ReactNode {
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
            {t(league.isDrawn && effect === 'moved' ? 'import.drawn.movedCount' : `import.summary.${effect}`, {
              count: league.effects[effect],
            })}
          </Badge>
        ))}
      {isUpdate && league.notInFile > 0 && <Badge>{t('import.summary.notInFile', { count: league.notInFile })}</Badge>}
      {rows.counts.notice > 0 && (
        <Badge tone="warning">{t('import.summary.leftOut', { count: rows.counts.notice })}</Badge>
      )}
      {fresh > 0 && <Badge tone="info">{t('import.summary.newPlayers', { count: fresh })}</Badge>}
      {players.length > fresh && <Badge>{t('import.summary.knownPlayers', { count: players.length - fresh })}</Badge>}
    </Row>
  );
}

const KIND_TONES: Readonly<Record<RowKind, Tone>> = {
  problem: 'danger',
  notice: 'warning',
  match: 'success',
  name: 'success',
  heading: 'neutral',
};

/** Every row of the file, with what became of it. */
function FileRows({ rows: { listed, counts } }: Pick<ImportPreview, 'rows'>): ReactNode {
  const { t } = useTranslation('files');
  const say = useSay();
  const more = ROW_KINDS.reduce((sum, kind) => sum + counts[kind], -listed.length);
  const reasonOf = ({ reason }: RowAccount): ReactNode =>
    reason && <span title={say(reason)}>{say(reason).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())}</span>;
  return (
    <>
      <DataTable
        label={t('import.tabs.rows')}
        rows={listed}
        columns={[
          listed.some(({ worksheet }) => worksheet) && {
            header: t('import.columns.worksheet'),
            cell: ({ worksheet }) => worksheet,
          },
          { header: t('import.columns.row'), align: 'end', cell: ({ row }) => <Soft>{row}</Soft> },
          {
            header: t('import.columns.kind'),
            cell: ({ kind }) => <Badge tone={KIND_TONES[kind]}>{t(`import.kinds.${kind}`)}</Badge>,
          },
          { header: t('import.columns.text'), grow: true, cell: ({ text }) => text },
          listed.some(({ reason }) => reason) && { header: t('import.columns.reason'), grow: true, cell: reasonOf },
        ]}
      />
      {more > 0 && <Soft>{t('import.more', { count: more })}</Soft>}
    </>
  );
}

const TABS = ['fixtures', 'standings', 'players', 'rows'] as const;

export function PreviewTables({ preview }: { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const [chosen, setChosen] = useState<(typeof TABS)[number]>();
  const { league, players, rows } = preview;
  if (players.length === 0 && rows.counts.problem === 0) return null;
  const tabs = league ? TABS.filter((one) => !league.isDrawn || one !== 'standings') : TABS.slice(2);
  const tab = tabs.find((one) => one === chosen) ?? tabs[0] ?? 'players';
  return (
    <Card title={t('import.preview')} actions={<Summary preview={preview} />}>
      <Tabs
        label={t('import.preview')}
        tabs={tabs.map((value) => ({ value, label: t(`import.tabs.${value}`) }))}
        value={tab}
        onChange={setChosen}
      >
        {league && tab === 'fixtures' && <Fixtures league={league} />}
        {league && tab === 'fixtures' && league.fixtures.length < fixtureCount(league) && (
          <Soft>{t('import.more', { count: fixtureCount(league) - league.fixtures.length })}</Soft>
        )}
        {league && tab === 'standings' && <Standings league={league} />}
        {tab === 'players' && <Players players={players} />}
        {tab === 'rows' && <FileRows rows={rows} />}
      </Tabs>
    </Card>
  );
}
