import type { Translated } from './language.ts';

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
