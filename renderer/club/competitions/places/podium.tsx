import { Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { PlaceView } from '../../../../core/club/competitions/views/types.ts';
import { KIT_NAMES, KITS } from '../../../../core/kit.ts';
import { useTexts } from '../texts.ts';
import styles from './places.module.css';

const STEPS = [1, 2, 3];
const MOST_NAMES_ON_A_STEP = 3;
const LETTERS_A_LINE = 14;
const SCRAPS = 36;

/** Places one scrap of confetti. The uneven steps look random, but give the same picture every time. */
const scrapStyle = (index: number): CSSProperties => ({
  left: `${(index * 61.8) % 100}%`,
  background: KITS[KIT_NAMES[index % KIT_NAMES.length] ?? 'red'].shirt,
  animationDelay: `${(index * 0.41) % 1.6}s`,
});

/** Tells the stylesheet how many letters a podium step holds. A short name counts as a full line. */
const stepStyle = (names: readonly string[]): CSSProperties =>
  ({
    '--letters': names.reduce((sum, name) => sum + Math.max(name.length, LETTERS_A_LINE), 0),
  }) as CSSProperties;

export function Podium({ places }: { places: readonly PlaceView[] }): ReactNode {
  const { t } = useTexts();
  const steps = STEPS.map((step) => ({
    step,
    names: places.filter(({ place }) => place === step).map(({ entrant }) => entrant.name),
  })).filter(({ names }) => names.length > 0);
  return (
    <div className={styles.podium}>
      <div aria-hidden className={styles.confetti}>
        {[...Array(SCRAPS).keys()].map((index) => (
          <i key={index} style={scrapStyle(index)} />
        ))}
      </div>
      <ol>
        {steps.map(({ step, names }) => (
          <li key={step} data-place={step} style={stepStyle(names.slice(0, MOST_NAMES_ON_A_STEP))}>
            {step === 1 && <Trophy role="img" aria-label={t('places.winner', { count: names.length })} />}
            {names.slice(0, MOST_NAMES_ON_A_STEP).map((name) => (
              <strong key={name}>{name}</strong>
            ))}
            {names.length > MOST_NAMES_ON_A_STEP && t('places.andMore', { count: names.length - MOST_NAMES_ON_A_STEP })}
            <span className={styles.step}>{step}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
