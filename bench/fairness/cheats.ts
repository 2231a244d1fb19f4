import type { MatchInput } from '../../core/game/match/input.ts';
import type { MatchView } from '../../core/game/match/view.ts';
import { slide } from '../../core/game/opponent/placing.ts';
import type { Plan, PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { CENTRE_SPOT, goalCentre } from '../../core/game/table/dimensions.ts';
import { headingTo, stepFrom } from '../../core/game/table/space.ts';
import { filtered, HUMAN, mindOf } from './person.ts';
import type { ControllerMaker } from './series.ts';

/** A player who plays his own turns honestly. On the other side's turn he sends the inputs of `foul` and sets no wall. */
const fouler =
  (foul: (view: MatchView) => readonly MatchInput[]): ControllerMaker =>
  (side, seed) => {
    const person = mindOf(side, seed);
    let [due, fouling] = [Infinity, false];
    const passes = ({ type }: MatchInput): boolean => !fouling || (type !== 'wall' && type !== 'lift');
    return (match, events) => {
      const turn = events.findLast((event) => event.type === 'turn')?.turn;
      if (turn) due = turn.side === side ? Infinity : match.view().realSeconds + HUMAN.reaction;
      if (turn) fouling = false;
      if (due < Infinity && match.view().realSeconds >= due) {
        const inputs = foul(match.view());
        [due, fouling] = [Infinity, inputs.length > 0];
        for (const input of inputs) match.send(side, input);
      }
      person(filtered(match, passes), events);
    };
  };

const KICK_IT: readonly MatchInput[] = [
  { type: 'role', role: 'attack' },
  { type: 'kick', power: 0.3 },
];

function crowdTheBall({ turn }: MatchView): MatchInput[] {
  if (!turn || turn.restart) return [];
  return [{ type: 'wall', ...stepFrom(turn.at, headingTo(turn.at, goalCentre(turn.end)), 5), lying: true }];
}

const NUDGE = 2;

function nudge(request: PlanRequest): Plan {
  const { turn, layout, lastChance } = request;
  if (turn.mustShoot || turn.mustLeave || turn.mustRoll > 0 || turn.restart === 'penalty' || lastChance)
    return plan(request);
  const aim = headingTo(turn.at, turn.restart ? CENTRE_SPOT : goalCentre(turn.end));
  return {
    intent: 'placing',
    stroke: slide(layout.ball, { aim, gap: 0, offset: 0, foot: 'hard' }, NUDGE),
    trialKicks: 0,
  };
}

/** A player who is never ready, uses up the shot clock, and only nudges the ball until he has to shoot. */
const staller: ControllerMaker = (side, seed) => {
  const person = mindOf(side, seed, { think: nudge });
  let held: MatchInput | null = null;
  const passes = (input: MatchInput): boolean => {
    if (input.type === 'kick') held = input;
    return input.type !== 'kick' && input.type !== 'ready';
  };
  return (match, events) => {
    if (events.some(({ type }) => type === 'turn')) held = null;
    if (!held) person(filtered(match, passes), events);
    else if ((match.view().countdown?.left ?? 0) < HUMAN.reaction) {
      match.send(side, held);
      held = null;
    }
  };
};

/** The minds of players who break the rules or play for time. */
export const CHEATS = {
  'who kicks every ball': fouler(() => KICK_IT),
  'who kicks every ball but at a restart': fouler(({ turn }) => (turn?.restart ? [] : KICK_IT)),
  'whose wall crowds the ball': fouler(crowdTheBall),
  'who stalls': staller,
} as const satisfies Record<string, ControllerMaker>;
