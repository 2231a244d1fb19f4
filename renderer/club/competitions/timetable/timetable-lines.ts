import type { Span } from '../../../../core/club/competitions/schedule.ts';
import type { TimetableRound, TimetableView } from '../../../../core/club/competitions/views/timetable.ts';

export type TimetableLine = { readonly at: number } & (
  | { readonly kind: 'round'; readonly round: TimetableRound }
  | { readonly kind: 'break'; readonly span: Span }
  | { readonly kind: 'night' }
  | { readonly kind: 'end' }
);

/** Rounds, breaks, the end of each day and the end of all in one list, by their time. */
export function timetableLines({ rounds, breaks, dayEnds, endsAt }: TimetableView): TimetableLine[] {
  const lines: TimetableLine[] = [
    ...dayEnds.map((at) => ({ kind: 'night' as const, at })),
    ...breaks.map((span) => ({ kind: 'break' as const, at: span.from, span })),
    ...rounds.map((round) => ({ kind: 'round' as const, at: round.startsAt, round })),
  ];
  return [...lines.sort((a, b) => a.at - b.at), ...(endsAt === null ? [] : [{ kind: 'end' as const, at: endsAt }])];
}
