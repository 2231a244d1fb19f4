import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { Moment } from '../../../core/game/show/moment.ts';
import { type BySide, otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';
import type { SoundSituation } from './situation.ts';
import { type Cue, cue, type Reaction } from './sounds.ts';

/** Each reaction with its loudness. */
type Response = readonly (readonly [Reaction, number])[];

/** What the fans of the side whose moment it is do, and what the others do. */
type Responses = readonly [own: Response, others: Response];

const DELIGHT: Responses = [
  [
    ['cheer', 1],
    ['applause', 1],
  ],
  [['groan', 0.8]],
];

const RESPONSES: Readonly<Record<Moment['kind'], Responses>> = {
  goal: DELIGHT,
  penalty: DELIGHT,
  save: [[['applause', 0.9]], [['groan', 0.5]]],
  woodwork: [[['groan', 1]], [['applause', 0.4]]],
};

/** The least notable moment of each kind is this loud. One of full weight has a loudness of 1. */
const QUIETEST: Readonly<Record<Moment['kind'], number>> = { goal: 0.6, penalty: 0.6, save: 0.25, woodwork: 0.5 };

/** The fans stand as the scoreboard names the sides. Each has half of the crowd, and so half of its power. */
const STANDS: BySide<number> = { home: -0.7, away: 0.7 };
const HALF_THE_CROWD = Math.SQRT1_2;

/** The crowd has seen it before. */
const AT_A_REPLAY = 0.4;

function respond(side: Side, [own, others]: Responses, loudness: number, favourite: Side | undefined): Cue[] {
  return (favourite ? [favourite] : SIDES).flatMap((fans) =>
    (fans === side ? own : others).map(([reaction, share]) =>
      favourite ? cue(reaction, share * loudness) : cue(reaction, share * loudness * HALF_THE_CROWD, STANDS[fans]),
    ),
  );
}

const GASP = 0.5;

/** Everyone gasps as a shot is stopped, before anyone knows whether it stays out. */
export const gasp = ({ live, isReplay }: SoundSituation): Cue[] =>
  live?.isPractice ? [] : [cue('gasp', live && isReplay ? AT_A_REPLAY * GASP : GASP)];

/** What the crowd does at an event. */
export function reactionsTo(event: MatchEvent, { live, isReplay, favourite }: SoundSituation): Cue[] {
  if (live?.isPractice) return [];
  switch (event.type) {
    case 'moment': {
      const { kind, side, weight } = event.moment;
      const loudness = QUIETEST[kind] + (1 - QUIETEST[kind]) * weight;
      return respond(side, RESPONSES[kind], live && isReplay ? AT_A_REPLAY * loudness : loudness, favourite);
    }
    case 'shoot-out-kick':
      return respond(event.scored ? event.side : otherSide(event.side), DELIGHT, 0.5, favourite);
    case 'period-end':
      return [cue('applause', 0.6)];
    case 'full-time':
      return [cue('applause', 0.7), ...(event.winner ? respond(event.winner, DELIGHT, 0.8, favourite) : [])];
    default:
      return [];
  }
}
