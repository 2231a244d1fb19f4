import { useTranslation } from 'react-i18next';
import { sideName } from '../../../../core/api/matches.ts';
import { bySide, SIDES } from '../../../../core/vocabulary.ts';
import type { Teams } from '../../report/teams.ts';
import { useLive } from '../live/live-state.ts';
import { isShared } from '../live/seating.ts';
import { useColourName } from './ball-chip.tsx';
import type { WordingContext } from './wording.ts';

export function useTeams(): Teams {
  const { seats } = useLive();
  return bySide((side) => ({ name: sideName(seats[side]), kit: seats[side].kit }));
}

export function useWordingContext(): WordingContext {
  const { t } = useTranslation(['play', 'report']);
  const { live, seats } = useLive();
  return {
    t,
    isPair: bySide((side) => seats[side].partner !== undefined),
    hasPairs: SIDES.some((side) => isShared(seats, side)),
    names: bySide((side) => sideName(seats[side])),
    colourName: useColourName(),
    settings: live.settings,
  };
}
