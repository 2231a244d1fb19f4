import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RULE_SET_IDS, RULE_SETS } from '../../../../core/game/rules/rule-sets.ts';
import { type MatchRules, OVERTIMES, rulesInForce, SLOW_MOTIONS } from '../../../../core/game/rules/settings.ts';
import { Grid } from '../../../ui/layout.tsx';
import { Select } from '../../../ui/select.tsx';
import { useDurationText } from './rules-summary.tsx';

const OFF = 0;

const CHOICES = {
  halfSeconds: [30, 60, 120, 180, 240, 300, 450, 600],
  wallSeconds: [2, 3, 5, 8, 12],
  shotClockSeconds: [5, 10, 15, 20, 30, OFF],
  extraHalfSeconds: [30, 60, 120, 180, 300],
} as const;

const PLACING_LIMITS = [3, 5, 8, OFF];

interface Props {
  rules: MatchRules;
  onChange(changes: Partial<MatchRules>): void;
  /** Given where a draw is a choice, as in a quick match. */
  winner?: { readonly isNeeded: boolean; onChange(isNeeded: boolean): void };
}

function DurationField({ rule, rules, onChange }: Props & { rule: keyof typeof CHOICES }): ReactNode {
  const { t } = useTranslation('menus');
  const durationText = useDurationText();
  const chosen = rulesInForce(rules)[rule] ?? OFF;
  return (
    <Select
      label={t(`rules.${rule}`)}
      options={[...new Set([...CHOICES[rule], chosen])].map((value) => ({ value, label: durationText(value) }))}
      value={chosen}
      isDisabled={rule in RULE_SETS[rules.ruleSet].fixed}
      onChange={(seconds) => onChange({ [rule]: seconds === OFF && rule === 'shotClockSeconds' ? null : seconds })}
    />
  );
}

/** The rule set and the match settings: of quick matches, of a competition or of a career. */
export function RulesFields(props: Props): ReactNode {
  const { rules, onChange, winner } = props;
  const { t } = useTranslation(['menus', 'play']);
  const placingLimit = rules.placingLimit ?? OFF;
  const hasOvertime = winner?.isNeeded ?? true;
  const endings = [...(winner ? (['draw'] as const) : []), ...OVERTIMES];
  return (
    <Grid column={10}>
      <Select
        label={t('rules.ruleSet')}
        options={RULE_SET_IDS.map((value) => ({ value, label: t(`play:ruleSets.${value}`) }))}
        value={rules.ruleSet}
        onChange={(ruleSet) => onChange({ ruleSet })}
      />
      <DurationField {...props} rule="halfSeconds" />
      <DurationField {...props} rule="wallSeconds" />
      <DurationField {...props} rule="shotClockSeconds" />
      <Select
        label={t('rules.placingLimit')}
        options={[...new Set([...PLACING_LIMITS, placingLimit])].map((value) => ({
          value,
          label: value === OFF ? t('rules.off') : String(value),
        }))}
        value={placingLimit}
        onChange={(limit) => onChange({ placingLimit: limit === OFF ? null : limit })}
      />
      <Select
        label={t('rules.slowMotion')}
        options={SLOW_MOTIONS.map((value) => ({ value, label: t(`rules.slowMotions.${value}`) }))}
        value={rules.slowMotion}
        onChange={(slowMotion) => onChange({ slowMotion })}
      />
      <Select
        label={t(winner ? 'rules.ending' : 'rules.overtime')}
        options={endings.map((value) => ({ value, label: t(`rules.endings.${value}`) }))}
        value={hasOvertime ? rules.overtime : 'draw'}
        onChange={(ending) => {
          winner?.onChange(ending !== 'draw');
          if (ending !== 'draw') onChange({ overtime: ending });
        }}
      />
      {hasOvertime && <DurationField {...props} rule="extraHalfSeconds" />}
    </Grid>
  );
}
