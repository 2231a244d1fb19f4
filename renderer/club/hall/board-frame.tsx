import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import logo from '../../../assets/logo.svg';
import type { BoardData } from '../../../core/api/hall.ts';
import type { HallClock } from '../../../core/club/competitions/hall-clock.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { clubDay, clubTime, useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { classes } from '../../ui/classes.ts';
import { countdownText, useClockReading } from '../competitions/match-day/clock-reading.ts';
import styles from './board.module.css';
import { FittedName } from './fitted-name.tsx';
import { isOnLaterDay } from './later-day.ts';
import { isFinished } from './pages.ts';

const LAST_SECONDS_MS = 30_000;
const RESULTS_IN_TICKER = 3;
const TIME_OF_DAY_EVERY_MS = 5_000;

function Clock({ clock }: { clock: HallClock }): ReactNode {
  const { t } = useTranslation('hall');
  const { phase, running, remainingMs } = useClockReading(clock);
  const isPaused = !running && (phase === 'first-half' || phase === 'second-half');
  const tone = remainingMs <= LAST_SECONDS_MS ? styles.ending : running && styles.running;
  return (
    <div role="timer" aria-label={t('clock.label')} className={classes(styles.clock, tone)}>
      <span>{t(`clock.${isPaused ? 'paused' : phase}`)}</span>
      <b>{countdownText(remainingMs)}</b>
    </div>
  );
}

export function Masthead({ data }: { data: BoardData }): ReactNode {
  const { t } = useTranslation('hall');
  const [say, format] = [useSay(), useFormat()];
  const { name, progress, isOpenEnded } = data;
  const { finishAt, dayEndsAt, resumes, clock, tables } = data.matchDay;
  const finish = (at: number): string =>
    t(isOnLaterDay(at) ? 'board.finishOn' : 'board.finish', {
      day: format.dayAndMonth(clubDay(at)),
      time: format.time(at),
    });
  const facts = [
    say(progress),
    resumes && t('board.resumes', { when: format.appointment({ ...resumes, venue: null }) }),
    !resumes && dayEndsAt && t('board.finishToday', { time: format.time(dayEndsAt) }),
    !resumes && !dayEndsAt && !isOpenEnded && finishAt && finish(finishAt),
  ];
  return (
    <header className={styles.masthead}>
      <img src={logo} alt="" />
      <div className={styles.event}>
        <h1>
          <FittedName name={name} />
        </h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {tables.length > 0 && !isFinished(data) && <Clock clock={clock} />}
    </header>
  );
}

function TimeOfDay(): ReactNode {
  const [now, setNow] = useState(clubTime);
  useEffect(() => {
    const timer = setInterval(() => setNow(clubTime()), TIME_OF_DAY_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return <time>{useFormat().time(now)}</time>;
}

interface TickerProps {
  recent: readonly FixtureView[];
  announcement: string | undefined;
  isOffline: boolean;
}

/** A new result shows here at once, whichever page is up. An announcement takes the results' place. */
export function Ticker({ recent, announcement, isOffline }: TickerProps): ReactNode {
  const { t } = useTranslation('hall');
  const say = useSay();
  return (
    <footer className={classes(styles.ticker, announcement && styles.announcing)}>
      {isOffline && <strong role="alert">{t('board.offline')}</strong>}
      {announcement ? (
        <FittedName name={announcement} />
      ) : (
        <ul aria-label={t('board.results')}>
          {recent.slice(0, RESULTS_IN_TICKER).map(({ id, home, away, scoreText }) => (
            <li key={id}>
              <span>{say(home.label)}</span> <b>{say(scoreText)}</b> <span>{say(away.label)}</span>
            </li>
          ))}
        </ul>
      )}
      <TimeOfDay />
    </footer>
  );
}
