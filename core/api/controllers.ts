import { z } from 'zod';
import { PARTY_SIZE } from '../game/party/game.ts';
import { KIT_NAMES } from '../kit.ts';
import type { Phrase } from '../text/phrase.ts';
import { nothing, task } from './call.ts';
import { matchKey as key } from './matches.ts';
import { ACTIONS } from './play-settings.ts';

const short = z.string().max(200);
const words = z.custom<Phrase>((text) => z.strictObject({ textKey: short }).safeParse(text).success);
/** A seat of the match, or one person of a party, who keeps his phone from seat to seat. */
const seat = z.string().regex(/^[\w-]{1,20}$/);

/** What a player can do just now. The window decides that, and the phone only lays it out. */
const controlsSchema = z.object({
  prompt: words,
  /** Null for someone at a party who is not at the table. */
  score: short.nullable(),
  isOnTurn: z.boolean(),
  isPaused: z.boolean(),
  /** The label of the field for dragging, which says what a drag moves. Null where that field is for the pull. */
  drag: words.nullable(),
  mayKick: z.boolean(),
  /** Whether the field for loft and curl is shown. */
  mayShape: z.boolean(),
  /** Which way the goal line runs on the big screen. */
  dives: z.enum(['upright', 'across']).nullable(),
  buttons: z.array(z.object({ action: z.enum(ACTIONS), label: words })).max(8),
});
export type PhoneControls = z.output<typeof controlsSchema>;

/** The controls are null until the kick-off. */
const phoneSeatSchema = z.object({ seat, name: short, kit: z.enum(KIT_NAMES), controls: controlsSchema.nullable() });
export type PhoneSeat = z.output<typeof phoneSeatSchema>;

/** The right to play one seat of one match. */
export interface SeatRight {
  readonly key: string;
  readonly seat: PhoneSeat['seat'];
  readonly name: string;
  readonly isConnected: boolean;
  /** The address that gives this seat to a phone, once. Null while the listener is off or has lost its network. */
  readonly link: string | null;
}

/** A match's window repeats `controllers.hold` this often, to keep its phones. */
export const HOLD_MS = 5_000;

export const controllerCalls = {
  /** Names the seats of a match that phones play, and what each shows. A right ends when its seat is left out. */
  'controllers.hold': task(z.object({ key, seats: z.array(phoneSeatSchema).max(PARTY_SIZE.most) })).returns<void>(),
  /** Gives the phones of a match to its rematch. */
  'controllers.pass': task(z.object({ from: key, to: key })).returns<void>(),
  'controllers.list': task(nothing).returns<SeatRight[]>(),
  /** Turns the listener on for as long as a seat is held. If it is on a network already, it stays there. */
  'controllers.start': task(z.object({ address: z.ipv4() })).returns<void>(),
  /** Shuts the seat's phone out, and gives the seat a new code. */
  'controllers.revoke': task(z.object({ key, seat })).returns<void>(),
};
