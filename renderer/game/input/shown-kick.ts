import { HELP } from '../../../core/game/match/help.ts';
import { MAX_GAP, MAX_OFFSET } from '../../../core/game/table/stance.ts';
import type { Outlook, ShownKick } from '../scene/guides/guides.ts';
import type { Hands } from './hands.ts';
import { isAim } from './movement.ts';

/** All that the screen shows of a person's coming kick. Without guides, it shows only once he does more than aim. */
export function shownKick({ seat, steered, kickButton }: Hands, outlooks: readonly Outlook[] = []): ShownKick | null {
  if (!isAim(steered)) return null;
  const { stance, help } = seat.shown;
  // The gauge lights up as the kick key goes down, before it starts to fill.
  const [share, { lastShare }] = [kickButton.share ?? (seat.isDrawing ? 0 : null), kickButton];
  const [loft, curl] = steered === 'aim' ? [stance.gap / MAX_GAP, stance.offset / MAX_OFFSET] : [0, 0];
  const hasLine = HELP[help].showsGuides;
  if (!hasLine && share === null && loft === 0 && curl === 0) return null;
  const { fan, side } = seat;
  return { side, aim: fan?.middle ?? stance.aim, fan: fan?.half ?? 0, loft, curl, share, lastShare, outlooks, hasLine };
}
