import { z } from 'zod';

/**
 * A `read` changes nothing. A `write` is one transaction, followed by a change event.
 * A `task` may wait for a dialog or a file, and opens its own transaction if it needs one.
 */
export type CallKind = 'read' | 'write' | 'task';

export interface Call<Kind extends CallKind = CallKind, Input extends z.ZodType = z.ZodType, Output = unknown> {
  readonly kind: Kind;
  readonly input: Input;
  /** Never set: it only carries the answer's type. */
  readonly output?: { readonly value: Output };
}

interface CallBuilder<Kind extends CallKind, Input extends z.ZodType> {
  returns<Output>(): Call<Kind, Input, Output>;
}

const callOfKind =
  <Kind extends CallKind>(kind: Kind) =>
  <Input extends z.ZodType>(input: Input): CallBuilder<Kind, Input> => ({ returns: () => ({ kind, input }) });

export const read = callOfKind('read');
export const write = callOfKind('write');
export const task = callOfKind('task');

export const nothing = z.object({});
export const id = z.int().positive();
