import type { Side } from '../../vocabulary.ts';
import { type KickPosition, positionOf } from '../coach/position.ts';
import type { Weakness } from '../coach/weakness.ts';
import type { MatchInput } from '../match/input.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import { seenFromOtherEnd } from '../match/kick-logger.ts';
import { nearestLegalWall } from '../match/positions.ts';
import type { Stroke } from '../opponent/plan-types.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { wallFoul } from '../rules/walls.ts';
import { stepFrom, ZERO } from '../table/space.ts';
import type { Attempt, AttemptOutcome, AttemptSetup, Exercise } from './exercise.ts';
import { READY, wallDrill } from './exercises.ts';
import { judgeKick, judgePlacing, judgeSave, judgeShot } from './judging.ts';

/** Exercises made of a match's kick log. */

type Kicks = readonly [LoggedKick, ...LoggedKick[]];

/** Moves back a wall that was a foul, or legal only from the referee's spot (T5), so that no attempt is whistled. */
export function withLegalWall<Kick extends KickPosition>(kick: Kick, ruleSet: RuleSetId): Kick {
  const { turn } = positionOf(kick, ruleSet);
  return kick.wall && wallFoul(turn, kick.wall) ? { ...kick, wall: nearestLegalWall(turn, kick.wall) } : kick;
}

const defenceOf = ({ wall, keeper }: KickPosition): MatchInput[] => [
  wall ? { type: 'wall', ...wall.at, heading: wall.facing, lying: wall.lying } : { type: 'lift' },
  { type: 'keeper', z: keeper.slide, forward: keeper.forward },
  { type: 'dive', towards: keeper.dive > 0.5 ? 1 : keeper.dive < -0.5 ? -1 : 0 },
];

function startOf({ ball, restart }: KickPosition, side: Side): Pick<AttemptSetup, 'turn' | 'ball'> {
  const { x, z } = ball.position;
  return { turn: { side, at: { x, z }, restart }, ball };
}

export const attacking = (kick: KickPosition, home: readonly MatchInput[]): AttemptSetup => ({
  ...startOf(kick, 'home'),
  opening: { home, away: [...defenceOf(kick), { type: 'let-go' }, ...(kick.restart === 'penalty' ? [] : [READY])] },
});

/** The ring that marks the kick's aim, in centimetres. */
const AIM_MARK = { ahead: 12, radius: 0.7 } as const;

/** Stands the learner's kicker for a stroke. Later attempts reset only the aim. A pull sets its own, so it is marked. */
export function standingFor(kick: KickPosition, { power: _power, ...stance }: Stroke, attempt: number): AttemptSetup {
  const opening: MatchInput = { type: 'stance', ...(attempt === 0 ? stance : { aim: stance.aim }) };
  const ring = { ...stepFrom(kick.ball.position, stance.aim, AIM_MARK.ahead), radius: AIM_MARK.radius };
  return { ...attacking(kick, [opening]), ring };
}

/** Repeats the learner's own kick from his stance. */
export const kickAgain = (kick: LoggedKick): Exercise => ({
  setup: ({ number, ruleSet }) => standingFor(withLegalWall(kick, ruleSet), kick.stroke, number),
  judge: judgeKick,
});

/** The rest of a log's entry, which a kick that is still to come has no use for. */
const UNPLAYED = { side: 'away', second: 0, mustShoot: false, outcome: 'void', to: ZERO, path: [] } as const;

/** Plays a stroke of the other side at the learner, who starts with the defence that it met. */
export const defendAgainst = (situation: KickPosition, stroke: Stroke): Exercise => ({
  setup({ ruleSet }) {
    const kick = seenFromOtherEnd({ ...UNPLAYED, ...withLegalWall(situation, ruleSet), stroke });
    const { power, ...stance } = kick.stroke;
    const opening = { home: defenceOf(kick), away: [{ type: 'stance', ...stance }] } as const;
    return { ...startOf(kick, 'away'), opening, shot: { power, after: 0.8 } };
  },
  judge: (attempt) => (judgeSave(attempt) === 'void' ? 'no-goal' : judgeSave(attempt)),
});

const judgeAim = (attempt: Attempt): AttemptOutcome =>
  judgeShot(attempt) === 'hit-keeper' ? 'on-target' : judgeShot(attempt);

/** Cycles through the positions that showed a weakness. For `range` and `colour`, the task is a placing kick. */
export function weaknessDrill(kind: Weakness['kind'], kicks: Kicks): Exercise {
  const inTurn = (number: number): LoggedKick => kicks[number % kicks.length] ?? kicks[0];
  if (kind === 'wall') return wallDrill(({ number }) => seenFromOtherEnd(inTurn(number)).ball.position);
  return {
    setup: ({ number, ruleSet }) => attacking(withLegalWall(inTurn(number), ruleSet), []),
    judge: kind === 'aim' ? judgeAim : judgePlacing,
  };
}
