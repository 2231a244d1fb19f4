import type { HallClock } from '../club/competitions/hall-clock.ts';
import type { RefusalData } from '../refusal.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide } from '../vocabulary.ts';
import type { PhoneSeat } from './controllers.ts';
import type { Count } from './pad-count.ts';

/** The link between a phone and the host. The phones load this file, so it imports nothing but types. */

/** Each is an event stream of `HostMessage`s. A sender also posts its own messages to its path. */
export const LINK_PATHS = { onlooker: '/news', sender: '/link' } as const;
/** A post names its stream in this header, so that the stream's id is in no address. */
export const LINK_HEADER = 'x-link';
/** In bytes. A result with the most fouls that it may have needs half of this. */
export const LARGEST_POST = 8 * 1024;

/** The host pings a sender this often. Either end gives up when more than `MISSED_PINGS` pass in silence. */
export const PING_MS = 1_000;
export const MISSED_PINGS = 4;
/** The host repeats its news at least this often, so that an onlooker can tell a dead connection from a quiet one. */
export const NEWS_MS = 10_000;

/** How many matches a phone can ask to be told about. */
export const MOST_FOLLOWED = 30;

export const RIGHT_KINDS = ['pad', 'desk', 'check-in'] as const;
export type RightKind = (typeof RIGHT_KINDS)[number];

/** The secret follows the #, so that it is in no request's address. */
export const linkTo = (url: string, { kind, secret }: { kind: RightKind; secret: string }): string =>
  `${url}${kind === 'pad' ? 'pad' : 'desk'}/#${secret}`;

/** What was done with a result when it arrived, or by the organiser afterwards. */
export type SentState = 'counted' | 'waiting' | 'dismissed';

/** A result that counted may since have been `undone`, or `replaced` by another. */
export type SentFate = SentState | 'undone' | 'replaced';

/** What has happened to a match since a phone was shown it: it has left the pad's table, has a new result, or has other players. */
export type MatchChange = 'moved' | 'settled' | 'repaired';

/** How things stand with a match that a phone was offered. */
export interface MatchNews {
  /** Says which match this is, between whom, and that it was offered to this right. It goes back with the result. */
  readonly ticket: string;
  readonly change: MatchChange | null;
  readonly table: number | null;
  /** The stored result. */
  readonly result: Phrase | null;
  /** The latest result that any pad, or else this desk, has sent for it. */
  readonly sent: { readonly id: number; readonly score: Phrase; readonly state: SentFate } | null;
  /** The goals of start. The score that a phone shows and sends is these and its count. */
  readonly start?: BySide<number> | null;
  /** What the pads have counted. A desk types a whole result, so it is given none. */
  readonly count: Count;
}

export interface OfferedMatch extends MatchNews {
  /** In an event it begins with its competition's name. */
  readonly title: Phrase;
  readonly names: BySide<Phrase>;
  readonly needsWinner: boolean;
}

interface AnyView {
  /** Its name, or that of its event. */
  readonly competition: string;
  readonly announcement?: string;
  readonly isRehearsal?: true;
  /** The matches that the phone has asked about with `follow`. */
  readonly followed: readonly MatchNews[];
}

interface PadView extends AnyView {
  readonly kind: 'pad';
  readonly table: number;
  readonly match: OfferedMatch | null;
  readonly clock: HallClock;
}

export interface DeskEntry {
  readonly id: number;
  readonly name: string;
  readonly club: string | null;
  readonly present: boolean;
  readonly mayTakeBack: boolean;
  /** The competition of the entry that `id` means, and its version. A check-in names both. */
  readonly competitionId: number;
  readonly version: string;
}

export interface DeskView extends AnyView {
  readonly kind: 'desk' | 'check-in';
  /** The text that was searched for. Each list holds only the first few hits. */
  readonly text: string;
  readonly matches: readonly OfferedMatch[];
  /** Whether there are matches at all. In an event there may be while another competition still takes entries. */
  readonly isDrawn: boolean;
  /** Each person once. Null once every draw of the event is made. */
  readonly entries: readonly DeskEntry[] | null;
}

/** Shown while nothing can be sent, because the organiser has turned the pads off or the event is over. */
export interface IdleView extends AnyView {
  readonly kind: 'off' | 'over';
}

export type RightView = PadView | DeskView | IdleView;

export type HostMessage =
  /** The first on every stream. The id is a secret that lets the phone post while the stream lasts. */
  | { readonly type: 'linked'; readonly id: string }
  /** Carries the host's time. The phone answers with `pong`. */
  | { readonly type: 'ping'; readonly now: number }
  /** Tells an onlooker the live view's version, which differs whenever the view does. */
  | { readonly type: 'news'; readonly version: string }
  | { readonly type: 'view'; readonly view: RightView }
  | { readonly type: 'seat'; readonly seat: PhoneSeat }
  /** The result with this id has been stored. */
  | { readonly type: 'receipt'; readonly id: string; readonly state: SentState }
  | { readonly type: 'refused'; readonly id?: string; readonly refusal: RefusalData }
  /** The phone has shown no right, or its right has ended. The stream ends after this. */
  | { readonly type: 'shut-out'; readonly refusal: RefusalData }
  /** The organiser sees the same code beside the desk's name. */
  | { readonly type: 'knocked'; readonly code: string }
  | { readonly type: 'admitted'; readonly secret: string };
