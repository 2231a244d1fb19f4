import { ArrowBigLeft, ArrowBigRight, Check, Pause, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sideName } from '../../../../core/api/matches.ts';
import { clockText } from '../../../../core/notation.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import { classes } from '../../../ui/classes.ts';
import { useHandicapText } from '../../report/handicap-text.ts';
import { useHud, useLive } from '../live/live-state.ts';
import { BallChip } from './ball-chip.tsx';
import { kitColours } from './kit-colours.ts';
import styles from './scoreboard.module.css';

const FIRST_PENALTIES = 5;
const LAST_SECONDS = 10;
/** A longer name is set smaller, on two lines. */
const LARGE_LETTERS = 14;

/** The latest five, with empty places for those still to be taken. */
function Penalties({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const taken = useHud(({ view }) => view.shootOut[side]);
  const first = Math.max(0, taken.length - FIRST_PENALTIES);
  const label = t('hud.penalties', { scored: taken.filter(Boolean).length, taken: taken.length });
  return (
    <div role="img" aria-label={label} className={styles.penalties}>
      {Array.from({ length: FIRST_PENALTIES }, (_, index) => first + index).map((kick) => (
        <span key={kick} data-scored={taken[kick]}>
          {kick < taken.length && (taken[kick] ? <Check strokeWidth={4} /> : <X strokeWidth={4} />)}
        </span>
      ))}
    </div>
  );
}

function Team({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation('play');
  const contestant = useLive().seats[side];
  const name = sideName(contestant);
  const { colour, end, shootOut } = useHud(({ view }) => ({
    colour: view.colours[side],
    end: view.ends[side],
    shootOut: view.period === 'shoot-out',
  }));
  const handicap = useHandicapText(useLive().live.settings.handicaps[side]);
  const Arrow = end < 0 ? ArrowBigRight : ArrowBigLeft;
  return (
    <div className={classes(styles.team, styles[side])} style={kitColours(contestant.kit)}>
      <Arrow role="img" aria-label={t(end < 0 ? 'hud.playsRight' : 'hud.playsLeft')} fill="currentColor" />
      <span className={styles.who}>
        <span className={classes(styles.name, name.length > LARGE_LETTERS && styles.long)}>{name}</span>
        {handicap && <span className={styles.handicap}>{handicap}</span>}
      </span>
      <BallChip colour={colour} />
      {shootOut && <Penalties side={side} />}
    </div>
  );
}

function Clock(): ReactNode {
  const { t } = useTranslation('play');
  const { period, left, penalties, stands } = useHud(({ view }) => ({
    period: view.period,
    stands: view.clockStands,
    left: Math.max(0, Math.ceil(view.periodSeconds - view.clock)),
    penalties: `${view.shootOut.home.filter(Boolean).length}:${view.shootOut.away.filter(Boolean).length}`,
  }));
  const shootOut = period === 'shoot-out';
  const { overtime, toFirstGoal } = useLive().live.settings;
  const isGolden = toFirstGoal || (overtime === 'golden-goal' && period.startsWith('extra'));
  return (
    <div className={styles.clock} data-stands={stands && !shootOut}>
      <span className={styles.period}>{t(isGolden ? 'calls.golden-goal' : `periods.${period}`)}</span>
      <span role="timer" aria-label={t('hud.clock')} data-urgent={!shootOut && left <= LAST_SECONDS}>
        {shootOut ? penalties : clockText(left)}
      </span>
      {stands && !shootOut && <Pause role="img" aria-label={t('hud.clockStands')} fill="currentColor" />}
    </div>
  );
}

export function Scoreboard(): ReactNode {
  const { t } = useTranslation('play');
  const { home, away } = useHud(({ view }) => view.score);
  return (
    <header className={styles.top}>
      <Clock />
      <div className={styles.board}>
        <Team side="home" />
        <output aria-label={t('hud.score')} className={styles.score}>
          {home}:{away}
        </output>
        <Team side="away" />
      </div>
    </header>
  );
}
