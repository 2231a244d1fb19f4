import { z } from 'zod';
import { senderSchema } from '../club/competitions/changes/command.ts';
import type { ChangeOutcome } from '../club/competitions/changes/question.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide } from '../vocabulary.ts';
import { id, nothing, read, task, write } from './call.ts';
import type { MatchChange, RightKind } from './phone-link.ts';

/** With `tick`, a pad's result waits for the organiser. */
export const PAD_MODES = ['off', 'at-once', 'tick'] as const;
export type PadMode = (typeof PAD_MODES)[number];

export interface Right {
  readonly id: number;
  /** In an event, the main competition. */
  readonly competitionId: number;
  readonly kind: RightKind;
  /** A pad's table, or a desk's name. */
  readonly name: string;
  readonly secret: string;
  readonly mayCorrect: boolean;
}

export interface RightsView {
  readonly pads: PadMode;
  readonly rights: readonly Right[];
  /** Real tables that have no code, since it was revoked or the table is new. */
  readonly tablesWithout: readonly number[];
  /** True once every competition of the event is over, which ends every right. */
  readonly isOver: boolean;
}

/** Why a result that was sent has not counted by itself. */
type WaitingReason = 'tick' | MatchChange;

export interface WaitingResult {
  readonly id: number;
  readonly competitionId: number;
  readonly at: number;
  readonly sender: Pick<Right, 'kind' | 'name'>;
  readonly names: BySide<string>;
  readonly score: Phrase;
  readonly fouls: number;
  readonly reason: WaitingReason;
  /** The result that it would replace. */
  readonly stored: Phrase | null;
}

export interface Knock {
  readonly code: string;
  readonly name: string;
}

/** Any competition of an event stands for all of it. */
const competitionId = id;

export const rightCalls = {
  'rights.list': read(z.object({ competitionId })).returns<RightsView>(),
  /** Turning the pads on gives each real table a code. Codes outlast being turned off, so printed ones stay good. */
  'rights.setPads': write(z.object({ competitionId, pads: z.enum(PAD_MODES) })).returns<void>(),
  /** A code for a table's pad or, without a table, for players to check themselves in. It replaces any older one. */
  'rights.grant': write(z.object({ competitionId, table: id.optional() })).returns<void>(),
  'rights.revoke': write(z.object({ id })).returns<void>(),
  'rights.allowCorrections': write(z.object({ id, mayCorrect: z.boolean() })).returns<void>(),

  /** Desks can ask to be admitted only while the organiser expects one. */
  'desks.expect': task(z.object({ isExpected: z.boolean() })).returns<void>(),
  'desks.knocks': task(nothing).returns<Knock[]>(),
  'desks.admit': task(z.object({ code: z.string() })).returns<void>(),

  /** By fixture, the goals that the pads have counted so far in the matches at the tables. */
  'pads.scores': read(z.object({ competitionId })).returns<Readonly<Record<number, BySide<number>>>>(),
  /** Oldest first. */
  'sent.waiting': read(z.object({ competitionId })).returns<WaitingResult[]>(),
  'sent.accept': write(senderSchema.extend({ id })).returns<ChangeOutcome>(),
  'sent.dismiss': write(z.object({ id })).returns<void>(),
};
