import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SERIES_LENGTHS, SERIES_ROUNDS, type StageOf } from '../../../../core/club/competitions/stage.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { Row } from '../../../ui/layout.tsx';
import { Select } from '../../../ui/select.tsx';
import styles from './format.module.css';

type Knockout = StageOf['knockout' | 'double-knockout'];

/** How the rounds of a bracket are played: as series, with replays, or seeded afresh. */
export function KnockoutOptions({ stage, onChange }: { stage: Knockout; onChange(stage: Knockout): void }): ReactNode {
  const { t } = useTranslation('series');
  const lengths = new Map(Object.entries(stage.bestOf ?? {}));
  const options = SERIES_LENGTHS.map((value) => ({
    value,
    label: value > 1 ? t('bestOf', { bestOf: value }) : t('form.single'),
  }));
  return (
    <>
      <Row gap={4}>
        <Checkbox
          label={t('form.replay')}
          isSelected={stage.replay === true}
          onChange={(isOn) => onChange({ ...stage, replay: isOn || undefined })}
        />
        {stage.kind === 'knockout' && (
          <Checkbox
            label={t('form.reseed')}
            isSelected={stage.reseed === true}
            onChange={(isOn) => onChange({ ...stage, reseed: isOn || undefined })}
          />
        )}
      </Row>
      <Checkbox
        label={t('form.series')}
        isSelected={stage.bestOf !== undefined}
        onChange={(isOn) => onChange({ ...stage, bestOf: isOn ? { final: 3 } : undefined })}
      />
      {stage.bestOf && (
        <div className={styles.series}>
          {SERIES_ROUNDS[stage.kind].map((round) => (
            <Select
              key={round}
              label={t(`form.rounds.${round}`)}
              options={options}
              value={lengths.get(round) ?? 1}
              onChange={(length) => onChange({ ...stage, bestOf: { ...stage.bestOf, [round]: length } })}
            />
          ))}
        </div>
      )}
    </>
  );
}
