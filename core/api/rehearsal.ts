import { z } from 'zod';
import { id, nothing, task } from './call.ts';

export interface RehearsalView {
  /** The competition that is rehearsed, or the main one of its event. */
  readonly id: number;
  readonly name: string;
  readonly isOver: boolean;
  /** How far the rehearsal's time is ahead of the real one. */
  readonly aheadMs: number;
}

export const rehearsalCalls = {
  /** Null while the real club answers. */
  'rehearsal.status': task(nothing).returns<RehearsalView | null>(),
  /** From now on a copy of the club answers, in which only this competition and the others of its event can change. */
  'rehearsal.begin': task(z.object({ id })).returns<void>(),
  /** Makes up results for the matches at the tables, or for all that are left. */
  'rehearsal.play': task(z.object({ toTheEnd: z.boolean().default(false) })).returns<void>(),
  /** Throws the copy away. */
  'rehearsal.end': task(nothing).returns<void>(),
};
