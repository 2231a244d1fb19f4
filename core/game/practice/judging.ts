import type { Side } from '../../vocabulary.ts';
import type { Limb } from '../table/table-types.ts';
import type { Attempt, AttemptOutcome } from './exercise.ts';

/** A shorter kick keeps the colour too easily to count. */
export const SHORTEST_PLACING = 8;

const saw = ({ events }: Attempt, type: 'goal' | 'out'): boolean => events.some((event) => event.type === type);

const touched = ({ events }: Attempt, side: Side, part: Limb): boolean =>
  events.some((event) => event.type === 'contact' && event.side === side && event.part === part);

const scored = ({ events }: Attempt, side: Side): boolean =>
  events.some((event) => event.type === 'goal' && event.side === side);

export function judgeShot(attempt: Attempt): AttemptOutcome {
  if (scored(attempt, 'home')) return 'goal';
  if (touched(attempt, 'away', 'figure')) return 'hit-wall';
  return touched(attempt, 'away', 'keeper') ? 'hit-keeper' : 'missed';
}

export function judgePlacing(attempt: Attempt, shortest = SHORTEST_PLACING): AttemptOutcome {
  const end = attempt.events.find((event) => event.type === 'kick-ended');
  if (end?.kind === 'shot') return 'too-hard';
  if (saw(attempt, 'out') || saw(attempt, 'goal')) return 'out';
  if (!end) return 'void';
  if (end.length < shortest) return 'nudge';
  return end.kept ? 'kept' : 'lost';
}

export function judgeKick(attempt: Attempt): AttemptOutcome {
  const isShot = attempt.events.some((event) => event.type === 'kick-ended' && event.kind === 'shot');
  return isShot ? judgeShot(attempt) : judgePlacing(attempt, 0);
}

export function judgeSave(attempt: Attempt): AttemptOutcome {
  if (scored(attempt, 'away')) return 'conceded';
  if (touched(attempt, 'home', 'keeper')) return 'saved';
  return touched(attempt, 'home', 'figure') ? 'blocked' : 'void';
}

export const judgeWall = (attempt: Attempt): AttemptOutcome =>
  touched(attempt, 'home', 'figure') && !scored(attempt, 'away') ? 'blocked' : 'past-wall';
