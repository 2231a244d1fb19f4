import { positionOf } from '../../coach/position.ts';
import type { LoggedKick } from '../../match/kick-log.ts';
import { withLegalWall } from '../../practice/again.ts';
import { RULE_SET_IDS, type RuleSetId } from '../../rules/rule-sets.ts';
import { RESTARTS } from '../../rules/terms.ts';
import type { Turn } from '../../rules/turn.ts';
import { BALL_FACES, highestFace, lyingPose } from '../../table/ball.ts';
import { FEET } from '../../table/figures.ts';
import { reachable } from '../../table/keeping.ts';
import { combine, distance, FORWARD, inverse, type Pose, rotate, wrapAngle } from '../../table/space.ts';
import type { Wall } from '../../table/stance.ts';
import { DEGREE } from '../puzzle.ts';
import { type Challenge, RESULT_KINDS, resultOfKick } from './challenge.ts';
import { seal, unseal } from './envelope.ts';
import { type Fields, pack, rounded, unpack } from './fields.ts';
import { clearOfPosts, isLegal, isLegalWall } from './legal.ts';

const STARTS = [null, ...RESTARTS] as const;
const WHITE_FACES = BALL_FACES.filter(({ colour }) => colour === 'white');
const POSTURES = { none: 0, standing: 1, lying: 2 } as const;

const degrees = (angle: number): number => wrapAngle(angle) / DEGREE;

function ballFields({ position, rotation }: Pose): Pick<Fields, 'ballX' | 'ballZ' | 'face' | 'heading'> {
  const { x, z } = clearOfPosts({ x: position.x, z: rounded('ballZ', position.z) });
  const top = highestFace(rotation, 'white');
  const ahead = rotate(combine(rotation, inverse(lyingPose(position, top).rotation)), FORWARD);
  const heading = degrees(Math.atan2(ahead.z, ahead.x));
  return { ballX: rounded('ballX', x), ballZ: z, face: WHITE_FACES.indexOf(top), heading };
}

const NEIGHBOURS = [-2, -1, 0, 1, 2];

/** Rounding could make a wall a foul, so it goes to the nearest legal place that a code can hold. */
function wallFields(wall: Wall | null, turn: Turn): Pick<Fields, 'posture' | 'wallX' | 'wallZ' | 'facing'> {
  const none = { posture: POSTURES.none, wallX: 0, wallZ: 0, facing: 0 };
  if (!wall) return none;
  const facing = rounded('facing', degrees(wall.facing));
  const at = NEIGHBOURS.flatMap((along) =>
    NEIGHBOURS.map((across) => ({ x: rounded('wallX', wall.at.x, along), z: rounded('wallZ', wall.at.z, across) })),
  )
    .sort((a, b) => distance(a, wall.at) - distance(b, wall.at))
    .find((spot) => isLegalWall(turn, { ...wall, at: spot, facing: facing * DEGREE }));
  return at ? { posture: wall.lying ? POSTURES.lying : POSTURES.standing, wallX: at.x, wallZ: at.z, facing } : none;
}

/** A kick as 28 letters and digits in groups of four. */
export function codeOf(logged: LoggedKick, ruleSet: RuleSetId): string {
  const ball = ballFields(logged.ball);
  const position = { ...logged.ball.position, x: ball.ballX, z: ball.ballZ };
  const kick = withLegalWall({ ...logged, ball: { ...logged.ball, position } }, ruleSet);
  const [{ turn }, { keeper, stroke }, { kind, measure }] = [positionOf(kick, ruleSet), kick, resultOfKick(kick)];
  const nearest = rounded('forward', Math.min(keeper.forward, turn.keeperForward));
  const forward = nearest > turn.keeperForward ? rounded('forward', nearest, -1) : nearest;
  return seal(
    pack({
      ruleSet: RULE_SET_IDS.indexOf(ruleSet),
      restart: STARTS.indexOf(kick.restart),
      ...ball,
      ...wallFields(kick.wall, turn),
      ...reachable({ ...keeper, forward }),
      ...stroke,
      foot: FEET.indexOf(stroke.foot),
      aim: degrees(stroke.aim),
      result: RESULT_KINDS.indexOf(kind),
      measure,
    }),
  );
}

function challengeOf(fields: Fields): Challenge | null {
  const { ballX, ballZ, heading, posture, wallX, wallZ, facing, slide, forward, dive, gap, offset, power } = fields;
  const [ruleSet, restart, top] = [RULE_SET_IDS[fields.ruleSet], STARTS[fields.restart], WHITE_FACES[fields.face]];
  const [foot, kind] = [FEET[fields.foot], RESULT_KINDS[fields.result]];
  if (!ruleSet || restart === undefined || !top || !foot || !kind) return null;
  const [at, lying] = [{ x: wallX, z: wallZ }, posture === POSTURES.lying];
  return {
    ruleSet,
    restart,
    ball: lyingPose({ x: ballX, z: ballZ }, top, heading * DEGREE),
    wall: posture === POSTURES.none ? null : { kind: 'wall', at, facing: facing * DEGREE, lying, held: false },
    keeper: { slide, forward, dive },
    stroke: { foot, aim: fields.aim * DEGREE, gap, offset, power },
    result: { kind, measure: fields.measure },
  };
}

/** Room for a whole message with a code in it. */
const LONGEST_TEXT = 2000;

export type CodeFault = 'empty' | 'too-long' | 'wrong' | 'newer' | 'impossible';

export type CodeReading = { readonly challenge: Challenge; readonly code: string } | { readonly fault: CodeFault };

/** Reads the code in a typed or pasted text. Only a legal position comes out of it. */
export function readCode(text: string): CodeReading {
  if (text.length > LONGEST_TEXT) return { fault: 'too-long' };
  if (text.trim() === '') return { fault: 'empty' };
  const number = unseal(text);
  if (typeof number === 'string') return { fault: number };
  const fields = unpack(number);
  const challenge = fields && challengeOf(fields);
  return challenge && isLegal(challenge) ? { challenge, code: seal(number) } : { fault: 'impossible' };
}
