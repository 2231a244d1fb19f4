import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CHARACTERS } from '../../../../core/characters.ts';
import type { Level } from '../../../../core/vocabulary.ts';
import { classes } from '../../../ui/classes.ts';
import { Portrait } from '../../../ui/portrait/portrait.tsx';
import styles from './opponent-intro.module.css';

interface Props {
  level: Level;
  className?: string;
  /** Stands beside the portrait, in place of name and style. */
  children?: ReactNode;
}

/** A computer opponent on the set-up screen. */
export function OpponentIntro({ level, className, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={classes(styles.intro, className)}>
      <Portrait level={level} />
      {children ?? (
        <p>
          <strong>{`${CHARACTERS[level].name} · ${t('computer')}`}</strong>
          <br />
          {t(`levelStyles.${level}`)}
        </p>
      )}
    </div>
  );
}
