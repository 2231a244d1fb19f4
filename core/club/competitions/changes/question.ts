import type { Phrase } from '../../../text/phrase.ts';
import type { HistoryEntry } from '../history.ts';
import type { FixtureView } from '../views/types.ts';
import type { Sender } from './command.ts';

export type ConsequenceView = { readonly key: string } & (
  | {
      /** Its result is discarded, it is taken off its table, or it gets the other players of `becomes`. */
      readonly kind: 'result' | 'table' | 'pairing';
      readonly fixture: FixtureView;
      readonly becomes: FixtureView | null;
    }
  | { readonly kind: 'draw'; readonly stageName: Phrase }
  /** Someone else's change, which the sender has not seen. */
  | { readonly kind: 'late'; readonly change: Pick<HistoryEntry, 'text' | 'author' | 'sender'> }
);

/** Nothing has changed. The command goes ahead once it is sent again with these consequences `agreed`. */
export interface ChangeQuestion {
  readonly applied: false;
  readonly consequences: readonly ConsequenceView[];
  /** Sending `keepDraws` instead lets the later stages stand as they were drawn, with no consequence left. */
  readonly canKeepDraws: boolean;
}

export type ChangeOutcome = { readonly applied: true } | ChangeQuestion;

/** The key of a consequence for the fixture or the stage with this number. */
export const consequenceKey = (kind: ConsequenceView['kind'], about: number): string => `${kind} ${about}`;

export const isAgreed = ({ agreed = [] }: Sender, key: string): boolean => agreed === 'all' || agreed.includes(key);
