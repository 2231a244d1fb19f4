import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { LineUp } from '../../../core/api/matches.ts';
import type { MatchReport } from '../../../core/match/report.ts';
import { call } from '../../api/client.ts';
import type { StoppageSaver } from './stoppage-saver.ts';

/** What has become of a match's result. Guests have no record to put it in. */
export type Result =
  | { readonly status: 'playing' | 'sending' | 'guests' }
  | { readonly status: 'stored'; readonly matchId: number; readonly asFriendly: boolean }
  | { readonly status: 'failed'; readonly error: Error; sendAgain(): void; sendAsFriendly(): void };

/** Sends the report as soon as there is one. */
export function useResult(lineUp: LineUp, report: MatchReport | null, saver: StoppageSaver): Result {
  const { key, fixtureId, sides } = lineUp;
  const [home, away] = [sides.home.playerId, sides.away.playerId];
  const players = home === null || away === null ? null : { home, away };
  const { mutate, data, error, variables } = useMutation({
    mutationFn: async (toFixture: number | null) => {
      await saver.settled();
      if (!players || !report) return call('matches.discard', { key }).then(() => null);
      const kits = { home: sides.home.kit, away: sides.away.kit };
      return call('matches.report', { key, fixtureId: toFixture, players, kits, report });
    },
  });
  const send = useEffectEvent(() => mutate(fixtureId));
  useEffect(() => {
    if (report) send();
  }, [report]);

  if (!report) return { status: 'playing' };
  if (!players) return { status: 'guests' };
  if (data) return { status: 'stored', matchId: data.matchId, asFriendly: variables === null };
  if (!error) return { status: 'sending' };
  return { status: 'failed', error, sendAgain: () => mutate(fixtureId), sendAsFriendly: () => mutate(null) };
}
