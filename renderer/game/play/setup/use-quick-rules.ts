import { useState } from 'react';
import { DEFAULT_MATCH_SETTINGS, type MatchRules } from '../../../../core/game/rules/settings.ts';
import { useSettings } from '../../../api/settings.ts';

/** The rules of a quick match. Someone's first one has no shot clock, unless a time has been chosen for it. */
export function useQuickRules(hasNewcomer: boolean): [MatchRules, (changes: Partial<MatchRules>) => void] {
  const [{ rules }, change] = useSettings('play');
  const [isClockChosen, setClockChosen] = useState(false);
  const isUsual = !isClockChosen && rules.shotClockSeconds === DEFAULT_MATCH_SETTINGS.shotClockSeconds;
  return [
    hasNewcomer && isUsual ? { ...rules, shotClockSeconds: null } : rules,
    (changes) => {
      if ('shotClockSeconds' in changes) setClockChosen(true);
      change({ rules: { ...rules, ...changes } });
    },
  ];
}
