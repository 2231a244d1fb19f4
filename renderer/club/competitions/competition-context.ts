import { createContext, use } from 'react';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';

export const CompetitionContext = createContext<CompetitionView | null>(null);

/** The competition whose page is open, kept up to date. */
export function useCompetition(): CompetitionView {
  const competition = use(CompetitionContext);
  if (!competition) throw new Error('No competition is open.');
  return competition;
}

/** These have contexts of their own, so that a new result does not render every fixture's menu again. */
export const HasTablesContext = createContext(false);
export const IsImportedContext = createContext(false);
