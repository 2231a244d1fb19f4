import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchRules } from '../../../../core/api/play-settings.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../../../../core/game/rules/rule-sets.ts';
import { OVERTIMES, SLOW_MOTIONS } from '../../../../core/game/rules/settings.ts';
import { useSettings } from '../../../api/settings.ts';
import { Grid } from '../../../ui/layout.tsx';
import { type Option, Select } from '../../../ui/select.tsx';

const OFF = 0;

const CHOICES = {
  halfSeconds: [30, 60, 120, 180, 240, 300, 450, 600],
  wallSeconds: [2, 3, 5, 8, 12],
  shotClockSeconds: [5, 10, 15, 20, 30, OFF],
  extraHalfSeconds: [30, 60, 120, 180, 300],
} as const;

function useRules(): [MatchRules, (changes: Partial<MatchRules>) => void] {
  const [{ rules }, change] = useSettings('play');
  return [rules, (changes) => change({ rules: { ...rules, ...changes } })];
}

const PLACING_LIMITS = [3, 5, 8, OFF];

/** `fixed` is the time that the rule set lays down, if it does. */
function DurationField({ rule, fixed }: { rule: keyof typeof CHOICES; fixed?: number | null }): ReactNode {
  const { t } = useTranslation('menus');
  const [rules, change] = useRules();
  const chosen = fixed ?? rules[rule] ?? OFF;
  const labelOf = (seconds: number): string => {
    if (seconds === OFF) return t('rules.off');
    return seconds < 60 ? t('rules.seconds', { count: seconds }) : t('rules.minutes', { count: seconds / 60 });
  };
  const options = [...new Set([...CHOICES[rule], chosen])].map((value) => ({ value, label: labelOf(value) }));
  return (
    <Select
      label={t(`rules.${rule}`)}
      options={options}
      value={chosen}
      isDisabled={fixed !== undefined}
      onChange={(seconds) => change({ [rule]: seconds === OFF && rule === 'shotClockSeconds' ? null : seconds })}
    />
  );
}

interface Props {
  /** A fixture's rule set is its competition's, and cannot be chosen here. */
  ruleSet?: RuleSetId;
  needsWinner: boolean;
  /** Given where a draw is a choice, as in a quick match. */
  onNeedsWinner?(needsWinner: boolean): void;
}

/** The match settings. They are kept for the next match. */
export function RulesFields({ ruleSet, needsWinner, onNeedsWinner }: Props): ReactNode {
  const { t } = useTranslation('menus');
  const [rules, change] = useRules();
  const { fixed } = RULE_SETS[ruleSet ?? rules.ruleSet];
  const placingLimit = rules.placingLimit ?? OFF;
  const endings = [...(onNeedsWinner ? (['draw'] as const) : []), ...OVERTIMES];
  const endingOptions: Option<(typeof endings)[number]>[] = endings.map((value) => ({
    value,
    label: t(`rules.endings.${value}`),
  }));
  return (
    <Grid column={10}>
      <Select
        label={t('rules.ruleSet')}
        options={RULE_SET_IDS.map((value) => ({ value, label: t(`ruleSets.${value}`, { ns: 'play' }) }))}
        value={ruleSet ?? rules.ruleSet}
        isDisabled={ruleSet !== undefined}
        onChange={(chosen) => change({ ruleSet: chosen })}
      />
      <DurationField rule="halfSeconds" />
      <DurationField rule="wallSeconds" fixed={fixed.wallSeconds} />
      <DurationField rule="shotClockSeconds" fixed={fixed.shotClockSeconds} />
      <Select
        label={t('rules.placingLimit')}
        options={[...new Set([...PLACING_LIMITS, placingLimit])].map((value) => ({
          value,
          label: value === OFF ? t('rules.off') : String(value),
        }))}
        value={placingLimit}
        onChange={(limit) => change({ placingLimit: limit === OFF ? null : limit })}
      />
      <Select
        label={t('rules.slowMotion')}
        options={SLOW_MOTIONS.map((value) => ({ value, label: t(`rules.slowMotions.${value}`) }))}
        value={rules.slowMotion}
        onChange={(slowMotion) => change({ slowMotion })}
      />
      {(needsWinner || onNeedsWinner) && (
        <Select
          label={t('rules.ending')}
          options={endingOptions}
          value={needsWinner ? rules.overtime : 'draw'}
          onChange={(ending) => {
            onNeedsWinner?.(ending !== 'draw');
            if (ending !== 'draw') change({ overtime: ending });
          }}
        />
      )}
      {needsWinner && <DurationField rule="extraHalfSeconds" />}
    </Grid>
  );
}
