import { ArrowRight, Eye, LayoutGrid, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PuzzleRecord, PuzzleStanding } from '../../../../core/game/puzzles/tries.ts';
import { ask } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { Coach, CoachButton, PassOnCoachButton } from '../../learn/table/coach.tsx';
import { PowerMark } from '../../learn/table/power-mark.tsx';
import { Summary } from '../../learn/table/summary.tsx';
import { LiveTable } from '../../play/live/live-table.tsx';
import { DailyLine } from '../daily-line.tsx';
import { PassOnButton } from '../pass-on.tsx';
import { TryMarks } from './try-marks.tsx';
import { type PuzzlePlay, usePuzzle } from './use-puzzle.ts';

interface Props {
  /** The day whose puzzle it is, or null for the rating. */
  day: string | null;
  record: PuzzleRecord;
}

/** Shows the solution. While the puzzle is open, it asks first. */
function useSolution(play: PuzzlePlay, day: string | null): () => Promise<void> {
  const { t } = useTranslation('puzzles');
  const question = { title: t('giveUp.title'), text: t(day ? 'giveUp.daily' : 'giveUp.rated'), yes: t('giveUp.yes') };
  return async () => {
    if (play.standing.end !== null || (await ask(question))) play.watchSolution();
  };
}

function Instructions({ play, day }: Pick<Props, 'day'> & { play: PuzzlePlay }): ReactNode {
  const { t } = useTranslation('puzzles');
  const showSolution = useSolution(play, day);
  const { puzzle, practice, stage, standing, counts, isHinted } = play;
  const { latest } = practice.standing;
  const isSecondKick = latest === 'kept';
  const task = isSecondKick ? t('table.second') : t(isHinted ? 'table.hinted' : `tasks.${puzzle.task}.task`);
  const kind = day ? t('daily.name') : t('rated.name');
  const actions = (
    <>
      <PassOnCoachButton own={stage.isWatching ? null : practice.lastKick} />
      {!stage.isWatching && <CoachButton onPress={showSolution}>{t('table.solution')}</CoachButton>}
      <CoachButton onPress={practice.table.onLeave}>{t('table.all')}</CoachButton>
    </>
  );
  return (
    <Coach
      title={t(`tasks.${puzzle.task}.name`)}
      progress={counts && <TryMarks misses={standing.misses} isSolved={standing.end === 'solved'} isLimited={!day} />}
      latest={isSecondKick ? null : latest}
      isWatching={stage.isWatching}
      actions={actions}
    >
      <p>{stage.isWatching ? t('table.watching') : task}</p>
      <Soft>{`${counts ? kind : t('table.uncounted')} · ${t('difficulty', { rating: puzzle.rating })}`}</Soft>
    </Coach>
  );
}

function Result({ play, day, record }: Props & { play: PuzzlePlay }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { puzzle, practice, stage, standing, counts } = play;
  const next = (): void => (day ? navigate('/puzzles/next') : play.open(record.next));
  const change = `${record.change < 0 ? '−' : '+'}${Math.abs(record.change)}`;
  const text = day ? (
    <DailyLine day={day} task={puzzle.task} record={record} />
  ) : (
    <p>{t('result.rating', { rating: record.rating, change })}</p>
  );
  const title = stage.isWatching ? 'shown' : counts ? (standing.end ?? 'failed') : 'practised';
  return (
    <Summary title={t(`result.${title}`)} text={text} onStart={next}>
      <Button variant="primary" size="large" icon={ArrowRight} onPress={next}>
        {t(day ? 'result.more' : 'rated.next')}
      </Button>
      <Button icon={Eye} onPress={play.watchSolution}>
        {t(stage.isWatching ? 'result.watchAgain' : 'result.solution')}
      </Button>
      <Button icon={RotateCcw} onPress={play.practise}>
        {t(stage.isWatching ? 'result.copyIt' : 'result.again')}
      </Button>
      <PassOnButton own={practice.lastKick} />
      <Button icon={LayoutGrid} onPress={practice.table.onLeave}>
        {t('table.all')}
      </Button>
    </Summary>
  );
}

export function PuzzleTable({ first, ...props }: Props & { first: PuzzleStanding }): ReactNode {
  const { t } = useTranslation('puzzles');
  const play = usePuzzle(first, props.day);
  const { practice, stage } = play;
  const showSolution = useSolution(play, props.day);
  const exits = (
    <>
      <Button icon={Eye} onPress={showSolution}>
        {t('result.solution')}
      </Button>
      <PassOnButton own={practice.lastKick} />
      <Button icon={LayoutGrid} onPress={practice.table.onLeave}>
        {t('table.all')}
      </Button>
    </>
  );
  return (
    <LiveTable {...practice.table} exits={exits}>
      <Instructions play={play} day={props.day} />
      {stage.power !== undefined && <PowerMark key={practice.standing.results.length} power={stage.power} />}
      {practice.standing.over && <Result play={play} {...props} />}
    </LiveTable>
  );
}
