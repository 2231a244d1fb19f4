import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { Stage } from '../../../../core/club/competitions/stage.ts';
import { Segmented } from '../../../ui/choice.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';

const USUAL_SEEDS = 4;

/** Whether a stage seeds everyone, only its best few, or nobody. */
export function DrawMethodChoice({ stage, onChange }: { stage: Stage; onChange(stage: Stage): void }): ReactNode {
  const { t } = useTexts();
  const seriesText = useTranslation('series').t;
  const seeds = stage.draw === 'seeded' ? stage.seeds : undefined;
  return (
    <>
      <Segmented
        label={t('stages.draw')}
        options={[
          { value: 'seeded', label: t('draw.methods.seeded') },
          { value: 'few', label: seriesText('form.fewSeeds') },
          { value: 'lot', label: t('draw.methods.lot') },
        ]}
        value={seeds ? 'few' : stage.draw}
        onChange={(way) =>
          onChange({ ...stage, draw: way === 'lot' ? way : 'seeded', seeds: way === 'few' ? USUAL_SEEDS : undefined })
        }
      />
      {seeds && (
        <CountField
          label={seriesText('form.seeds')}
          range={[1, LIMITS.entrants]}
          value={seeds}
          onChange={(count) => onChange({ ...stage, seeds: count })}
        />
      )}
    </>
  );
}
