import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LEVELS, type Level } from '../../../../core/vocabulary.ts';
import { Portrait } from '../../../ui/portrait/portrait.tsx';
import { Select } from '../../../ui/select.tsx';
import { OpponentIntro } from '../computer/opponent-intro.tsx';
import { useSuggestedOpponent } from '../computer/strength.ts';
import styles from './setup.module.css';

interface Props {
  level: Level;
  /** The computer's opponent: a club player's id, or null for a guest. */
  against: number | null;
  onChange(level: Level): void;
}

/** Shows the level suggested for the person on the other side, until one is picked by hand. */
export function OpponentPicker({ level, against, onChange }: Props): ReactNode {
  const { t } = useTranslation(['menus', 'common']);
  const suggested = useSuggestedOpponent()(against);
  const [isPicked, setPicked] = useState(false);
  const follow = useEffectEvent((next: Level) => isPicked || onChange(next));
  useEffect(() => void follow(suggested), [suggested]);
  const options = LEVELS.map((value, at) => {
    const name = `${at + 1} · ${t(`common:levels.${value}`)}`;
    const label = value === suggested ? t('setup.suggested', { name }) : name;
    return { value, label, picture: <Portrait level={value} /> };
  });
  return (
    <OpponentIntro level={level} className={styles.whole}>
      <Select
        label={t('setup.level')}
        hint={t(`common:levelStyles.${level}`)}
        options={options}
        value={level}
        onChange={(next) => {
          setPicked(true);
          onChange(next);
        }}
      />
    </OpponentIntro>
  );
}
