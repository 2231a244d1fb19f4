import type { ParseKeys } from 'i18next';
import type { Translated } from './language.ts';
import { type TextValues, translated } from './text/translate.ts';

/** A refusal as it crosses between processes, where an Error would lose its fields. */
export interface RefusalData {
  /** Stable, for programs. */
  readonly code: string;
  /** One sentence that names the cause, for people. */
  readonly text: Translated;
}

/** Something the app will not do, with the reason. Anything else that is thrown is a fault. */
export class Refusal extends Error {
  readonly code: string;
  readonly text: Translated;

  constructor(code: string, text: Translated) {
    super(text.en);
    this.name = 'Refusal';
    this.code = code;
    this.text = text;
  }

  toData(): RefusalData {
    return { code: this.code, text: this.text };
  }
}

/** A refusal's code, or "code/variant" where one code has several sentences. */
export type RefusalKey = ParseKeys<'refusals'>;

export const refusal = (key: RefusalKey, values?: TextValues): Refusal =>
  new Refusal(key.replace(/\/.*/, ''), translated(`refusals:${key}`, values));

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
