import type { Phrase } from '../text/phrase.ts';

/** What is at the top of the board and of every phone's page. */
export interface HallHead {
  readonly isRehearsal?: true;
  /** The competition's, or that of its event. */
  readonly name: string;
  readonly played: number;
  /** Such as "5 of 12 matches". Null before the draw. */
  readonly progress: Phrase | null;
  /** An open evening has no end that could be foreseen. */
  readonly isOpenEnded: boolean;
  readonly announcement?: string;
}
