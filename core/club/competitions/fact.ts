import type { z } from 'zod';

/** What a schema describes. Facts are never changed in place, so every part is read-only. */
export type Fact<Schema extends z.ZodType> = DeepReadonly<z.output<Schema>>;
type DeepReadonly<Value> = Value extends object ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> } : Value;
