import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoggedKick } from '../../../core/game/match/kick-log.ts';
import { isShot, type KickOutcome, SHOT_OUTCOMES } from '../../../core/game/match/kick-outcome.ts';
import { GOAL, HALF_LENGTH, PITCH } from '../../../core/game/table/dimensions.ts';
import { otherSide, type Side } from '../../../core/vocabulary.ts';
import { Soft } from '../../ui/layout.tsx';
import { Pitch, spot } from '../learn/rules/pitch.tsx';
import styles from './coach.module.css';
import { type ReviewedMatch, tryAgain } from './coach-store.ts';
import { useKickTitle } from './kick-words.ts';
import { goalsOnTop, SHAPES } from './shot-shapes.ts';

/** The part of the goal line's plane that is shown, and how near to it a save must have been, in centimetres. */
const MOUTH = { width: 26, height: 10.4, depth: 8 } as const;

interface Props {
  match: ReviewedMatch;
  shots: readonly LoggedKick[];
}

interface MarksProps extends Props {
  size: number;
  place(kick: LoggedKick): readonly [number, number];
}

/** A click on a mark is a short cut for the mouse; the list of kicks offers the same to the keyboard. */
function Marks({ match, shots, size, place }: MarksProps): ReactNode {
  const titleOf = useKickTitle();
  return goalsOnTop(shots).map((kick, index) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: see above
    <path
      key={index}
      d={SHAPES[kick.outcome]}
      transform={`translate(${place(kick).join(' ')}) scale(${size})`}
      data-outcome={kick.outcome}
      className={styles.mark}
      onClick={() => tryAgain(match, 'played', [kick])}
    >
      <title>{titleOf(kick)}</title>
    </path>
  ));
}

function useSummary(title: string, shots: readonly LoggedKick[]): string {
  const { t } = useTranslation('coach');
  return t('maps.summary', {
    title,
    shots: shots.length,
    goals: shots.filter(({ outcome }) => outcome === 'goal').length,
  });
}

/** As the shooter sees it. */
function Mouth({ title, match, shots }: Props & { title: string }): ReactNode {
  const { width, height, depth } = MOUTH;
  // A miss that came back off a post lies in front of the goal, and would look as if it were in it.
  const arrived = shots.filter(
    ({ to, outcome }) =>
      to.x > HALF_LENGTH - (outcome === 'saved' ? depth : 0) && Math.abs(to.z) < width / 2 && to.y < height,
  );
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg
        role="img"
        aria-label={useSummary(title, shots)}
        viewBox={`${-width / 2} ${-height} ${width} ${height + 1}`}
        className={styles.mouth}
      >
        <rect x={-width / 2} width={width} height={1} />
        <path d={`M${-GOAL.width / 2} 0V${-GOAL.height}h${GOAL.width}V0`} className={styles.frame} />
        <Marks match={match} shots={arrived} size={0.55} place={({ to }) => [to.z, -to.y]} />
      </svg>
    </figure>
  );
}

/** The key to the maps' colours and shapes, with the number of each side's shots. */
function Key({ match: { teams, score, side: own }, shots }: Props): ReactNode {
  const { t } = useTranslation(['coach', 'report']);
  const count = (side: Side, outcome?: KickOutcome): number =>
    shots.filter((kick) => kick.side === side && kick.outcome === (outcome ?? kick.outcome)).length;
  const sides = [own, otherSide(own)];
  const otherGoals = sides.flatMap((side) => {
    const goals = score.goals[side] - count(side, 'goal');
    return goals > 0 ? [t('maps.otherGoals', { name: teams[side].name, count: goals })] : [];
  });
  return (
    <div className={styles.key}>
      <table aria-label={t('maps.key')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('report:shots')}</th>
            {SHOT_OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col">
                {t(`outcomes.${outcome}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sides.map((side) => (
            <tr key={side} className={side === own ? undefined : styles.against}>
              <th scope="row">{teams[side].name}</th>
              <td>{count(side)}</td>
              {SHOT_OUTCOMES.map((outcome) => (
                <td key={outcome}>
                  <svg viewBox="-1.5 -1.5 3 3" aria-hidden>
                    <path d={SHAPES[outcome]} data-outcome={outcome} className={styles.mark} />
                  </svg>
                  {count(side, outcome)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Soft>{[t('maps.note'), ...otherGoals].join(' ')}</Soft>
    </div>
  );
}

export function ShotMaps({ match, kicks }: { match: ReviewedMatch; kicks: readonly LoggedKick[] }): ReactNode {
  const { t } = useTranslation('coach');
  const shots = kicks.filter(isShot);
  const isOwn = ({ side }: LoggedKick): boolean => side === match.side;
  const place = (kick: LoggedKick): [number, number] => {
    const { x, z } = kick.ball.position;
    return isOwn(kick) ? [x, z] : [-x, -z];
  };
  const against = shots.filter((kick) => !isOwn(kick));
  return (
    <div className={styles.maps}>
      <figure>
        <figcaption>{t('maps.pitch')}</figcaption>
        <Pitch centre={spot(0, 0)} width={PITCH.length + 12} label={useSummary(t('maps.pitch'), shots)}>
          <g className={styles.against}>
            <Marks match={match} shots={against} size={1.5} place={place} />
          </g>
          <Marks match={match} shots={shots.filter(isOwn)} size={1.5} place={place} />
        </Pitch>
      </figure>
      <div className={styles.mouths}>
        <Mouth title={t('maps.for')} match={match} shots={shots.filter(isOwn)} />
        <div className={styles.against}>
          <Mouth title={t('maps.against')} match={match} shots={against} />
        </div>
      </div>
      <Key match={match} shots={shots} />
    </div>
  );
}
