import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Rules, TIEBREAKS, type Tiebreak, WITHDRAWAL_RULES } from '../../../core/tournament/rules.ts';
import { TIEBREAK_NAMES, WITHDRAWAL_RULE_NAMES } from '../../../core/tournament/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';
import { OrderList } from './order-list.tsx';

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
}

const OUTCOMES = ['win', 'draw', 'loss'] as const;

function Tiebreaks({ rules, onChange }: Props): ReactNode {
  const { t, say } = useTexts();
  const nameOf = (rule: Tiebreak): string => say(TIEBREAK_NAMES[rule]);
  const change = (tiebreaks: Tiebreak[]): void => onChange({ ...rules, tiebreaks });
  return (
    <Stack gap={2}>
      <h3>{t('rules.tiebreaks')}</h3>
      <OrderList label={t('rules.tiebreaks')} items={rules.tiebreaks} nameOf={nameOf} onChange={change} removable />
      <Row>
        {TIEBREAKS.filter((rule) => !rules.tiebreaks.includes(rule)).map((rule) => (
          <Button key={rule} size="small" icon={Plus} onPress={() => change([...rules.tiebreaks, rule])}>
            {nameOf(rule)}
          </Button>
        ))}
      </Row>
    </Stack>
  );
}

export function RulesForm({ rules, onChange }: Props): ReactNode {
  const { t, say } = useTexts();
  const changePoints = (index: number, value: number): void => {
    const points: Rules['points'] = [...rules.points];
    points[index] = value;
    onChange({ ...rules, points });
  };
  return (
    <Stack>
      <Row gap={3} align="end">
        {OUTCOMES.map((outcome, index) => (
          <CountField
            key={outcome}
            label={t(`rules.points.${outcome}`)}
            range={[0, 100]}
            value={rules.points[index] ?? 0}
            onChange={(value) => changePoints(index, value)}
          />
        ))}
        <CountField
          label={t('rules.walkoverGoals')}
          range={[0, 20]}
          value={rules.walkoverGoals}
          onChange={(walkoverGoals) => onChange({ ...rules, walkoverGoals })}
        />
      </Row>
      <Checkbox
        label={t('rules.plusMinus')}
        isSelected={rules.plusMinus}
        onChange={(plusMinus) => onChange({ ...rules, plusMinus })}
      />
      <Tiebreaks rules={rules} onChange={onChange} />
      <Select
        label={t('rules.withdrawal')}
        options={WITHDRAWAL_RULES.map((value) => ({ value, label: say(WITHDRAWAL_RULE_NAMES[value]) }))}
        value={rules.withdrawal}
        onChange={(withdrawal) => onChange({ ...rules, withdrawal })}
      />
    </Stack>
  );
}
