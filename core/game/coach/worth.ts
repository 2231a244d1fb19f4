import { meetsDemands } from '../match/demands.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import { worthAt, worthOfLosing, worthOfRest } from '../opponent/position-worth.ts';
import { chanceUnsaved } from '../opponent/shooting.ts';
import { PLAIN_SKILLS, type Skill } from '../opponent/skills.ts';
import type { Turn } from '../rules/turn.ts';
import { STEP_SECONDS } from '../table/dimensions.ts';
import { onPitch } from '../table/pitch.ts';
import type { Spot } from '../table/space.ts';
import type { Trial, TrialTable } from '../table/trial.ts';
import type { LoggedPosition } from './position.ts';

/** The coach advises what a practised person can play: with 1° of error in aim, and some in power. */
export const PUPIL: Skill = {
  ...PLAIN_SKILLS.champion,
  tremor: { aim: 0.02, power: 0.022, gap: 0.02, offset: 0.02 },
  trialKicks: 4,
  readsLie: 1,
  worth: PLAIN_SKILLS.league.worth,
};

const { worth } = PUPIL;

/** How much the next kick from there is worth to both sides together. */
export const stakesAt = (ball: Spot): number => worthAt(worth.turn, ball, 1) + worthAt(worth.turn, ball, -1);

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
  const givenAway = worthOfLosing(worth, onPitch(ball.position), 1);
  const end = events.find((event) => event.type === 'rest' || event.type === 'crossed');
  if (end?.type === 'crossed' && end.line === 'goal' && turn.mayScore) {
    return worth.goal * (end.end === 1 ? chanceUnsaved({ seconds: path.length * STEP_SECONDS, bearing: 0 }) : -1);
  }
  if (!end || !meetsDemands(turn, trial)) return givenAway;
  if (end.type === 'rest') return worthOfRest(worth, end.at, 1, end.colour === 'white');
  const last = events.findLast((event) => event.type === 'contact' && event.side !== null);
  return last?.type === 'contact' && last.side === 'away' ? worthAt(worth.turn, onPitch(end.at), 1) : givenAway;
}
