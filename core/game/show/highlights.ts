import { hasReplay, type Moment, type ReplayedMoment } from './moment.ts';

const MOST_HIGHLIGHTS = 5;

const weightiest = <Shown extends Moment>(moments: readonly Shown[]): Shown[] =>
  moments.toSorted((a, b) => b.weight - a.weight);

/** The goals that can be shown again, the best first. An own goal is nobody's best. */
export const bestGoals = <Shown extends Moment>(moments: readonly Shown[]): (Shown & ReplayedMoment)[] =>
  weightiest(moments).filter(
    (moment): moment is Shown & ReplayedMoment =>
      moment.kind === 'goal' && hasReplay(moment) && !moment.reasons.includes('own-goal'),
  );

export const goalOfTheMatch = (moments: readonly Moment[]): ReplayedMoment | undefined => bestGoals(moments)[0];

/** A match's best few moments in the order of play, but with the goal of the match last. One is no goal, if it can be. */
export function highlightsOf(moments: readonly Moment[]): ReplayedMoment[] {
  const best = goalOfTheMatch(moments);
  const shown = moments.filter(hasReplay);
  const ranked = weightiest(shown);
  const wanted = [best, ranked.find(({ kind }) => kind !== 'goal'), ...ranked].filter((one) => one !== undefined);
  const chosen = new Set([...new Set(wanted)].slice(0, MOST_HIGHLIGHTS));
  return [...shown.filter((moment) => chosen.has(moment) && moment !== best), ...(best ? [best] : [])];
}
