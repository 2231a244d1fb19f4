import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import { CHARACTERS } from '../../../core/characters.ts';
import { LEVELS, type Level } from '../../../core/vocabulary.ts';
import { Scouting } from '../../game/show/speech.tsx';
import { Swatches } from '../../ui/choice.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import { Portrait } from '../../ui/portrait/portrait.tsx';
import styles from './career.module.css';

/** All twelve, and what is known of the chosen one. The faces come last, so that a gamepad scrolls the rest into sight. */
export function Opponents({ career: { opponents } }: { career: CareerView }): ReactNode {
  const { t } = useTranslation(['career', 'common', 'opponents']);
  const [level, choose] = useState<Level>(LEVELS[0]);
  const chosen = opponents.find((one) => one.level === level);
  if (!chosen) return null;
  const options = opponents.map(({ level: value, metIn }) => ({
    value,
    label: CHARACTERS[value].name,
    picture: <Portrait level={value} className={metIn === null ? styles.unmet : undefined} />,
  }));
  const about = [t('common:computer'), t('division', { number: chosen.division }), t(`opponents:${level}.table`)];
  return (
    <Card>
      <div className={styles.profile}>
        <Portrait level={level} />
        <div>
          <h2>{CHARACTERS[level].name}</h2>
          <Soft>{about.join(' · ')}</Soft>
          <p>{t(`common:levelStyles.${level}`)}</p>
          <Scouting level={level} isKnown={chosen.metIn !== null} />
        </div>
      </div>
      <div className={styles.gallery}>
        <Swatches hideLabel label={t('tabs.opponents')} options={options} value={level} onChange={choose} />
      </div>
    </Card>
  );
}
