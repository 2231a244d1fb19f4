import { meetsDemands } from '../match/demands.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { worthOfHaving, worthOfRest } from '../opponent/position-worth.ts';
import { chanceUnsaved } from '../opponent/shooting.ts';
import type { Turn } from '../rules/turn.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import { onPitch } from '../table/pitch.ts';
import type { Trial, TrialTable } from '../table/trial.ts';
import type { LoggedPosition } from './position.ts';

export function tryStroke(
  table: TrialTable,
  { turn, layout }: LoggedPosition,
  { power, ...stance }: Stroke,
  seed?: number,
): Trial {
  const kickers = { ...layout.kickers, home: { kind: 'at-ball', ...stance, ball: turn.at, held: false } } as const;
  return table.kick({ ...layout, kickers }, 'home', power, undefined, seed);
}

/** In expected goals for the taker. The keeper stands still in a trial, so a slow goal counts for less. */
export function worthOfTrial(turn: Turn, trial: Trial): number {
  const { events, path, ball } = trial;
  const givenAway = -worthOfHaving(onPitch(ball.position), -1);
  const end = events.find((event) => event.type === 'rest' || event.type === 'crossed');
  if (end?.type === 'crossed' && end.line === 'goal' && turn.mayScore) {
    return end.end === 1 ? chanceUnsaved({ seconds: path.length * STEP_SECONDS, bearing: 0 }) : -1;
  }
  if (!end || !meetsDemands(turn, trial)) return givenAway;
  if (end.type === 'rest') return worthOfRest(end.at, 1, end.colour === 'white');
  const last = events.findLast((event) => event.type === 'contact' && event.side !== null);
  return last?.type === 'contact' && last.side === 'away' ? worthOfHaving(onPitch(end.at), 1) : givenAway;
}
