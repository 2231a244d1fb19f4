import { kickBy, type PartyPersonId, type PartyRules, type PartyTurn, type PlayedTurn, pointsOf } from '../turn.ts';

/** A knockout is quick, and is played several times, so that nobody is out for long. */
const LEGS = 4;
/** A leg has no more kicks than this, which take under three minutes. Those who are left then share the crown. */
const mostKicks = (people: number): number => Math.max(16, 3 * people - 2);

const takers = (turns: readonly PlayedTurn[]): PartyPersonId[] => turns.map(({ home }) => home);
const goals = (turns: readonly PlayedTurn[]): PlayedTurn[] => turns.filter(({ points }) => points.home > 0);
const inLeg = (turns: readonly PlayedTurn[], leg: number): PlayedTurn[] => turns.filter(({ round }) => round === leg);

/** Who may take a leg's kick of that number. A miss puts you out, unless all have missed. */
function stillIn(leg: readonly PlayedTurn[], step: number, present: readonly PartyPersonId[]): PartyPersonId[] {
  if (step === 0) return [...present];
  const before = leg.filter((turn) => turn.step === step - 1);
  const through = takers(goals(before).length > 0 ? goals(before) : before);
  return present.filter((id) => through.includes(id));
}

/** Those who scored last in a leg that is over. */
export function crownedIn(turns: readonly PlayedTurn[], leg: number): PartyPersonId[] {
  const scored = goals(inLeg(turns, leg));
  return takers(scored.filter(({ step }) => step === scored.at(-1)?.step));
}

/** How many of the earlier kicks of this leg brought anyone a goal. Where all have missed, the next is no harder. */
export const stepsBack = (turns: readonly PlayedTurn[], { round, step }: PartyTurn): number =>
  new Set(goals(inLeg(turns, round)).flatMap((turn) => (turn.step < step ? [turn.step] : []))).size;

/** All take a penalty in turn. The last one left wins a crown, and then all are back in. */
export const penalties: PartyRules = {
  next(turns, present) {
    const { round, step } = turns.at(-1) ?? { round: 0, step: 0 };
    const leg = inLeg(turns, round);
    const kicked = takers(leg.filter((turn) => turn.step === step));
    const due = stillIn(leg, step, present).find((id) => !kicked.includes(id));
    if (due) return kickBy(due, round, step);
    const left = stillIn(leg, step + 1, present);
    const [first, second] = left;
    if (first && second && leg.length + left.length <= mostKicks(present.length)) return kickBy(first, round, step + 1);
    return present[0] && round + 1 < LEGS ? kickBy(present[0], round + 1, 0) : null;
  },
  figures(turns, id, next) {
    const finished = Array.from({ length: next?.round ?? LEGS }, (_, leg) => crownedIn(turns, leg));
    return [finished.filter((crowned) => crowned.includes(id)).length, pointsOf(turns, id)];
  },
  rounds: () => LEGS,
  outcomes: [
    { home: 1, away: 0 },
    { home: 0, away: 0 },
  ],
  knockedOut(turns, present) {
    const next = this.next(turns, present);
    if (!next) return [];
    const leg = inLeg(turns, next.round);
    const now = leg.filter(({ step }) => step === next.step);
    const missed = goals(now).length > 0 ? takers(now.filter(({ points }) => points.home === 0)) : [];
    return present.filter((id) => missed.includes(id) || !stillIn(leg, next.step, present).includes(id));
  },
};
