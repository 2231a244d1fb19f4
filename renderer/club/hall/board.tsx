import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardData } from '../../../core/api/hall.ts';
import { useRead } from '../../api/hooks.ts';
import { useIsOffline } from '../../api/http-transport.ts';
import { holdWakeLock } from '../../api/wake-lock.ts';
import { errorText } from '../../locales/language.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import styles from './board.module.css';
import { BoardControls } from './board-controls.tsx';
import { Masthead, Ticker } from './board-frame.tsx';
import { CompetitionNames } from './matches.tsx';
import { PageContent, usePageTitle } from './page-content.tsx';
import { type BoardPage, boardPages, isFinished, secondsOf } from './pages.ts';
import { useBestGoals } from './use-best-goals.ts';
import { useRotation } from './use-rotation.ts';

/** The timetable and the expected end move on with the time of day, even while no result comes in. */
const ESTIMATES_EVERY_MS = 60_000;

interface StageProps {
  page: BoardPage;
  isTurning: boolean;
  onGoalsFail(): void;
}

function Stage({ page, isTurning, onGoalsFail }: StageProps): ReactNode {
  const { t } = useTranslation('hall');
  const title = usePageTitle(page.content);
  return (
    <section aria-label={title} className={styles.stage}>
      <div className={styles.title}>
        {page.competition && <strong>{page.competition}</strong>}
        <h2>{title}</h2>
        {page.parts > 1 && <span>{t('board.page', { page: page.part, pages: page.parts })}</span>}
        {isTurning && <i style={{ animationDuration: `${secondsOf(page)}s` }} className={styles.timer} />}
      </div>
      <PageContent content={page.content} onGoalsFail={onGoalsFail} />
    </section>
  );
}

function PhonesInvitation({ id, isOver }: { id: number; isOver: boolean }): ReactNode {
  const { t } = useTranslation('hall');
  const serving = useRead('hall.phones', {}).data?.serving;
  if (serving?.competitionId !== id || serving.reach === 'gone') return null;
  return (
    <div className={styles.invitation}>
      <QrCode url={serving.url} />
      <strong>{t(isOver ? 'board.scanResults' : 'board.scan')}</strong>
      <span>{new URL(serving.url).host}</span>
      <small>{t('stayConnected')}</small>
    </div>
  );
}

function Broadcast({ data, isOffline }: { data: BoardData; isOffline: boolean }): ReactNode {
  const { t } = useTranslation('hall');
  const bestGoals = useBestGoals(data.id, isOffline);
  const pages = boardPages(data, bestGoals.goals);
  const rotation = useRotation(pages, data.announcement);
  const { page, isHeld } = rotation;
  const { name } = data;
  useEffect(() => {
    document.title = name;
  }, [name]);
  return (
    <CompetitionNames value={data.competitions.length > 1 ? data.competitions : []}>
      <Masthead data={data} />
      <main className={styles.main}>
        {page ? (
          <Stage key={page.key} page={page} isTurning={!isHeld && pages.length > 1} onGoalsFail={bestGoals.giveUp} />
        ) : (
          <p className={styles.message}>{t('board.empty')}</p>
        )}
        <PhonesInvitation id={data.id} isOver={isFinished(data)} />
        <BoardControls rotation={rotation} bestGoals={bestGoals} />
      </main>
      <Ticker recent={data.matchDay.recent} announcement={data.announcement} isOffline={isOffline} />
    </CompetitionNames>
  );
}

/** What the hall sees of a competition, or of its whole event. */
export function Board({ competitionId: id }: { competitionId: number }): ReactNode {
  useEffect(holdWakeLock, []);
  const isOffline = useIsOffline();
  const { data, error } = useRead('hall.board', { id }, { everyMs: ESTIMATES_EVERY_MS });
  // After an error the board keeps showing the last data, unless the competition has been deleted.
  const isGone = error !== null && 'code' in error && error.code === 'unknown-competition';
  return (
    <div data-theme="dark" className={styles.board}>
      {data && !isGone ? (
        <Broadcast data={data} isOffline={isOffline || error !== null} />
      ) : (
        <main className={styles.message}>{error && errorText(error)}</main>
      )}
    </div>
  );
}
