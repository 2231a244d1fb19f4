import type { MatchEvent } from '../../core/game/match/events.ts';
import { createOpponent } from '../../core/game/opponent/opponent.ts';
import { faceOf } from '../../core/game/opponent/placing.ts';
import type { Plan, PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { readCurve, SHOT_RANGES } from '../../core/game/opponent/position-worth.ts';
import { playMatch } from '../../core/game/opponent/simulate.ts';
import type { Repertoire, Skill } from '../../core/game/opponent/skills.ts';
import type { Restart } from '../../core/game/rules/terms.ts';
import type { Turn } from '../../core/game/rules/turn.ts';
import type { Lie } from '../../core/game/table/ball.ts';
import { goalCentre } from '../../core/game/table/dimensions.ts';
import { FEET, type Foot } from '../../core/game/table/figures.ts';
import { distance, type Spot } from '../../core/game/table/space.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { SIDES } from '../../core/vocabulary.ts';

/** A turn as its taker sees it, attacking +x. */
export interface Situation {
  readonly at: Spot;
  readonly restart: Restart | null;
  readonly mustShoot: boolean;
}

interface Kick {
  readonly foot: Foot;
  readonly face: Lie['face'];
  readonly length: number;
  readonly intent: Plan['intent'];
  /** A shot's chance by rule of thumb and trials alone. Null for a placing kick or a set piece. */
  readonly promise: number | null;
}

/** One turn of a match, and what came of it. */
export interface Step {
  readonly from: Situation;
  /** He was made to shoot with a foot that was not his choice. */
  readonly experiment: boolean;
  /** Null if the turn ended without a kick, as when a keeper took the ball. */
  readonly kick: Kick | null;
  /** 1 for a goal, and -1 for one against the taker. */
  readonly goals: number;
  readonly to: Situation;
  /** Whether the next turn is the taker's again. */
  readonly kept: boolean;
}

/** The shares of turns in which he is made to shoot, so that he learns about shots that he would not choose. */
const MADE = { toShoot: 0.1, toExperiment: 0.05, toExperimentInArea: 0.5 } as const;

/** The turn that is being played. */
interface OpenTurn {
  readonly turn: Turn;
  readonly madeToShoot: boolean;
  /** The foot of an experiment. */
  readonly foot: Foot | undefined;
  meant?: Omit<Kick, 'length'>;
  kick?: Kick;
  goals?: number;
}

function openTurn(turn: Turn, random: Random): OpenTurn {
  const experiments =
    !turn.restart && random.next() < (turn.wallDistance ? MADE.toExperiment : MADE.toExperimentInArea);
  const madeToShoot = experiments || (!turn.restart && random.next() < MADE.toShoot);
  return { turn, madeToShoot, foot: experiments ? random.shuffled(FEET)[0] : undefined };
}

const situationOf = ({ at, end, restart, mustShoot }: Turn): Situation => ({
  at: { x: at.x * end, z: at.z * end },
  restart,
  mustShoot: mustShoot !== null,
});

const stepOf = ({ turn, madeToShoot, foot, kick, goals = 0 }: OpenTurn, next: Turn): Step => ({
  from: { ...situationOf(turn), ...(madeToShoot && { mustShoot: true }) },
  experiment: foot !== undefined,
  kick: kick ?? null,
  goals,
  to: situationOf(next),
  kept: next.side === turn.side,
});

/** Plays one match of a skill against itself, under the amateur rules, and lists its turns. */
export function playAlone({ skill, seed }: { readonly skill: Skill; readonly seed: number }): Step[] {
  const random = createRandom(seed, SIDES.length + 1);
  const steps: Step[] = [];
  let open: OpenTurn | null = null;

  function think(request: PlanRequest): Plan {
    const shots: Repertoire = open?.foot ? { ...skill.shots, feet: [open.foot] } : skill.shots;
    const answer = plan({ ...request, skill: { ...skill, shots }, lastChance: open?.madeToShoot ?? false });
    const { intent, chance, stroke } = answer;
    const range = distance(request.turn.at, goalCentre(request.turn.end));
    const promise =
      chance === undefined ? null : chance / readCurve(SHOT_RANGES, skill.worth.scoring[stroke.foot], range);
    if (open) open.meant = { intent, promise, foot: stroke.foot, face: faceOf(request.layout.ball) };
    return answer;
  }

  function onEvent(event: MatchEvent): void {
    if (event.type === 'period-end') open = null;
    if (open && event.type === 'goal') open.goals = event.side === open.turn.side ? 1 : -1;
    if (open?.meant && event.type === 'kick-ended' && event.side === open.turn.side)
      open.kick = { ...open.meant, length: event.length };
    if (event.type !== 'turn') return;
    if (open) steps.push(stepOf(open, event.turn));
    open = openTurn(event.turn, random);
  }

  playMatch(
    SIDES.map((side) => createOpponent({ side, level: skill, seed, think })),
    { seed, onEvent },
  );
  return steps;
}
