import { deflateSync, strToU8 } from 'fflate';
import type { KitName } from '../../kit.ts';
import type { BySide } from '../../vocabulary.ts';
import type { Replay } from './replay.ts';
import type { Goal, MatchReport, NearThing } from './report.ts';

/** All that is stored of a match on screen, beside its handicaps, score and fouls. */
export interface WholeDetails extends Omit<MatchReport, 'handicaps' | 'score' | 'decider' | 'shootOut' | 'fouls'> {
  readonly kits: BySide<KitName>;
}

/** The same with kicks as JSON text and replays as deflated JSON, which takes less room and is quick to store. */
export interface PackedDetails extends Omit<WholeDetails, 'goals' | 'nearThings' | 'kicks'> {
  readonly goals: readonly (Omit<Goal, 'replay'> & { readonly replay: Uint8Array | null })[];
  readonly nearThings: readonly (Omit<NearThing, 'replay'> & { readonly replay: Uint8Array })[];
  readonly kicks: string | null;
}

// The copy lets go of the larger buffer that fflate worked in.
const deflated = (replay: Replay): Uint8Array => deflateSync(strToU8(JSON.stringify(replay))).slice();

export const packDetails = ({ goals, nearThings, kicks, ...details }: WholeDetails): PackedDetails => ({
  ...details,
  goals: goals.map(({ replay, ...goal }) => ({ ...goal, replay: replay && deflated(replay) })),
  nearThings: nearThings.map(({ replay, ...near }) => ({ ...near, replay: deflated(replay) })),
  kicks: kicks.length > 0 ? JSON.stringify(kicks) : null,
});
