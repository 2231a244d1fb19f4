import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drillCourse, scoreOf } from '../../../core/practice/course.ts';
import { type AttemptOutcome, RESULTS } from '../../../core/practice/exercise.ts';
import { DRILL_ATTEMPTS, type Drill } from '../../../core/practice/record.ts';
import { useSettings } from '../../api/settings.ts';
import { LiveTable } from '../../play/live/live-table.tsx';
import { Button } from '../../ui/button.tsx';
import { Coach, CoachButton, type Mark, Marks } from './coach.tsx';
import { remarkOn } from './remark.ts';
import { Summary } from './summary.tsx';
import { leave, usePractice } from './use-practice.ts';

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

interface ScoreProps {
  drill: Drill;
  results: readonly AttemptOutcome[];
  onAgain(): void;
}

function Score({ drill, results, onAgain }: ScoreProps): ReactNode {
  const { t } = useTranslation('learn');
  const [{ best }, change] = useSettings('learn');
  const [before] = useState(best[drill]);
  const score = scoreOf(results);
  const isBest = before === undefined || score > before;
  const remember = useEffectEvent(() => isBest && change({ best: { ...best, [drill]: score } }));
  useEffect(() => void remember(), []);
  const text = (
    <>
      <Attempts results={results} />
      <p>{t(`drill.${remarkOn(score, before)}`, { score: before ?? 0, of: DRILL_ATTEMPTS })}</p>
    </>
  );
  return (
    <Summary title={t('drill.score', { score, of: DRILL_ATTEMPTS })} text={text}>
      <Button autoFocus variant="primary" size="large" icon={RotateCcw} onPress={onAgain}>
        {t('drill.again')}
      </Button>
      <Button onPress={leave}>{t('table.leave')}</Button>
    </Summary>
  );
}

/** Played without the beginner's preview, so that a score is the player's own. */
export function DrillScreen({ drill }: { drill: Drill }): ReactNode {
  const { t } = useTranslation('learn');
  const { table, standing, begin } = usePractice(drillCourse(drill), 'club');
  const { results, latest, over } = standing;
  const again = (): void => begin(drillCourse(drill));
  return (
    <LiveTable {...table}>
      <Coach
        title={t(`drills.${drill}.name`)}
        progress={<Attempts results={results} />}
        latest={latest}
        actions={<CoachButton onPress={again}>{t('drill.restart')}</CoachButton>}
      >
        <p>{t(`drills.${drill}.task`)}</p>
      </Coach>
      {over && <Score drill={drill} results={results} onAgain={again} />}
    </LiveTable>
  );
}
