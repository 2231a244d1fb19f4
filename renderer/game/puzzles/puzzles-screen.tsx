import { Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { puzzleAt } from '../../../core/game/puzzles/look-up.ts';
import type { Puzzle } from '../../../core/game/puzzles/puzzle.ts';
import type { PuzzleRecord } from '../../../core/game/puzzles/tries.ts';
import { useRead } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card, Grid, Page, Row, Soft, Stats } from '../../ui/layout.tsx';
import { Badge, ErrorNotice } from '../../ui/notice.tsx';
import { LearnerPicker, useChosenLearner } from '../learn/learner.tsx';
import { CodeForm } from './code-form.tsx';
import { DailyLine } from './daily-line.tsx';
import { PuzzlePicture } from './puzzle-picture.tsx';
import styles from './puzzles.module.css';
import { useToday } from './use-today.ts';

function Preview({ puzzle, children }: { puzzle: Puzzle; children: ReactNode }): ReactNode {
  const { t } = useTranslation('puzzles');
  return (
    <div className={styles.preview}>
      <PuzzlePicture puzzle={puzzle} />
      <div>
        <h3>{t(`tasks.${puzzle.task}.name`)}</h3>
        <Soft>{t('difficulty', { rating: puzzle.rating })}</Soft>
        <p>{children}</p>
      </div>
    </div>
  );
}

function DailyCard({ day, record }: { day: string; record: PuzzleRecord }): ReactNode {
  const { t } = useTranslation('puzzles');
  const [puzzle, { end }] = [puzzleAt(record.daily.puzzle), record.daily];
  const date = useFormat().day(day);
  const badge = end ? (
    <Badge tone={end === 'solved' ? 'success' : 'neutral'}>{t(`ends.${end}`)}</Badge>
  ) : (
    <Soft>{date}</Soft>
  );
  return (
    <Card title={t('daily.name')} className={styles.card} actions={badge}>
      <Preview puzzle={puzzle}>{t(end ? 'daily.tomorrow' : 'daily.summary')}</Preview>
      <Stats
        items={[
          { label: t('daily.streak'), value: record.streak },
          { label: t('daily.longest'), value: record.longestStreak },
        ]}
      />
      <DailyLine day={day} task={puzzle.task} record={record} />
      <Row>
        <ButtonLink
          variant={end ? 'secondary' : 'primary'}
          icon={end ? RotateCcw : Play}
          href={end ? '/puzzles/again' : '/puzzles/today'}
        >
          {t(end ? 'daily.again' : 'daily.start')}
        </ButtonLink>
      </Row>
    </Card>
  );
}

function RatedCard({ record: { next, daily, rating, solved, played } }: { record: PuzzleRecord }): ReactNode {
  const { t } = useTranslation('puzzles');
  return (
    <Card title={t('rated.name')} className={styles.card}>
      <Preview puzzle={puzzleAt(next.puzzle)}>{t('rated.summary')}</Preview>
      <Stats
        items={[
          { label: t('rated.rating'), value: rating },
          { label: t('ends.solved'), value: t('rated.count', { solved, played }) },
        ]}
      />
      <Row>
        <ButtonLink variant={daily.end ? 'primary' : 'secondary'} icon={Play} href="/puzzles/next">
          {t(next.misses > 0 ? 'rated.goOn' : 'rated.next')}
        </ButtonLink>
      </Row>
    </Card>
  );
}

export function PuzzlesScreen(): ReactNode {
  const { t } = useTranslation(['puzzles', 'learn']);
  const [learner, day] = [useChosenLearner(), useToday()];
  const { data: record, error } = useRead('practice.puzzles', learner && { ...learner, day }, { keepPrevious: true });
  return (
    <Page
      title={t('title')}
      subtitle={t('subtitle')}
      back={{ href: '/learn', label: t('learn:title') }}
      actions={<LearnerPicker />}
    >
      <ErrorNotice error={error} />
      {record && (
        <Grid>
          <DailyCard day={day} record={record} />
          <RatedCard record={record} />
        </Grid>
      )}
      <Card title={t('shot.name')} className={styles.card}>
        <Soft>{t('shot.summary')}</Soft>
        <CodeForm />
      </Card>
    </Page>
  );
}
