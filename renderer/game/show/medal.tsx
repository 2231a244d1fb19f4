import {
  Crown,
  Flag,
  Footprints,
  Hand,
  type LucideIcon,
  Rainbow,
  Rocket,
  ShieldCheck,
  Star,
  Tornado,
  TrendingUp,
  Trophy,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Medal, PRIZES, STEADY_KICKS } from '../../../core/medals.ts';
import { Shirt } from '../../ui/kit.tsx';
import { BallPicture } from '../scene/ball-picture.tsx';
import styles from './medal.module.css';

const EMBLEMS: Readonly<Record<Medal, LucideIcon>> = {
  win: Star,
  lob: Rainbow,
  'clean-sheet': ShieldCheck,
  'great-save': Hand,
  curler: Tornado,
  'long-range': Rocket,
  'steady-foot': Footprints,
  comeback: Undo2,
  corner: Flag,
  promotion: TrendingUp,
  cup: Trophy,
  title: Crown,
};

function Prize({ medal }: { medal: Medal }): ReactNode {
  const { t } = useTranslation(['career', 'common', 'scene']);
  const prize = PRIZES[medal];
  return (
    <span className={styles.prize}>
      {'kit' in prize ? <Shirt kit={prize.kit} /> : <BallPicture pair={prize.ball} />}
      {'kit' in prize
        ? t('locker.kit', { name: t(`common:kits.${prize.kit}`) })
        : t('locker.ball', { name: t(`scene:ball.${prize.ball}.name`) })}
    </span>
  );
}

interface Props {
  medal: Medal;
  /** When it was earned, in words. Null while it is still a goal. */
  earned: string | null;
}

/** One item of a `MedalList`. */
export function MedalItem({ medal, earned }: Props): ReactNode {
  const { t } = useTranslation('career');
  const Emblem = EMBLEMS[medal];
  return (
    <li data-earned={earned !== null} className={styles.medal}>
      <span className={styles.disc}>
        <Emblem aria-hidden />
      </span>
      <span className={styles.words}>
        <span>
          <strong>{t(`medals.${medal}.name`)}</strong> <small>{earned ?? t('medals.locked')}</small>
        </span>
        <span>{t(`medals.${medal}.task`, { kicks: STEADY_KICKS })}</span>
        <Prize medal={medal} />
      </span>
    </li>
  );
}

export function MedalList({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('career');
  return (
    <ul aria-label={t('tabs.medals')} className={styles.list}>
      {children}
    </ul>
  );
}
