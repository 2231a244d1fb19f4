import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type LineUp, membersOf } from '../../../../core/api/matches.ts';
import { DEFAULT_BINDINGS } from '../../../../core/api/play-settings.ts';
import type { Score } from '../../../../core/club/competitions/score.ts';
import { handicapsAt } from '../../../../core/game/rules/handicap-slider.ts';
import type { MatchSettings } from '../../../../core/game/rules/settings.ts';
import { bySide, SIDES } from '../../../../core/vocabulary.ts';
import { Button } from '../../../ui/button.tsx';
import { Kbd, Notice } from '../../../ui/notice.tsx';
import { isGamepad } from '../../input/gamepads.ts';
import { useGamepadButtons } from '../../input/use-start-button.ts';
import { kickOff } from '../kick-off.ts';
import { useHandicapSuggestion } from '../setup/handicap-suggestion.ts';

/** Y on the standard gamepad. Like the other buttons of the menus, it cannot be changed. */
const TAKE_BUTTON = DEFAULT_BINDINGS.gamepad.raise;

interface Props {
  lineUp: LineUp;
  settings: MatchSettings;
  score: Score;
}

/** After a one-sided match, suggests the handicaps for the rematch. One press starts it with them. */
export function NextHandicap({ lineUp, settings, score }: Props): ReactNode {
  const { t } = useTranslation('handicap');
  const present = bySide((side) => settings.handicaps[side].step);
  const suggestion = useHandicapSuggestion(lineUp.sides, score, present);
  const take = (): void => {
    if (suggestion) kickOff(lineUp, { ...settings, handicaps: handicapsAt(suggestion.steps) });
  };
  useGamepadButtons((button) => button === TAKE_BUTTON && take());
  if (!suggestion) return null;
  const hasGamepad = SIDES.flatMap((side) => membersOf(lineUp.sides[side])).some(
    ({ device }) => device && isGamepad(device),
  );
  const action = (
    <Button icon={Scale} onPress={take}>
      {t('suggestion.take')} {hasGamepad && <Kbd>Y</Kbd>}
    </Button>
  );
  return <Notice actions={action}>{t('suggestion.next', { steps: suggestion.text })}</Notice>;
}
