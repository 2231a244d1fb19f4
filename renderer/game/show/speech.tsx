import { Binoculars } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CHARACTERS } from '../../../core/characters.ts';
import type { Level } from '../../../core/vocabulary.ts';
import { classes } from '../../ui/classes.ts';
import styles from './speech.module.css';

interface Props {
  level: Level;
  when: 'before' | 'won' | 'drawn' | 'lost';
  /** Where the speaker's portrait is. */
  points?: 'left' | 'down';
  className?: string;
}

/** What a computer opponent says, in a bubble. */
export function Speech({ level, when, points = 'left', className }: Props): ReactNode {
  const { t } = useTranslation('opponents');
  return (
    <blockquote data-points={points} className={classes(styles.bubble, className)}>
      {t('says', { line: t(`${level}.${when}`) })}
    </blockquote>
  );
}

/** An opponent's weakness, or how to learn it. */
export function Scouting({ level, isKnown }: { level: Level; isKnown: boolean }): ReactNode {
  const { t } = useTranslation('opponents');
  return (
    <p data-known={isKnown} className={styles.scouting}>
      <Binoculars aria-hidden />
      <span>
        <strong>{t('scouting')}:</strong>{' '}
        {isKnown ? t(`${level}.weakness`) : t('unscouted', { name: CHARACTERS[level].name })}
      </span>
    </p>
  );
}
