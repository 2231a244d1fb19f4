import { useMemo, useState } from 'react';
import type { BoardGoal } from '../../../core/api/hall.ts';
import { useRead } from '../../api/hooks.ts';
import { useSettings } from '../../api/settings.ts';
import { probeGraphics } from '../../game/scene/drawing/graphics-card.ts';

/** A match on screen begins without a change event, and the day ends without one. */
const ASK_EVERY_MS = 10_000;

export interface BestGoals {
  /** Empty while the page is left out, for whatever reason. */
  readonly goals: readonly BoardGoal[];
  readonly isWanted: boolean;
  toggle(): void;
  /** Leaves the page out until the board is opened again. */
  giveUp(): void;
}

export function useBestGoals(id: number, isOffline: boolean): BestGoals {
  const [{ showsGoals }, change] = useSettings('board');
  const [hasFailed, setFailed] = useState(false);
  const { data = [], isError } = useRead('hall.bestGoals', showsGoals ? { id } : null, { everyMs: ASK_EVERY_MS });
  const hasGoals = data.length > 0;
  const canDraw = useMemo(() => hasGoals && probeGraphics() !== 'missing', [hasGoals]);
  return {
    goals: canDraw && !hasFailed && !isError && !isOffline ? data : [],
    isWanted: showsGoals,
    toggle: () => change({ showsGoals: !showsGoals }),
    giveUp: () => setFailed(true),
  };
}
