import { type Competition, type Draw, withDraw } from '../competition.ts';
import type { Stage } from '../stage.ts';
export type Evening = NonNullable<Draw['evening']>;

export const eveningOf = (draw: Draw | null | undefined): Evening =>
  draw?.evening ?? { closed: false, sittingOut: [], waits: {} };

/** An open evening is always a first stage. */
export function withEvening(competition: Competition, changes: Partial<Evening>): Competition {
  const [draw] = competition.draws;
  return draw ? withDraw(competition, 0, { ...draw, evening: { ...eveningOf(draw), ...changes } }) : competition;
}

export type EveningView = Pick<Evening, 'closed' | 'sittingOut'>;

export function eveningView({ kind }: Stage, draw: Draw | null): EveningView | null {
  const { closed, sittingOut } = eveningOf(draw);
  return kind === 'open-evening' ? { closed, sittingOut } : null;
}
