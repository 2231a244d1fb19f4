import { z } from 'zod';
import { LANGUAGES } from '../language.ts';
import type { Phrase } from '../text/phrase.ts';
import { nothing, read, task, write } from './call.ts';

/** `offered` while the club has neither a competition nor a match of its own. */
export type SampleState = 'offered' | 'loaded' | 'absent';

export const sampleCalls = {
  'sample.state': read(nothing).returns<SampleState>(),
  'sample.load': write(z.object({ language: z.enum(LANGUAGES) })).returns<void>(),
  /** What the club has itself put into the sample, and would lose with it. */
  'sample.losses': read(nothing).returns<Phrase[]>(),
  /**
   * With losses it needs `confirm`, and backs up first. Sample players who appear in the club's own matches or
   * competitions are kept.
   */
  'sample.remove': task(z.object({ confirm: z.boolean().default(false) })).returns<{ playersKept: number }>(),
};
