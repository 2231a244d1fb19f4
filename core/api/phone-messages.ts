import { z } from 'zod';
import { foulSchema, MAX_GOALS, scoreSchema } from '../club/competitions/score.ts';
import { id } from './call.ts';
import { MOST_FOULS } from './phone-link.ts';
import { ACTIONS } from './play-settings.ts';

const short = z.string().max(200);
const goals = z.int().min(0).max(MAX_GOALS);
const fouls = z.array(foulSchema.pick({ side: true, kind: true })).max(MOST_FOULS);
const tallySchema = z.object({ goals: z.object({ home: goals, away: goals }), fouls });

/** A match's goals and fouls so far. */
export type RunningScore = z.output<typeof tallySchema>;

/** In widths of the phone. */
const way = z.number().min(-4).max(4);
/** A place on the power gauge. */
const share = z.number().min(0).max(1);

/** Each amount is measured on the phone, so none depends on when it arrives. */
const touchSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drag'), right: way, up: way }),
  z.object({ kind: z.literal('dial'), part: z.enum(['gap', 'offset']), by: way }),
  /** Only shows on the gauge. Null is the button back in its place. */
  z.object({ kind: z.literal('pull'), share: share.nullable() }),
  z.object({ kind: z.literal('kick'), share }),
  z.object({ kind: z.literal('press'), action: z.enum(ACTIONS), isDown: z.boolean() }),
  z.object({ kind: z.literal('pause'), isPaused: z.boolean() }),
]);
export type PhoneTouch = z.output<typeof touchSchema>;

/** All that a phone can say. The first message is `hello` or `knock`. */
export const phoneMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), secret: short }),
  /** Asks to be admitted as a desk. */
  z.object({ type: z.literal('knock'), name: short }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('score'), ticket: short, score: tallySchema }),
  /** The phone makes up the `id`, and sends the same one again until it has a receipt. */
  z.object({ type: z.literal('result'), id: short.min(8), ticket: short, score: scoreSchema, fouls }),
  z.object({ type: z.literal('find'), text: short }),
  z.object({ type: z.literal('check-in'), entryId: id, present: z.boolean() }),
  z.object({ type: z.literal('touch'), touch: touchSchema }),
]);
export type PhoneMessage = z.output<typeof phoneMessageSchema>;
export type PhoneSays<Type extends PhoneMessage['type']> = Extract<PhoneMessage, { type: Type }>;
