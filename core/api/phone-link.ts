import type { HallClock } from '../club/competitions/hall-clock.ts';
import type { RefusalData } from '../refusal.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide } from '../vocabulary.ts';
import type { PhoneSeat } from './controllers.ts';
import type { RunningScore } from './phone-messages.ts';

/** What the host tells a phone that holds a right. The phones load this file, so it imports nothing but types. */

export const LINK_PATH = '/link';

/** A phone pings this often. Either end gives up on a connection that has been silent for `MISSED_PINGS` of them. */
export const PING_MS = 1_000;
export const MISSED_PINGS = 4;

export const MOST_FOULS = 100;

export const RIGHT_KINDS = ['pad', 'desk', 'check-in'] as const;
export type RightKind = (typeof RIGHT_KINDS)[number];

/** The secret follows the #, so that it is in no request's address. */
export const linkTo = (url: string, { kind, secret }: { kind: RightKind; secret: string }): string =>
  `${url}${kind === 'pad' ? 'pad' : 'desk'}/#${secret}`;

export interface OfferedMatch {
  /** Says which match this is, between whom, and that it was offered to this right. It goes back with the result. */
  readonly ticket: string;
  readonly title: Phrase;
  readonly names: BySide<Phrase>;
  readonly table: number | null;
  readonly needsWinner: boolean;
  /** Only where it is offered for correction. */
  readonly result: Phrase | null;
  /** A result from this right that waits for the organiser, or the latest, if he has dismissed it. */
  readonly sent: { readonly score: Phrase; readonly state: 'waiting' | 'dismissed' } | null;
}

interface PadView {
  readonly kind: 'pad';
  readonly competition: string;
  readonly table: number;
  readonly match: OfferedMatch | null;
  /** As any phone at this table has last counted it. */
  readonly score: RunningScore | null;
  readonly clock: HallClock;
}

interface DeskEntry {
  readonly id: number;
  readonly name: string;
  readonly club: string | null;
  readonly present: boolean;
}

export interface DeskView {
  readonly kind: 'desk' | 'check-in';
  readonly competition: string;
  /** The search that the two lists answer. Each holds only the first few that fit. */
  readonly text: string;
  readonly matches: readonly OfferedMatch[];
  /** Null once the draw is made. */
  readonly entries: readonly DeskEntry[] | null;
}

/** The right is of no use just now: the organiser has turned it off, or the event is over. */
export interface IdleView {
  readonly kind: 'off' | 'over';
  readonly competition: string;
}

export type RightView = PadView | DeskView | IdleView;

export type SentState = 'counted' | 'waiting' | 'dismissed';

export type HostMessage =
  | { readonly type: 'pong'; readonly now: number }
  | { readonly type: 'view'; readonly view: RightView }
  | { readonly type: 'seat'; readonly seat: PhoneSeat }
  /** The result with this id is on the disk. */
  | { readonly type: 'receipt'; readonly id: string; readonly state: SentState }
  | { readonly type: 'refused'; readonly id?: string; readonly refusal: RefusalData }
  /** The first message showed no right, or a seat's right has ended, and the connection ends. */
  | { readonly type: 'shut-out'; readonly refusal: RefusalData }
  /** The organiser sees the same code beside the desk's name. */
  | { readonly type: 'knocked'; readonly code: string }
  | { readonly type: 'admitted'; readonly secret: string };
