import type { RefereeEvent } from '../rules/event.ts';
import type { Help } from '../rules/settings.ts';
import { endOf, isStop, type RefereeState, type Stop } from '../rules/state.ts';
import { keeperMayPlay, keeperMustStay } from '../rules/stop.ts';
import { wallDistance } from '../rules/walls.ts';
import type { KeeperStance } from '../table/keeping.ts';
import type { Table } from '../table/table-types.ts';
import { otherSide, type Side } from '../vocabulary.ts';
import type { MatchInput, RefusalReason } from './input.ts';
import type { KeeperHand } from './keeper-hand.ts';
import type { KickerHand } from './kicker-hand.ts';
import type { Preview } from './preview.ts';

/** One player at the table. */
export interface Player {
  readonly side: Side;
  readonly help: Help;
  readonly kicker: KickerHand;
  readonly keeper: KeeperHand;
}

/** What an input can reach. */
export interface Reach {
  readonly table: Table;
  readonly preview: Preview;
  readonly state: RefereeState;
  readonly players: Readonly<Record<Side, Player>>;
  tell(event: RefereeEvent): void;
}

type Input<Type extends MatchInput['type']> = Extract<MatchInput, { type: Type }>;
type Outcome = RefusalReason | null;

function swapRole({ side, help, kicker }: Player, { role }: Input<'role'>, { turn }: Stop): Outcome {
  if (role === kicker.role) return null;
  if (help === 'beginner') return side === turn.side ? null : 'not-your-turn';
  if (role === 'attack') kicker.goToBall(turn.at);
  else kicker.leaveBall();
  return null;
}

/** Kicking the other colour is a foul at any time, so only the side whose turn it is has to wait. */
function kick({ side, help, kicker }: Player, { power }: Input<'kick'>, stop: Stop, reach: Reach): Outcome {
  if (kicker.role !== 'attack') return side === stop.turn.side ? 'not-at-ball' : 'not-your-turn';
  if (side === stop.turn.side && stop.name === 'wait') return 'wait-for-wall';
  reach.table.swing(side, help === 'beginner' ? reach.preview.powerToClear(stop.turn, power) : power);
  return null;
}

function push({ side, help, kicker }: Player, table: Table): Outcome {
  if (help === 'beginner') return 'no-pushing';
  if (kicker.role !== 'attack') return 'not-at-ball';
  table.shove(side);
  return null;
}

function moveWall({ side, help, kicker }: Player, input: Input<'wall'>, { turn }: Stop, reach: Reach): Outcome {
  const { game } = reach.state;
  if (help === 'beginner' && side === turn.side) return null;
  if (help === 'beginner' && wallDistance(turn, endOf(game, side)) === null) return 'no-wall';
  kicker.moveWall(input, game, turn);
  return null;
}

function playKeeper({ side, keeper }: Player, input: Input<'keeper-play'>, stop: Stop, reach: Reach): Outcome {
  if (!keeperMayPlay(stop, side) || !keeper.play(input, reach.state.game)) return 'keeper-may-not-play';
  for (const { kicker } of Object.values(reach.players)) if (kicker.role === 'attack') kicker.lift();
  reach.tell({ type: 'keeper-play', side, blocker: reach.players[otherSide(side)].kicker.placement });
  return null;
}

function steerKeeper({ side, help, keeper }: Player, change: Partial<KeeperStance>, state: RefereeState): Outcome {
  const { phase } = state;
  if (help === 'beginner' && isStop(phase) && keeperMustStay(phase, side)) return 'keeper-must-stay';
  keeper.steer(change, state);
  return null;
}

function obeyAtStop(player: Player, input: MatchInput, stop: Stop, reach: Reach): Outcome {
  switch (input.type) {
    case 'role':
      return swapRole(player, input, stop);
    case 'stance':
      player.kicker.adjust(input, stop.turn.at);
      return null;
    case 'kick':
      return kick(player, input, stop, reach);
    case 'push':
      return push(player, reach.table);
    case 'wall':
      return moveWall(player, input, stop, reach);
    case 'keeper-play':
      return playKeeper(player, input, stop, reach);
    default:
      return null;
  }
}

/** A kicker cannot kick a moving ball (H10), and a wall stays where the kick found it (H7). */
function obeyOffTheBall({ kicker }: Player, { type }: MatchInput, { phase }: RefereeState): Outcome {
  if (type === 'wall') kicker.keepHold();
  if (type === 'wall' || type === 'stance') return null;
  return phase.name === 'rolling' ? 'ball-moving' : 'dead-ball';
}

/** Carries out an input as far as the rules and the player's help allow, or says why not. */
export function obey(player: Player, input: MatchInput, reach: Reach): Outcome {
  const { state } = reach;
  const { kicker, keeper } = player;
  switch (input.type) {
    case 'keeper':
      return steerKeeper(
        player,
        { slide: input.z ?? keeper.target.slide, forward: input.forward ?? keeper.target.forward },
        state,
      );
    case 'dive':
      return steerKeeper(player, { dive: input.towards }, state);
    case 'ready':
      reach.tell({ type: 'ready', side: player.side });
      return null;
    case 'let-go':
      kicker.letGo();
      return null;
    case 'lift':
      if (kicker.placement.kind === 'wall') kicker.lift();
      return null;
    default:
      return isStop(state.phase) ? obeyAtStop(player, input, state.phase, reach) : obeyOffTheBall(player, input, state);
  }
}
