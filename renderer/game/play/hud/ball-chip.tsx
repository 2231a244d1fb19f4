import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Colour } from '../../../../core/game/table/ball.ts';
import { useSettings } from '../../../api/settings.ts';
import { BALL_PAINTS } from '../../scene/ball-paints.ts';
import styles from './scoreboard.module.css';

export function useColourName(): (colour: Colour) => string {
  const { t } = useTranslation('scene');
  const [{ ballColours }] = useSettings('scene');
  return (colour) => t(`ball.${ballColours}.${colour}`);
}

/** The ball from above, with one colour up. */
export function BallChip({ colour }: { colour: Colour }): ReactNode {
  const [{ ballColours }] = useSettings('scene');
  const nameOf = useColourName();
  return (
    <svg role="img" aria-label={nameOf(colour)} viewBox="-11 -11 22 22" className={styles.ball}>
      <path d="M0-10 8.7-5V5L0 10-8.7 5V-5z" fill={BALL_PAINTS[ballColours][colour]} />
      <path d="M0-5.8 5 2.9H-5zM-8.7-5 0-5.8 8.7-5 5 2.9 0 10-5 2.9z" fill="none" stroke="#8888" strokeWidth="0.5" />
    </svg>
  );
}
