import { awaitsDraw } from './entry-list.ts';
import { matchesLeft } from './match-day/estimate.ts';
import { hasEnteredResult } from './state/fixture-state.ts';
import type { State } from './state/state.ts';
import type { CompetitionSummary } from './views/types.ts';

export function progressOf(state: State): Pick<CompetitionSummary, 'status' | 'played' | 'total'> {
  if (awaitsDraw(state.competition)) return { status: 'entries', played: 0, total: 0 };
  const played = state.matches.reduce((count, { result }) => count + Number(result !== null), 0);
  const status = state.finished ? 'finished' : state.matches.some(hasEnteredResult) ? 'running' : 'drawn';
  return { status, played, total: played + matchesLeft(state) };
}
