import type { CompetitionView } from './types.ts';

/** An open evening makes matches until it is ended, so it has neither a total nor a time at which it will be over. */
export const isOpenEnded = ({ stages: [first] }: Pick<CompetitionView, 'stages'>): boolean =>
  !!first?.evening && first.status !== 'finished';
