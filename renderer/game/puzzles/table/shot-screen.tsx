import { Eye, LayoutGrid, Play } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { untilPassed } from '../../../../core/game/practice/course.ts';
import { beating, showingOf } from '../../../../core/game/puzzles/challenge/beating.ts';
import type { Challenge } from '../../../../core/game/puzzles/challenge/challenge.ts';
import { readCode } from '../../../../core/game/puzzles/challenge/code.ts';
import { loadPhysics } from '../../../../core/game/table/world.ts';
import { Button } from '../../../ui/button.tsx';
import { Frame } from '../../../ui/frame.tsx';
import { Page } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { SeatLearner } from '../../learn/learner.tsx';
import { Coach, CoachButton, PassOnCoachButton } from '../../learn/table/coach.tsx';
import { PowerMark } from '../../learn/table/power-mark.tsx';
import { Summary } from '../../learn/table/summary.tsx';
import { usePractice } from '../../learn/table/use-practice.ts';
import { LiveTable } from '../../play/live/live-table.tsx';
import { PassOnButton } from '../pass-on.tsx';
import { useResultWords } from '../result-words.ts';
import { trying, watching } from './stage.ts';
import { TryMarks } from './try-marks.tsx';

/** Shows the friend's kick, and then lets the learner try to beat it as often as he likes. */
function ShotTable({ challenge }: { challenge: Challenge }): ReactNode {
  use(loadPhysics());
  const { t } = useTranslation('puzzles');
  const [showing] = useState(() => showingOf(challenge));
  const [stage, setStage] = useState(() => watching(showing));
  const { table, standing, lastKick } = usePractice(stage.course, 'club', {
    ...stage,
    ruleSet: challenge.ruleSet,
    back: '/puzzles',
  });
  const { done, task } = useResultWords(challenge.result);
  const { isWatching } = stage;
  const [watch, play] = [
    (): void => setStage(watching(showing)),
    (): void => setStage(trying(untilPassed(beating(challenge)))),
  ];
  const misses = standing.results.filter((result) => result !== 'beaten').length;
  const exits = (
    <>
      <Button icon={Eye} onPress={watch}>
        {t('result.watchAgain')}
      </Button>
      <PassOnButton own={lastKick} />
      <Button icon={LayoutGrid} onPress={table.onLeave}>
        {t('table.all')}
      </Button>
    </>
  );
  const actions = !isWatching && (
    <>
      <PassOnCoachButton own={lastKick} />
      <CoachButton onPress={watch}>{t('shot.watch')}</CoachButton>
    </>
  );
  return (
    <LiveTable {...table} exits={exits}>
      <Coach
        title={t('shot.name')}
        progress={!isWatching && <TryMarks misses={misses} isSolved={false} isLimited={false} />}
        latest={isWatching ? null : standing.latest}
        isWatching={isWatching}
        actions={actions}
      >
        <p>{isWatching ? t('shot.watching', { done }) : task}</p>
      </Coach>
      {stage.power !== undefined && <PowerMark power={stage.power} />}
      {standing.over && (
        <Summary
          title={t(isWatching ? 'shot.yourTurn' : 'shot.beaten')}
          text={<p>{isWatching ? `${done} ${task}` : t('shot.beatenText', { count: misses + 1 })}</p>}
          onStart={play}
        >
          <Button variant="primary" size="large" icon={Play} onPress={play}>
            {t(isWatching ? 'shot.start' : 'result.again')}
          </Button>
          {exits}
        </Summary>
      )}
    </LiveTable>
  );
}

export function ShotScreen({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('puzzles');
  const [reading] = useState(() => readCode(code));
  if ('challenge' in reading) {
    return (
      <SeatLearner>
        <ShotTable challenge={reading.challenge} />
      </SeatLearner>
    );
  }
  return (
    <Frame>
      <Page title={t('shot.name')} back={{ href: '/puzzles', label: t('title') }}>
        <Notice tone="warning">{t(`faults.${reading.fault}`)}</Notice>
      </Page>
    </Frame>
  );
}
