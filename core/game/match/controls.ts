import { type BySide, otherSide, type Side } from '../../vocabulary.ts';
import type { RefereeEvent } from '../rules/event.ts';
import type { Referee } from '../rules/referee.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { Turn } from '../rules/turn.ts';
import type { Table } from '../table/table.ts';
import type { MatchInput, RefusalReason } from './input.ts';
import type { PlayerHands } from './player-hands.ts';
import { allowedPlace } from './positions.ts';
import type { Preview } from './preview.ts';
import type { TableSetter } from './table-setter.ts';

/** What an input can act on. */
export interface InputContext {
  readonly table: Table;
  readonly preview: Preview;
  readonly referee: Referee;
  readonly players: BySide<PlayerHands>;
  readonly setter: TableSetter;
  tell(event: RefereeEvent): void;
  swing(side: Side, power: number): void;
  nextSeed(): number;
}

/** Whether the rules forbid this defender to move his wall any more (T6). */
const wallIsSet = ({ phase, turn, game }: Referee, side: Side): boolean =>
  (phase === 'kick' || phase === 'rolling') && turn?.side !== side && RULE_SETS[game.settings.ruleSet].strictWall;

function obeyAtStop(player: PlayerHands, input: MatchInput, turn: Turn, context: InputContext): RefusalReason | null {
  const { side, help, kicker, keeper } = player;
  const { table, preview, referee, players } = context;
  const isTaker = side === turn.side;
  const may = referee.may(side);
  if (turn.kickerOff === side && (input.type === 'role' || input.type === 'wall')) return 'kicker-off';
  switch (input.type) {
    case 'role':
      if (input.role === kicker.role) return null;
      if (wallIsSet(referee, side) && kicker.placement.kind === 'wall') return 'wall-is-set';
      if (help.blocksFouls) return isTaker ? null : 'not-your-turn';
      if (input.role === 'attack') kicker.goToBall(turn.at);
      else kicker.leaveBall();
      return null;
    case 'stance':
      kicker.adjust(input, turn.at);
      return null;
    case 'kick': {
      if (kicker.role !== 'attack') return isTaker ? 'not-at-ball' : 'not-your-turn';
      // Kicking the other colour is a foul at any time, so only the taker has to wait.
      if (isTaker && referee.phase === 'wait') return 'wait-for-wall';
      const power = help.blocksFouls ? preview.powerToSatisfy(turn, input.power) : input.power;
      if (power === null) return 'must-shoot';
      context.swing(side, power);
      return null;
    }
    case 'set-ball': {
      if (!may.setBall) return 'may-not-set-ball';
      const { lie } = context.setter;
      const at = allowedPlace(turn, { x: input.x ?? turn.at.x, z: input.z ?? turn.at.z });
      context.tell({ type: 'ball-set', at });
      context.setter.setBall(
        referee.game,
        { ...turn, at },
        { face: input.face ?? lie.face, heading: input.heading ?? lie.heading },
      );
      return null;
    }
    case 'guess':
      if (may.guess) keeper.guess = Math.sign(input.towards);
      return null;
    case 'push':
      if (help.blocksFouls) return 'no-pushing';
      if (kicker.role !== 'attack') return 'not-at-ball';
      table.shove(side);
      return null;
    case 'wall':
      if (wallIsSet(referee, side)) return 'wall-is-set';
      if (help.blocksFouls && !may.wall) return isTaker ? null : 'no-wall';
      kicker.moveWall(input, turn);
      return null;
    case 'keeper-play':
      if (!may.keeperPlay || !keeper.play(input, kicker.stance.aim, context.nextSeed())) return 'keeper-may-not-play';
      for (const other of Object.values(players)) if (other.kicker.role === 'attack') other.kicker.lift();
      context.tell({ type: 'keeper-play', side, blocker: players[otherSide(side)].kicker.placement });
      return null;
    default:
      return null;
  }
}

/** Carries out an input as far as the rules and the player's help allow, or says why not. */
export function obey(player: PlayerHands, input: MatchInput, context: InputContext): RefusalReason | null {
  const { referee } = context;
  const { side, help, kicker, keeper } = player;
  switch (input.type) {
    case 'keeper':
    case 'dive':
      if (help.blocksFouls && referee.stop && !referee.may(side).moveKeeper) return 'keeper-must-stay';
      keeper.steer(input);
      return null;
    case 'ready':
      context.tell({ type: 'ready', side });
      return null;
    case 'let-go':
      kicker.letGo();
      return null;
    case 'lift':
      if (wallIsSet(referee, side)) return 'wall-is-set';
      if (kicker.placement.kind === 'wall') kicker.lift();
      return null;
  }
  if (referee.stop) return obeyAtStop(player, input, referee.stop, context);
  // A kicker cannot kick a moving ball (H10), and a wall stays where the kick found it (H7).
  if (input.type === 'wall') kicker.keepHold();
  if (input.type === 'wall' || input.type === 'stance' || input.type === 'guess') return null;
  return referee.phase === 'rolling' ? 'ball-moving' : 'dead-ball';
}
