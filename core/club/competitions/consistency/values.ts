import { z } from 'zod';
import { DAY_MS } from '../../../notation.ts';
import { Refusal, type RefusalKey, refusal } from '../../../refusal.ts';
import type { TextValues } from '../../../text/phrase.ts';
import { MAX_NAME_LENGTH } from '../../people/player.ts';
import { FIXTURE_IDS_PER_COMPETITION, type Fixture } from '../competition.ts';

type KeysIn<Key> = Key extends `inconsistent/${infer Rest}` ? Rest : never;
export type Flaw = KeysIn<RefusalKey>;

export function demand(holds: unknown, flaw: Flaw, values?: TextValues): asserts holds {
  if (!holds) throw refusal(`inconsistent/${flaw}`, values);
}

/** Names the fixture by its number within its competition, which is the same in a file and in every club. */
export function demandOf({ id }: Fixture, holds: unknown, flaw: Flaw): asserts holds {
  if (!holds) demand(false, flaw, { number: id % FIXTURE_IDS_PER_COMPETITION });
}

/** A refusal by `check` becomes the `cause` in a sentence that says what was being checked. */
export function withCause<Value>(key: RefusalKey, values: TextValues, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refusal ? refusal(key, { ...values, cause: error.text }) : error;
  }
}

export const isWhole = (value: number, least: number, most = Number.MAX_SAFE_INTEGER): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

export const isLine = (text: string, most: number): boolean => text.length <= most && !/\p{Cc}/u.test(text);

/** It asks less than `checkedName` does, since earlier releases let some invisible marks through. */
export const isName = (text: string, most = MAX_NAME_LENGTH): boolean => isLine(text, most) && text.trim() !== '';

const [dateSchema, timeSchema] = [z.iso.date(), z.iso.time({ precision: -1 })];

export const isDate = (text: string): boolean => z.validate(dateSchema, text);
export const isTimeOfDay = (text: string): boolean => z.validate(timeSchema, text);

const [EARLIEST, LATEST] = [Date.parse('0000-01-01'), Date.parse('9999-12-31') + DAY_MS];

/** Any day that can be typed in, in milliseconds since 1970. */
export const isMoment = (time: number): boolean => isWhole(time, EARLIEST, LATEST - 1);
