import { type BySide, bySide } from '../../vocabulary.ts';
import { colourOf, endOf, periodSeconds } from '../rules/game.ts';
import type { Referee } from '../rules/referee.ts';
import { asWall, wallFoul } from '../rules/walls.ts';
import type { BallState } from '../table/table-types.ts';
import type { PlayerHands } from './player-hands.ts';
import type { MatchSideView, MatchView } from './view.ts';

function describeSide(referee: Referee, { side, kicker, keeper }: PlayerHands): MatchSideView {
  const { stop, game } = referee;
  const wall = asWall(kicker.placement);
  return {
    help: game.settings.help[side],
    role: kicker.role,
    stance: kicker.stance,
    wall: kicker.wall,
    wallOnPitch: kicker.placement.kind === 'wall',
    wallFoul: wall && stop && side !== stop.side ? wallFoul(stop, wall) : null,
    keeper: keeper.target,
    may: referee.may(side),
  };
}

export function describeMatch(
  referee: Referee,
  players: BySide<PlayerHands>,
  ball: BallState,
): Omit<MatchView, 'lie' | 'paused' | 'pace' | 'realSeconds'> {
  const { game, phase, breakReason, turn, countdown } = referee;
  return {
    phase,
    breakReason,
    period: game.period,
    clock: game.clock,
    periodSeconds: periodSeconds(game.settings, game.period),
    clockStands: referee.clockStands,
    score: game.score,
    shootOut: game.shootOut,
    colours: bySide((side) => colourOf(game, side)),
    ends: bySide((side) => endOf(game, side)),
    turn,
    countdown,
    wallDistance: referee.stop?.wallDistance ?? null,
    ball,
    sides: bySide((side) => describeSide(referee, players[side])),
  };
}
