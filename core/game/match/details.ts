import type { KitName } from '../../kit.ts';
import type { BySide } from '../../vocabulary.ts';
import type { Goal, MatchReport } from './report.ts';

/** All that is stored of a match on screen, beside its score and fouls. */
export interface WholeDetails extends Omit<MatchReport, 'score' | 'decider' | 'shootOut' | 'fouls'> {
  readonly kits: BySide<KitName>;
}

/** The same with replays and kicks as JSON text, which takes less room and is quick to store. */
export interface PackedDetails extends Omit<WholeDetails, 'goals' | 'kicks'> {
  readonly goals: readonly (Omit<Goal, 'replay'> & { readonly replay: string | null })[];
  readonly kicks: string | null;
}

export const packDetails = ({ goals, kicks, ...details }: WholeDetails): PackedDetails => ({
  ...details,
  goals: goals.map(({ replay, ...goal }) => ({ ...goal, replay: replay && JSON.stringify(replay) })),
  kicks: kicks.length > 0 ? JSON.stringify(kicks) : null,
});
