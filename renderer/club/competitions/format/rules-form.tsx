import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  BYE_SHARES,
  type Rules,
  TIEBREAKS,
  type Tiebreak,
  WITHDRAWAL_RULES,
} from '../../../../core/club/competitions/rules.ts';
import type { Setup } from '../../../../core/club/competitions/setup.ts';
import { type MatchRules, matchRulesSchema } from '../../../../core/game/rules/settings.ts';
import { RulesFields } from '../../../game/play/setup/rules-fields.tsx';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/choice.tsx';
import { Row, Soft, Stack } from '../../../ui/layout.tsx';
import { Select } from '../../../ui/select.tsx';
import { useTexts } from '../texts.ts';
import { CountField } from './count-field.tsx';
import { OrderList } from './order-list.tsx';
import { StartFields } from './start-fields.tsx';

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
}

const OUTCOMES = ['win', 'draw', 'loss'] as const;

function Tiebreaks({ rules, onChange }: Props): ReactNode {
  const { t, term } = useTexts();
  const nameOf = (rule: Tiebreak): string => term(`tiebreak.${rule}`);
  const change = (tiebreaks: Tiebreak[]): void => onChange({ ...rules, tiebreaks });
  return (
    <Stack gap={2}>
      <h3>{t('rules.tiebreaks')}</h3>
      <OrderList
        label={t('rules.tiebreaks')}
        items={rules.tiebreaks}
        nameOf={nameOf}
        onChange={change}
        removable={() => true}
      />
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

export function RulesForm({ rules, isImported, onChange }: Props & { isImported?: boolean }): ReactNode {
  const { t, term } = useTexts();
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
      {rules.tiebreaks.includes('buchholz') && (
        <Select
          label={t('byeShare')}
          options={BYE_SHARES.map((value) => ({ value, label: term(`byeShare.${value}`) }))}
          value={rules.byeShare}
          onChange={(byeShare) => onChange({ ...rules, byeShare })}
        />
      )}
      <Select
        label={t('rules.withdrawal')}
        options={WITHDRAWAL_RULES.map((value) => ({ value, label: term(`withdrawal.${value}`) }))}
        value={rules.withdrawal}
        onChange={(withdrawal) => onChange({ ...rules, withdrawal })}
      />
      {!isImported && (
        <StartFields rule={rules.goalsOfStart} onChange={(goalsOfStart) => onChange({ ...rules, goalsOfStart })} />
      )}
    </Stack>
  );
}

type OnScreen = Pick<Setup, 'ruleSet' | 'matchSettings'>;

const BY_THE_BOOK = matchRulesSchema.parse({});

/** What a competition's matches on screen are played by (H18). */
export function ScreenRules({
  value,
  onChange,
}: {
  value: Partial<OnScreen>;
  onChange(next: OnScreen): void;
}): ReactNode {
  const { t } = useTexts();
  const rules = { ...BY_THE_BOOK, ...value.matchSettings, ruleSet: value.ruleSet ?? BY_THE_BOOK.ruleSet };
  const change = (changes: Partial<MatchRules>): void => {
    const { ruleSet, ...matchSettings } = { ...rules, ...changes };
    onChange({ ruleSet, matchSettings });
  };
  return (
    <>
      <Soft>{t('rules.onScreenHint')}</Soft>
      <RulesFields rules={rules} onChange={change} />
    </>
  );
}
