import { z } from 'zod';
import { LANGUAGES } from '../language.ts';
import { nothing, read, write } from './call.ts';

/** `offered` while the club has neither a competition nor a match of its own. */
export type SampleState = 'offered' | 'loaded' | 'absent';

export const sampleCalls = {
  'sample.state': read(nothing).returns<SampleState>(),
  'sample.load': write(z.object({ language: z.enum(LANGUAGES) })).returns<null>(),
  /** Sample players who appear in the club's own matches or competitions are kept. */
  'sample.remove': write(nothing).returns<{ playersKept: number }>(),
};
