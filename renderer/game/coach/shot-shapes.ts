import type { CountedKick, KickOutcome } from '../../../core/game/match/kick-outcome.ts';

/** Each outcome has a shape of its own, a unit across, so that colour alone never tells them apart. */
export const SHAPES: Partial<Record<KickOutcome, string>> = {
  goal: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0',
  saved: 'M-.7 -.7h1.4v1.4h-1.4z',
  blocked: 'M0 -.85L.85 .65H-.85z',
  missed: 'M-.6 -.6L.6 .6M-.6 .6L.6 -.6',
};

/** Goals last, so that they are drawn on top. */
export const goalsOnTop = <Shot extends CountedKick>(shots: readonly Shot[]): Shot[] =>
  shots.toSorted((a, b) => Number(a.outcome === 'goal') - Number(b.outcome === 'goal'));
