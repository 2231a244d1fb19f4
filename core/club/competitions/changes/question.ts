import type { Phrase } from '../../../text/phrase.ts';
import type { FixtureView } from '../views/types.ts';

export type ConsequenceView = { readonly key: string } & (
  | {
      /** Its result is discarded, it is taken off its table, or it gets the other players of `becomes`. */
      readonly kind: 'result' | 'table' | 'pairing';
      readonly fixture: FixtureView;
      readonly becomes: FixtureView | null;
    }
  | { readonly kind: 'draw'; readonly stageName: Phrase }
);

/** A change with consequences is not made until it is sent again with `confirm`. */
export interface ChangeQuestion {
  readonly applied: false;
  readonly consequences: readonly ConsequenceView[];
  /** Those among them whose results would be discarded. */
  readonly wouldUndo: readonly FixtureView[];
  /** Sending `keepDraws` instead lets the later stages stand as they were drawn, with no consequence left. */
  readonly canKeepDraws: boolean;
}

export type ChangeOutcome = { readonly applied: true } | ChangeQuestion;
