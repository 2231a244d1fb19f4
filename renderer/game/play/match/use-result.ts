import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { isStorable, type LineUp } from '../../../../core/api/matches.ts';
import type { MatchReport } from '../../../../core/game/match/report.ts';
import type { MatchRules } from '../../../../core/game/rules/settings.ts';
import { isRefusedByFixture, RESEND_MS, sendResult } from './send-result.ts';
import type { StoppageSaver } from './stoppage-saver.ts';

/** What has become of a match's result. Guests have no record to put it in. */
export type ResultStatus =
  | { readonly status: 'playing' | 'sending' | 'guests' }
  | { readonly status: 'stored'; readonly matchId: number; readonly asFriendly: boolean }
  | { readonly status: 'failed'; readonly error: Error; sendAgain(): void; sendAsFriendly(): void };

/** Sends the report as soon as there is one, and again every few seconds while that fails. */
export function useResult(
  lineUp: LineUp,
  rules: MatchRules,
  report: MatchReport | null,
  saver: StoppageSaver,
): ResultStatus {
  // Kept apart from the mutation, so that the error stays on screen during the next attempt.
  const [error, setError] = useState<Error | null>(null);
  const {
    mutate,
    data: matchId,
    variables,
  } = useMutation({
    mutationFn: async (fixtureId: number | null) => {
      await saver.settled();
      return report && sendResult({ ...lineUp, fixtureId }, rules, report);
    },
    onError: setError,
  });
  const send = useEffectEvent(() => mutate(variables === undefined ? lineUp.fixtureId : variables));
  useEffect(() => {
    if (report) send();
  }, [report]);
  useEffect(() => {
    if (!error || matchId || isRefusedByFixture(error)) return;
    const timer = setTimeout(() => send(), RESEND_MS);
    return () => clearTimeout(timer);
  }, [error, matchId]);

  if (!report) return { status: 'playing' };
  if (!isStorable(lineUp.sides)) return { status: 'guests' };
  if (matchId) return { status: 'stored', matchId, asFriendly: variables === null };
  if (!error) return { status: 'sending' };
  return { status: 'failed', error, sendAgain: () => mutate(lineUp.fixtureId), sendAsFriendly: () => mutate(null) };
}
