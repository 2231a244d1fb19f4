import type * as controllers from '../core/api/controllers.ts';
import type * as live from '../core/api/live-page.ts';
import type * as link from '../core/api/phone-link.ts';
import type { Phrase } from '../core/text/phrase.ts';

/** What the host sends, as a phone receives it: every phrase has become a string in the phone's language. */
type Received<Sent> = Sent extends Exclude<Phrase, string> ? string : { [Key in keyof Sent]: Received<Sent[Key]> };

export type ReceivedMessage = Received<link.HostMessage>;
export type ShownRight = Received<link.RightView>;
export type ShownDesk = Received<link.DeskView>;
export type ShownOffer = Received<link.OfferedMatch>;
export type ShownSeat = Received<controllers.PhoneSeat>;
export type ShownControls = Received<controllers.PhoneControls>;
export type ShownPage = Received<live.LivePage>;
export type ShownNow = Received<live.NowPart>;
export type ShownResults = Received<live.ResultsPart>;
export type ShownStandings = Received<live.StandingsPart>;
export type ShownTurn = Received<live.LiveTurn>;
export type ShownCall = Received<live.LiveCall>;
export type ShownMatch = Received<live.LiveMatch>;
export type ShownGame = Received<live.LiveGame>;
export type ShownPlaces = Received<live.LivePlaces>;
export type ShownTable = Received<live.LiveTable>;
