import { z } from 'zod';
import { enteredScoreSchema, foulSchema } from '../club/competitions/score.ts';
import { id } from './call.ts';
import { COUNT_KEYS, type Count, MOST_FOULS } from './pad-count.ts';
import { MOST_FOLLOWED } from './phone-link.ts';
import { ACTIONS } from './play-settings.ts';

const short = z.string().max(200);
const fouls = z.array(foulSchema.pick({ side: true, kind: true })).max(MOST_FOULS);
const taps = z.int().min(0).max(9_999);
const countSchema: z.ZodType<Count> = z.partialRecord(
  z.enum(COUNT_KEYS),
  z.tuple([taps, taps]).refine(([added, takenBack]) => takenBack <= added),
);

/** A finger's movement, in widths of the phone. */
const way = z.number().min(-4).max(4);
/** A change of loft or curl, as a share of the most. */
const shaping = z.number().min(-50).max(50);
/** A place on the power gauge. */
const share = z.number().min(0).max(1);

/** Every amount is measured on the phone, so a slow network cannot change it. */
const touchSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drag'), right: way, up: way }),
  z.object({ kind: z.literal('shape'), loft: shaping, curl: shaping }),
  /** Aims and moves the gauge without kicking. Without a share, the kick is called off. */
  z.object({ kind: z.literal('pull'), share: share.nullable(), towards: z.object({ right: way, up: way }).optional() }),
  z.object({ kind: z.literal('kick'), share }),
  z.object({ kind: z.literal('press'), action: z.enum(ACTIONS), isDown: z.boolean() }),
  /** `isLost` says that the phone's screen is going off, which pauses the match at once. */
  z.object({ kind: z.literal('pause'), isPaused: z.boolean(), isLost: z.boolean().optional() }),
]);
export type PhoneTouch = z.output<typeof touchSchema>;

/** All that a phone can say. The first message is `hello` or `knock`. */
const phoneMessageSchema = z.discriminatedUnion('type', [
  /** A player's phone makes up a lasting `phoneKey`, by which it can take back its own check-in. */
  z.object({ type: z.literal('hello'), secret: short, phoneKey: short.optional() }),
  /** Asks to be admitted as a desk. */
  z.object({ type: z.literal('knock'), name: short }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('count'), ticket: short, count: countSchema }),
  /** Names all the matches whose news the phone wants, wherever they are now. */
  z.object({ type: z.literal('follow'), tickets: z.array(short).max(MOST_FOLLOWED) }),
  /** The phone makes up the `id`, and sends the same one again until it has a receipt. `start` is what it showed. */
  z.object({
    type: z.literal('result'),
    id: short.min(8),
    ticket: short,
    score: enteredScoreSchema,
    start: enteredScoreSchema.shape.goals.nullish(),
    fouls,
  }),
  z.object({ type: z.literal('find'), text: short }),
  /** The entry is in the right's own competition, unless another one of its event is given. */
  z.object({
    type: z.literal('check-in'),
    competitionId: id.optional(),
    entryId: id,
    present: z.boolean(),
    saw: short.optional(),
  }),
  z.object({ type: z.literal('touch'), touch: touchSchema }),
]);
export type PhoneMessage = z.output<typeof phoneMessageSchema>;
export type PhoneSays<Type extends PhoneMessage['type']> = Extract<PhoneMessage, { type: Type }>;

/** The body of a phone's request. `from` counts the messages that it has posted before these on the same link. */
export const phonePostSchema = z.object({ from: z.int().min(0), messages: z.array(phoneMessageSchema) });
export type PhonePost = z.output<typeof phonePostSchema>;
