import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { foulsOf } from '../../../core/api/matches.ts';
import { readKicks } from '../../../core/game/match/kick-log.ts';
import { isShot, type KickOutcome, SHOT_OUTCOMES } from '../../../core/game/match/kick-outcome.ts';
import type { MatchReport } from '../../../core/game/match/report.ts';
import { PITCH } from '../../../core/game/table/dimensions.ts';
import { goalsOnTop, SHAPES } from '../coach/shot-shapes.ts';
import { Pitch, spot } from '../learn/rules/pitch.tsx';
import { kitColours } from '../play/hud/kit-colours.ts';
import { ComparisonTable } from '../report/comparison.tsx';
import type { Teams } from '../report/teams.ts';
import styles from './interval-card.module.css';

interface MatchSoFar {
  teams: Teams;
  report: MatchReport;
}

/** In its kit's colour, with a rim that shows on any green. */
function Mark({ outcome }: { outcome: KickOutcome }): ReactNode {
  return (
    <g data-outcome={outcome} className={styles.mark}>
      <path d={SHAPES[outcome]} />
      <path d={SHAPES[outcome]} />
    </g>
  );
}

/** Home shoots to the right, as it stands on the left of the scoreboard. */
function ShotMap({ teams, report }: MatchSoFar): ReactNode {
  const { t } = useTranslation(['show', 'coach']);
  const shots = goalsOnTop(readKicks(report.kicks).filter(isShot));
  return (
    <figure className={styles.map}>
      <Pitch centre={spot(0, 0)} width={PITCH.length + 14} label={t('shotMap')}>
        {shots.map(({ side, outcome, ball, to }, index) => (
          <g key={index} transform={side === 'home' ? undefined : 'rotate(180)'} style={kitColours(teams[side].kit)}>
            <line
              x1={ball.position.x}
              y1={ball.position.z}
              x2={to.x}
              y2={to.z}
              data-outcome={outcome}
              className={styles.way}
            />
            <g
              transform={`translate(${ball.position.x} ${ball.position.z}) scale(2) rotate(${side === 'home' ? 0 : 180})`}
            >
              <Mark outcome={outcome} />
            </g>
          </g>
        ))}
      </Pitch>
      <figcaption>
        {SHOT_OUTCOMES.map((outcome) => (
          <span key={outcome}>
            <svg viewBox="-1.3 -1.3 2.6 2.6" aria-hidden>
              <Mark outcome={outcome} />
            </svg>
            {t(`coach:outcomes.${outcome}`)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** The figures and the shots so far, at half-time and before extra time. */
export function IntervalCard({ title, reason, ...match }: MatchSoFar & { title: string; reason: string }): ReactNode {
  return (
    <section aria-label={title} className={styles.card}>
      <h2>{title}</h2>
      <ComparisonTable isBrief teams={match.teams} figures={match.report} fouls={foulsOf(match.report)} />
      <ShotMap {...match} />
      <p role="status">{reason}</p>
    </section>
  );
}
