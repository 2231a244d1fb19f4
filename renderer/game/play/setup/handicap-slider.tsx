import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HIGHEST_STEP } from '../../../../core/game/rules/handicap.ts';
import { handicapAt } from '../../../../core/game/rules/handicap-slider.ts';
import { Slider } from '../../../ui/field.tsx';
import { Soft } from '../../../ui/layout.tsx';
import styles from './setup.module.css';

/** One side's handicap, and what it gives at that step. */
export function HandicapSlider({ step, onChange }: { step: number; onChange(step: number): void }): ReactNode {
  const { t } = useTranslation('handicap');
  const { goals } = handicapAt(step);
  return (
    <div className={styles.handicap}>
      <Slider label={t('title')} minValue={0} maxValue={HIGHEST_STEP} value={step} onChange={onChange} />
      <Soft>{step === 0 ? t('hint') : goals === 0 ? t('aids') : t('aidsAndGoals', { count: goals })}</Soft>
    </div>
  );
}
