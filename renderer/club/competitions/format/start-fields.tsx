import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { START_POINTS, type StartRule, USUAL_START } from '../../../../core/club/competitions/rules.ts';
import { MOST_GOALS_OF_START } from '../../../../core/game/rules/handicap.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { Row, Soft, Stack } from '../../../ui/layout.tsx';
import { CountField } from './count-field.tsx';

interface Props {
  rule: StartRule | null;
  onChange(rule: StartRule | null): void;
}

/** Whether a competition gives goals of start, and how many. */
export function StartFields({ rule, onChange }: Props): ReactNode {
  const { t } = useTranslation('handicap');
  return (
    <Stack gap={2}>
      <Checkbox
        label={t('rule.label')}
        isSelected={rule !== null}
        onChange={(isOn) => onChange(isOn ? USUAL_START : null)}
      />
      {rule && (
        <>
          <Row gap={3} align="end">
            <CountField
              label={t('rule.every')}
              range={[START_POINTS.least, START_POINTS.most]}
              value={rule.every}
              onChange={(every) => onChange({ ...rule, every })}
            />
            <CountField
              label={t('rule.most')}
              range={[1, MOST_GOALS_OF_START]}
              value={rule.most}
              onChange={(most) => onChange({ ...rule, most })}
            />
          </Row>
          <Soft>{t('rule.hint')}</Soft>
        </>
      )}
    </Stack>
  );
}
