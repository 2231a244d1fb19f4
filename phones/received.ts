import type * as controllers from '../core/api/controllers.ts';
import type * as live from '../core/api/live-page.ts';
import type * as link from '../core/api/phone-link.ts';
import type { Phrase } from '../core/text/phrase.ts';

/** What the host sends, as a phone receives it: every phrase has become a string in the phone's language. */
type Received<Sent> = Sent extends Exclude<Phrase, string> ? string : { [Key in keyof Sent]: Received<Sent[Key]> };

export type HostMessage = Received<link.HostMessage>;
export type RightView = Received<link.RightView>;
export type DeskView = Received<link.DeskView>;
export type OfferedMatch = Received<link.OfferedMatch>;
export type PhoneSeat = Received<controllers.PhoneSeat>;
export type PhoneControls = Received<controllers.PhoneControls>;
export type LiveView = Received<live.LiveView>;
export type LiveCall = Received<live.LiveCall>;
export type LiveMatch = Received<live.LiveMatch>;
export type LiveGame = Received<live.LiveGame>;
