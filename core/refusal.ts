import type { ParseKeys } from 'i18next';
import { type Phrase, phrase, type TextValues } from './text/phrase.ts';
import { inEnglish } from './text/translate.ts';

/** A refusal as it crosses between processes, where an Error would lose its fields. */
export interface RefusalData {
  /** Stable, for programs. */
  readonly code: string;
  /** One sentence that names the cause, for people. */
  readonly text: Phrase;
}

/** Something the app will not do, with the reason. Anything else that is thrown is a fault. */
export class Refusal extends Error {
  readonly code: string;
  readonly text: Phrase;

  constructor(code: string, text: Phrase) {
    super(inEnglish(text));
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
  new Refusal(key.replace(/\/.*/, ''), phrase(`refusals:${key}`, values));

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
