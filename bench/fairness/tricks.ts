import type { Controller } from '../../core/game/match/driver.ts';
import type { MatchInput } from '../../core/game/match/input.ts';
import type { Match } from '../../core/game/match/match-types.ts';
import { realStep } from '../../core/game/match/slow-motion.ts';
import { chooseDefence, type Defence } from '../../core/game/opponent/defence.ts';
import type { Routine } from '../../core/game/opponent/hands.ts';
import type { Turn } from '../../core/game/rules/turn.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { SIDES, type Side } from '../../core/vocabulary.ts';
import { namesOf } from '../measurement.ts';
import { filtered, HUMAN, PERSON } from './person.ts';

/** A way of defending that counts on timing. */
export type Trick =
  /** Shows one defence, says ready, and takes up another `after` seconds. He may shuffle his keeper until then. */
  | { readonly bait: keyof typeof BAITS; readonly shuffles: boolean; readonly after: number }
  /** Says ready, and goes to and fro until the kick, `every` so many seconds. */
  | { readonly fidget: keyof typeof FIDGETS; readonly every: number };

/** The defence that he would take up honestly, and the side that he has drawn for this trick. */
interface Stage extends Defence {
  readonly way: -1 | 1;
  /** Whether the rules let him move his wall after the wait. */
  readonly wallIsFree: boolean;
}

/** How far he puts his keeper to one side, in centimetres. */
const ASIDE = 1.2;
/** The time that he takes for one shuffle, and between two looks at the referee. */
const SECONDS = { shuffle: 0.7, look: 0.05 } as const;

const setWall = ({ wall }: Stage, lying = wall?.lying): MatchInput[] =>
  wall ? [{ type: 'wall', ...wall.at, lying }] : [];
const setKeeper = ({ keeper }: Stage, aside = 0): MatchInput => ({
  type: 'keeper',
  z: keeper.slide + aside,
  forward: keeper.forward,
});
const setBoth = (stage: Stage): MatchInput[] => [...setWall(stage), setKeeper(stage)];

/** What he shows, and what he changes to. */
const BAITS = {
  'leaves the way open': (stage: Stage): MatchInput[][] => [
    stage.wallIsFree ? [{ type: 'lift' }] : setWall(stage),
    setBoth(stage),
  ],
  'offers one side': (stage: Stage): MatchInput[][] => [
    [...setWall(stage), setKeeper(stage, stage.way * ASIDE)],
    [setKeeper(stage, -stage.way * ASIDE)],
  ],
  'lies down late': (stage: Stage): MatchInput[][] => [
    [...setWall(stage, false), setKeeper(stage)],
    stage.wall && stage.wallIsFree ? setWall(stage, true) : [{ type: 'dive', towards: stage.way }],
  ],
} as const;

/** One move, there (1) or back (-1). */
const FIDGETS = {
  'sways his keeper': (stage: Stage, turn: number): MatchInput[] => [setKeeper(stage, turn * ASIDE)],
  'bobs his keeper': ({ way }: Stage, turn: number): MatchInput[] => [{ type: 'dive', towards: turn > 0 ? way : 0 }],
  'flips his wall': (stage: Stage, turn: number): MatchInput[] => (stage.wallIsFree ? setWall(stage, turn > 0) : []),
} as const;

export const TRICKS: readonly Trick[] = [
  ...namesOf(BAITS).flatMap((bait) => [
    ...[0.5, 1.3, 2.1].map((after) => ({ bait, shuffles: false, after })),
    ...[2.1, 4.5, 6.5].map((after) => ({ bait, shuffles: true, after })),
  ]),
  ...namesOf(FIDGETS).flatMap((fidget) => [0.2, 0.6].map((every) => ({ fidget, every }))),
];

export const describeTrick = (trick: Trick): string =>
  'bait' in trick
    ? `${trick.bait}${trick.shuffles ? ' and shuffles' : ''}, changing after ${trick.after} s`
    : `${trick.fidget} every ${trick.every} s`;

function* play(trick: Trick, match: Match, side: Side, turn: Turn, wallIsFree: boolean, random: Random): Routine {
  const send = (inputs: readonly MatchInput[]): void => {
    for (const input of inputs) match.send(side, input);
  };
  yield HUMAN.reaction;
  const stage: Stage = { ...chooseDefence(turn, PERSON, random), way: random.next() < 0.5 ? -1 : 1, wallIsFree };
  const [shown = [], last = []] = 'bait' in trick ? BAITS[trick.bait](stage) : [setBoth(stage)];
  send([{ type: 'dive', towards: 0 }, ...shown, { type: 'ready' }]);
  while (match.view().phase === 'wait') yield SECONDS.look;
  if ('fidget' in trick) {
    for (let way = 1; ; way = -way) {
      send(FIDGETS[trick.fidget](stage, way));
      yield trick.every + random.normal(HUMAN.timing);
    }
  }
  const { slide } = match.view().sides[side].keeper;
  let left = trick.after + random.normal(HUMAN.timing);
  for (let way = 1; trick.shuffles && left > 2 * SECONDS.shuffle; [way, left] = [-way, left - SECONDS.shuffle]) {
    send([{ type: 'keeper', z: slide + way * ASIDE * 2 }]);
    yield SECONDS.shuffle;
  }
  if (trick.shuffles) send([{ type: 'keeper', z: slide }]);
  yield left;
  send(last);
}

/** The stream of a trickster's choices, clear of those of the match, the mind and the hand. */
const STREAM = 20;

/** A mind that plays the trick against every kick that may score, but for a penalty. After the strike it keeps goal as before. */
export function withTrick(mind: Controller, trick: Trick, side: Side, seed: number, wallIsFree: boolean): Controller {
  const random = createRandom(seed, STREAM + SIDES.indexOf(side));
  let routine: Routine | null = null;
  let wait = 0;
  return (match, events) => {
    for (const event of events) {
      if (['kick', 'foul', 'period-end', 'turn'].includes(event.type)) routine = null;
      if (event.type !== 'turn') continue;
      const { turn } = event;
      const applies = turn.side !== side && turn.mayScore && turn.restart !== 'penalty' && turn.keeper !== side;
      if (applies) [routine, wait] = [play(trick, match, side, turn, wallIsFree, random), 0];
      // The mind keeps the match that it is given at a turn until that turn's routine ends.
      if (applies)
        return mind(
          filtered(match, () => false),
          events,
        );
    }
    if (routine && wait <= 0) wait = routine.next().value ?? Infinity;
    wait -= realStep(match.pace);
    mind(match, events);
  };
}
