import type { MatchEvent } from '../../../../core/game/match/events.ts';

const SECONDS = {
  toss: 4,
  goal: 3.5,
  out: 4,
  foul: 7,
  drop: 4,
  'put-back': 4,
  'period-end': 6,
  'shoot-out-kick': 3,
  'full-time': 2,
  moment: 2.5,
} as const;

/** A whistle, or anything else that the referee has to explain, or a moment. */
export type Announced = Extract<MatchEvent, { type: keyof typeof SECONDS }>;

export interface Announcement {
  /** What was decided at one moment, such as a goal that stands and the foul before it. */
  readonly verdicts: readonly Announced[];
  /** On the clock of `MatchView.realSeconds`, which a pause stops. */
  readonly until: number;
}

const isAnnounced = (event: MatchEvent): event is Announced => Object.hasOwn(SECONDS, event.type);

/** These are shown large, in place of the players' panels. */
export const isHeadline = ({ type }: Announced): boolean =>
  type === 'goal' || type === 'period-end' || type === 'shoot-out-kick' || type === 'full-time';

export function nextAnnouncement(
  shown: Announcement | null,
  events: readonly MatchEvent[],
  now: number,
): Announcement | null {
  const verdicts = events.filter(isAnnounced);
  if (verdicts.length > 0) return { verdicts, until: now + Math.max(...verdicts.map(({ type }) => SECONDS[type])) };
  const inTheWay = shown?.verdicts.some(isHeadline);
  const playedOn = events.some(({ type }) => type === 'kick' || (type === 'turn' && inTheWay));
  return shown && !playedOn && now < shown.until ? shown : null;
}
