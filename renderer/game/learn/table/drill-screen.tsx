import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Course, drillCourse, scoreOf } from '../../../../core/game/practice/course.ts';
import { type AttemptOutcome, RESULTS } from '../../../../core/game/practice/exercise.ts';
import { DRILL_ATTEMPTS, type Drill, type DrillRecords, REMEMBERED } from '../../../../core/game/practice/record.ts';
import { call } from '../../../api/client.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { LiveTable } from '../../play/live/live-table.tsx';
import { PassOnButton } from '../../puzzles/pass-on.tsx';
import { useLearner } from '../learner.tsx';
import { ScoreHistory } from '../score-history.tsx';
import { Coach, CoachButton, type Mark, Marks, PassOnCoachButton } from './coach.tsx';
import { remarkOn } from './remark.ts';
import { Summary } from './summary.tsx';
import { type PracticeOccasion, usePractice } from './use-practice.ts';

function Attempts({ results }: { results: readonly AttemptOutcome[] }): ReactNode {
  const { t } = useTranslation('learn');
  const markOf = (index: number): Mark => {
    const result = results[index];
    if (result) return RESULTS[result] ? 'good' : 'bad';
    return index === results.length ? 'now' : 'open';
  };
  return (
    <Marks
      label={t('drill.soFar', { score: scoreOf(results), of: results.length })}
      marks={Array.from({ length: DRILL_ATTEMPTS }, (_, index) => markOf(index))}
    />
  );
}

/** Stores the score when it is first shown, and says how it compares with the earlier ones. */
function Progress({ drill, score, records }: { drill: Drill; score: number; records: DrillRecords }): ReactNode {
  const { t } = useTranslation('learn');
  const playerId = useLearner()?.id ?? null;
  const [{ best, latest }] = useState(records[drill] ?? { best: undefined, latest: [] });
  const isStored = useRef(false);
  useEffect(() => {
    if (!isStored.current) call('practice.score', { playerId, drill, score }).catch(toastError);
    isStored.current = true;
  }, [playerId, drill, score]);
  return (
    <>
      <p>{t(`drill.${remarkOn(score, best)}`, { score: best ?? 0, of: DRILL_ATTEMPTS })}</p>
      {latest.length > 0 && <ScoreHistory scores={[...latest, score].slice(-REMEMBERED.scores)} />}
    </>
  );
}

interface Props {
  title: string;
  task: string;
  course: Course;
  /** The drill whose history gets the score. A weakness's drill has none. */
  drill?: Drill;
  occasion?: PracticeOccasion;
}

/** Played without the beginner's preview, so that a score is the player's own. */
export function DrillTable({ title, task, course, drill, occasion }: Props): ReactNode {
  const { t } = useTranslation('learn');
  const { table, standing, lastKick, begin } = usePractice(course, 'club', occasion);
  const { data: records = {} } = useRead('practice.drills', { playerId: useLearner()?.id ?? null });
  const { results, latest, over } = standing;
  const score = scoreOf(results);
  const again = (): void => begin(course);
  const text = (
    <>
      <Attempts results={results} />
      {drill && <Progress drill={drill} score={score} records={records} />}
    </>
  );
  const exits = (
    <>
      <PassOnButton own={lastKick} />
      <Button onPress={table.onLeave}>{t('table.leave')}</Button>
    </>
  );
  const actions = (
    <>
      <PassOnCoachButton own={lastKick} />
      <CoachButton onPress={again}>{t('drill.restart')}</CoachButton>
    </>
  );
  return (
    <LiveTable {...table} exits={exits}>
      <Coach title={title} progress={<Attempts results={results} />} latest={latest} actions={actions}>
        <p>{task}</p>
      </Coach>
      {over && (
        <Summary title={t('drill.score', { score, of: DRILL_ATTEMPTS })} text={text} onStart={again}>
          <Button variant="primary" size="large" icon={RotateCcw} onPress={again}>
            {t('drill.again')}
          </Button>
          {exits}
        </Summary>
      )}
    </LiveTable>
  );
}

export function DrillScreen({ drill }: { drill: Drill }): ReactNode {
  const { t } = useTranslation('learn');
  const [title, task] = [t(`drills.${drill}.name`), t(`drills.${drill}.task`)];
  return <DrillTable title={title} task={task} course={drillCourse(drill)} drill={drill} />;
}
