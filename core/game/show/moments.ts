import { otherSide, type Side } from '../../vocabulary.ts';
import type { Replay } from '../match/replay.ts';
import type { Goal, NearThing } from '../match/report.ts';
import { countGoals } from '../match/report.ts';
import type { Handicaps } from '../rules/handicap.ts';
import { minuteOf } from '../rules/terms.ts';
import { GOAL, HALF_LENGTH, HALF_WIDTH, PITCH, penaltySpot } from '../table/dimensions.ts';
import { distance } from '../table/space.ts';
import { MOMENT_REASONS, type Moment, type MomentReason } from './moment.ts';
import { type ShotFacts, shotFacts, woodworkOf } from './shot-facts.ts';

/** What was recorded of a match's events. A report is one, whichever release stored it. */
export interface MatchStory {
  readonly goals: readonly Goal[];
  readonly nearThings: readonly NearThing[];
  /** The playing time at which the match ended, or is due to end. */
  readonly seconds: number;
  /** Where extra time followed, the match was also due to end after these seconds. */
  readonly regularSeconds?: number | null;
  readonly handicaps?: Handicaps;
  /** More goals may follow. */
  readonly isUnderWay?: boolean;
}

/** What each kind weighs, and each reason adds. */
const WEIGHTS: Readonly<Record<Moment['kind'] | MomentReason, number>> = {
  goal: 0.42,
  save: 0.05,
  woodwork: 0.28,
  'late-winner': 0.4,
  'late-lead': 0.3,
  'late-equaliser': 0.3,
  comeback: 0.16,
  equaliser: 0.08,
  lead: 0.06,
  opener: 0.03,
  decider: 0.8,
  'own-goal': -0.2,
  'great-save': 0.28,
  bar: 0.06,
  post: 0,
  penalty: 0,
  corner: 0.2,
  curled: 0.1,
  lob: 0.12,
  'long-range': 0.12,
  rocket: 0.06,
  'in-off': 0.06,
};

/** The last seconds of a match. */
const LATE = 15;
/** From these on, a shot is curled, a lob, from long range or a rocket. Without spin, a bend is only a lucky bounce. */
const NOTABLE = { bend: 0.5, spin: 70, height: GOAL.height, distance: HALF_LENGTH, speed: 550 };
/** A great save stops a shot on target of this speed, with hands that travel this far. */
const GREAT_SAVE = { speed: 250, travel: 3.5 };

type Reasons = Partial<Record<MomentReason, boolean>>;

/** That side's lead at the kick-off, and after each goal. */
function leadsOf({ goals, handicaps }: MatchStory, side: Side): number[] {
  const start = countGoals([], handicaps);
  let lead = start[side] - start[otherSide(side)];
  return [lead, ...goals.map((goal) => (lead += goal.side === side ? 1 : -1))];
}

/** What a goal did to the score. */
function stakesOf({ side, second }: Goal, earlierGoals: number, story: MatchStory): Reasons {
  const { seconds, regularSeconds, isUnderWay } = story;
  const index = earlierGoals + 1;
  const isLate = [seconds, regularSeconds ?? seconds].some((end) => second <= end && end - second <= LATE);
  const leads = leadsOf(story, side);
  const [isLevel, isAhead] = [leads[index] === 0, leads[index] === 1];
  const holds = (!isUnderWay || second >= seconds) && leads.slice(index).every((lead) => lead > 0);
  const sinceAhead = leads.slice(leads.slice(0, index).findLastIndex((lead) => lead > 0) + 1, index);
  const isComeback = isAhead && sinceAhead.some((lead) => lead <= -2);
  const isOpener = earlierGoals === 0 && leads[0] === 0;
  return {
    'late-winner': isAhead && isLate && holds,
    'late-lead': isAhead && isLate && !holds,
    'late-equaliser': isLevel && isLate,
    comeback: isComeback,
    equaliser: isLevel && !isLate,
    lead: isAhead && !isLate && !isComeback && !isOpener,
    opener: isOpener && !isLate,
  };
}

const isPenalty = ({ from }: ShotFacts, { end }: Replay): boolean => distance(from, penaltySpot(end)) < 0.15;

/** How the ball was struck. */
function craftOf(shot: ShotFacts | null, replay: Replay | null): Reasons {
  if (!shot || !replay) return {};
  const flag = { x: replay.end * HALF_LENGTH, z: Math.sign(shot.from.z) * HALF_WIDTH };
  return {
    penalty: isPenalty(shot, replay),
    corner: distance(shot.from, flag) <= PITCH.cornerRadius,
    curled: shot.bend >= NOTABLE.bend && shot.spin >= NOTABLE.spin,
    lob: shot.height >= NOTABLE.height,
    'long-range': shot.distance >= NOTABLE.distance,
    rocket: shot.speed >= NOTABLE.speed,
  };
}

type Outline = Pick<Moment, 'kind' | 'side' | 'second' | 'score' | 'replay'>;

function weighed(outline: Outline, why: Reasons, shot: ShotFacts | null): Moment {
  const reasons = MOMENT_REASONS.filter((reason) => why[reason]);
  // Of two moments with the same reasons, the longer shot weighs a little more.
  const least = WEIGHTS[outline.kind] + (shot?.distance ?? 0) / 2000;
  return {
    ...outline,
    minute: minuteOf(outline.second),
    reasons,
    weight: Math.min(
      1,
      reasons.reduce((sum, reason) => sum + WEIGHTS[reason], least),
    ),
    speed: shot?.speed ?? null,
    distance: shot?.distance ?? null,
  };
}

function goalMoment(goal: Goal, index: number, story: MatchStory): Moment {
  const { side, second, ownGoal, replay } = goal;
  const shot = replay && !ownGoal ? shotFacts(replay) : null;
  const before = replay?.events.filter(({ time }) => time <= replay.goalAt) ?? [];
  const why = {
    ...stakesOf(goal, index, story),
    ...craftOf(shot, replay),
    'own-goal': ownGoal,
    'in-off': !ownGoal && woodworkOf(before) !== null,
  };
  return weighed(
    { kind: 'goal', side, second, score: countGoals(story.goals.slice(0, index + 1), story.handicaps), replay },
    why,
    shot,
  );
}

function nearMoment({ second, winner, replay }: NearThing, { goals, handicaps }: MatchStory): Moment | null {
  const shot = shotFacts(replay);
  const outline = {
    second,
    replay,
    score: countGoals(
      goals.filter((goal) => goal.second <= second),
      handicaps,
    ),
  };
  if (winner) return weighed({ ...outline, kind: 'penalty', side: winner }, { decider: true }, shot);
  const keeper = otherSide(replay.side);
  const isSaved = replay.events.some(({ event }) => event.part === 'keeper' && event.side === keeper);
  const woodwork = woodworkOf(replay.events);
  const { penalty, ...craft } = craftOf(shot, replay);
  const isStretch = shot && shot.speed >= GREAT_SAVE.speed && shot.keeperTravel >= GREAT_SAVE.travel;
  if (isSaved && shot?.isOnTarget && (penalty || isStretch || woodwork)) {
    const why = { 'great-save': true, penalty, bar: woodwork === 'bar', post: woodwork === 'post' };
    return weighed({ ...outline, kind: 'save', side: keeper }, why, shot);
  }
  if (woodwork)
    return weighed({ ...outline, kind: 'woodwork', side: replay.side }, { ...craft, penalty, [woodwork]: true }, shot);
  return isSaved ? weighed({ ...outline, kind: 'save', side: keeper, replay: null }, {}, shot) : null;
}

/** Says what was notable in a match and why, in the order of play. */
export function momentsOf(story: MatchStory): Moment[] {
  const goals = story.goals.map((goal, index) => goalMoment(goal, index, story));
  const others = story.nearThings.flatMap((near) => nearMoment(near, story) ?? []);
  return [...goals, ...others].sort((a, b) => a.second - b.second);
}
