import { BookOpen, GraduationCap, Play, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DRILL_ATTEMPTS, DRILLS, type Drill, type DrillRecords } from '../../../core/game/practice/record.ts';
import { useRead } from '../../api/hooks.ts';
import { useSettings } from '../../api/settings.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card, Page, Row, Soft } from '../../ui/layout.tsx';
import { Badge } from '../../ui/notice.tsx';
import styles from './learn.module.css';
import { LearnerPicker, useChosenLearner } from './learner.tsx';
import { DrillPicture } from './rules/drill-picture.tsx';
import { ScoreHistory } from './score-history.tsx';

function DrillCard({ drill, record }: { drill: Drill; record: DrillRecords[Drill] }): ReactNode {
  const { t } = useTranslation('learn');
  const { best, latest = [] } = record ?? {};
  const name = t(`drills.${drill}.name`);
  return (
    <Card className={styles.card}>
      <DrillPicture drill={drill} />
      <h3>{name}</h3>
      <p>{t(`drills.${drill}.summary`)}</p>
      <ScoreHistory scores={latest} />
      <Row justify="space-between">
        <ButtonLink icon={Play} href={`/learn/practice/${drill}`} aria-label={t('drill.startNamed', { name })}>
          {t('drill.start')}
        </ButtonLink>
        {best === undefined ? (
          <Soft>{t('drill.untried')}</Soft>
        ) : (
          <Badge tone="success">{t('drill.best', { score: best, of: DRILL_ATTEMPTS })}</Badge>
        )}
      </Row>
    </Card>
  );
}

export function LearnScreen(): ReactNode {
  const { t } = useTranslation(['learn', 'puzzles']);
  const { data: records = {} } = useRead('practice.drills', useChosenLearner());
  const finished = useSettings('learn')[0].lesson === 'finished';
  return (
    <Page title={t('title')} subtitle={t('subtitle')} actions={<LearnerPicker />}>
      <div className={styles.ways}>
        <Card
          title={t('lesson.name')}
          className={styles.card}
          actions={finished && <Badge tone="success">{t('lesson.finished')}</Badge>}
        >
          <p>{t('lesson.summary')}</p>
          <Row>
            <ButtonLink variant={finished ? 'secondary' : 'primary'} icon={GraduationCap} href="/learn/lesson">
              {t('lesson.start')}
            </ButtonLink>
          </Row>
        </Card>
        <Card title={t('free.name')} className={styles.card}>
          <p>{t('free.summary')}</p>
          <Row>
            <ButtonLink icon={Play} href="/learn/practice">
              {t('free.start')}
            </ButtonLink>
          </Row>
        </Card>
        <Card title={t('puzzles:title')} className={styles.card}>
          <p>{t('puzzles:summary')}</p>
          <Row>
            <ButtonLink icon={Puzzle} href="/puzzles">
              {t('puzzles:open')}
            </ButtonLink>
          </Row>
        </Card>
        <Card title={t('rules.name')} className={styles.card}>
          <p>{t('rules.summary')}</p>
          <Row>
            <ButtonLink icon={BookOpen} href="/learn/rules">
              {t('rules.start')}
            </ButtonLink>
          </Row>
        </Card>
      </div>
      <h2>{t('drill.heading')}</h2>
      <div className={styles.drills}>
        {DRILLS.map((drill) => (
          <DrillCard key={drill} drill={drill} record={records[drill]} />
        ))}
      </div>
    </Page>
  );
}
