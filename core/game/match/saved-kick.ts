import { type BySide, otherSide } from '../../vocabulary.ts';
import type { Turn } from '../rules/turn.ts';
import { asWall } from '../rules/walls.ts';
import type { Pose } from '../table/space.ts';
import type { Table } from '../table/table.ts';
import type { PlayerHands } from './player-hands.ts';
import type { SavedKick } from './snapshot.ts';

/** The kick that the taker is about to make, as a snapshot holds it. */
export function saveKick(table: Table, players: BySide<PlayerHands>, turn: Turn, power: number): SavedKick {
  const { side, kicker, keeper } = players[otherSide(turn.side)];
  return {
    power,
    stance: players[turn.side].kicker.stance,
    wall: asWall(kicker.placement),
    keeper: table.keeper(side),
    keeperEarly: keeper.wasEarly,
    guess: keeper.guess,
  };
}

/** Puts ball and figures back as they were for that kick. */
export function restoreKick(table: Table, players: BySide<PlayerHands>, turn: Turn, kick: SavedKick, ball: Pose): void {
  const [taker, defender] = [players[turn.side], players[otherSide(turn.side)]];
  taker.kicker.stance = kick.stance;
  taker.kicker.goToBall(turn.at);
  defender.kicker.standAs(kick.wall);
  const layout = table.layout();
  table.arrange({ ...layout, ball, keepers: { ...layout.keepers, [defender.side]: kick.keeper } });
  defender.keeper.hold();
  defender.keeper.guess = kick.guess;
}
