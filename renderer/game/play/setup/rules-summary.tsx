import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_MATCH_SETTINGS, type MatchRules, rulesInForce } from '../../../../core/game/rules/settings.ts';

export function useDurationText(): (seconds: number) => string {
  const { t } = useTranslation('menus');
  return (seconds) => {
    if (seconds === 0) return t('rules.off');
    return seconds < 60 ? t('rules.seconds', { count: seconds }) : t('rules.minutes', { count: seconds / 60 });
  };
}

interface Props {
  rules: MatchRules;
  /** Without it, overtime is named only if it is not the usual one. */
  needsWinner?: boolean;
}

/** One line: the rule set, the halves and the shot clock, and whatever else is not by the book. */
export function RulesSummary({ rules: chosen, needsWinner }: Props): ReactNode {
  const { t } = useTranslation(['menus', 'play']);
  const time = useDurationText();
  const rules = rulesInForce(chosen);
  const { ruleSet, halfSeconds, shotClockSeconds, wallSeconds, placingLimit, slowMotion, overtime } = rules;
  const differs = (rule: keyof MatchRules): boolean => rules[rule] !== DEFAULT_MATCH_SETTINGS[rule];
  return [
    t(`play:ruleSets.${ruleSet}`),
    `2 × ${time(halfSeconds)}`,
    shotClockSeconds === null ? t('rules.noShotClock') : `${t('rules.shotClockSeconds')}: ${time(shotClockSeconds)}`,
    differs('wallSeconds') && `${t('rules.wallSeconds')}: ${time(wallSeconds)}`,
    differs('placingLimit') && `${t('rules.placingLimit')}: ${placingLimit ?? t('rules.off')}`,
    differs('slowMotion') && `${t('rules.slowMotion')}: ${t(`rules.slowMotions.${slowMotion}`)}`,
    (needsWinner ?? (differs('overtime') || differs('extraHalfSeconds'))) &&
      `${t(`rules.endings.${overtime}`)}: 2 × ${time(rules.extraHalfSeconds)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
