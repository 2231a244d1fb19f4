import type { Span } from '../../../../core/club/competitions/schedule.ts';
import type { TimetableRound, TimetableView } from '../../../../core/club/competitions/views/timetable.ts';

export type TimetableLine = { readonly at: number } & (
  | { readonly kind: 'round'; readonly round: TimetableRound }
  | { readonly kind: 'break'; readonly span: Span }
  | { readonly kind: 'end' }
);

/** Rounds, breaks and the end in one list, by their time. */
export function timetableLines({ rounds, breaks, endsAt }: TimetableView): TimetableLine[] {
  const lines: TimetableLine[] = [
    ...breaks.map((span) => ({ kind: 'break' as const, at: span.from, span })),
    ...rounds.map((round) => ({ kind: 'round' as const, at: round.startsAt, round })),
  ];
  return [...lines.sort((a, b) => a.at - b.at), ...(endsAt === null ? [] : [{ kind: 'end' as const, at: endsAt }])];
}
