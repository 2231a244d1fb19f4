import { periodSeconds } from '../rules/periods.ts';
import { mayCutShort } from '../rules/referee.ts';
import { colourOf, endOf, isStop, type RefereeState } from '../rules/state.ts';
import { keeperMayPlay, keeperMustStay } from '../rules/stop.ts';
import { asWall, wallDistance, wallFoul } from '../rules/walls.ts';
import { colourOnTop } from '../table/ball.ts';
import type { BallState } from '../table/table-types.ts';
import { type BySide, bySide, otherSide, type Side } from '../vocabulary.ts';
import type { Player } from './controls.ts';
import type { MatchView, Permissions, SideView } from './view.ts';

function permissions({ game, phase }: RefereeState, side: Side): Permissions {
  if (!isStop(phase)) {
    const ready = phase.name === 'break' && mayCutShort(phase);
    return { kick: false, wall: false, ready, moveKeeper: phase.name === 'rolling', keeperPlay: false };
  }
  const defending = side !== phase.turn.side;
  return {
    kick: !defending && phase.name === 'kick',
    wall: defending && wallDistance(phase.turn, endOf(game, side)) !== null,
    ready: defending && phase.name === 'wait',
    moveKeeper: !keeperMustStay(phase, side),
    keeperPlay: keeperMayPlay(phase, side),
  };
}

function describeSide(state: RefereeState, { side, help, kicker, keeper }: Player): SideView {
  const { game, phase } = state;
  const wall = asWall(kicker.placement);
  const judged = wall && isStop(phase) && side !== phase.turn.side;
  return {
    help,
    role: kicker.role,
    stance: kicker.stance,
    wall: kicker.wall,
    wallOnPitch: kicker.placement.kind === 'wall',
    wallFoul: judged ? wallFoul(phase.turn, endOf(game, side), wall) : null,
    keeper: keeper.target,
    may: permissions(state, side),
  };
}

function countdown({ game, phase }: RefereeState): MatchView['countdown'] {
  if (!isStop(phase)) return null;
  const total = phase.name === 'wait' ? game.settings.wallSeconds : game.settings.shotClockSeconds;
  return total === null ? null : { left: Math.max(0, total - phase.elapsed), total };
}

export function describeMatch(
  state: RefereeState,
  players: BySide<Player>,
  ball: BallState,
): Omit<MatchView, 'paused' | 'pace' | 'realSeconds'> {
  const { game, phase } = state;
  return {
    phase: phase.name,
    breakReason: phase.name === 'break' ? phase.reason : null,
    period: game.period,
    clock: game.clock,
    periodSeconds: periodSeconds(game.settings, game.period),
    score: game.score,
    shootOut: game.shootOut,
    colours: bySide((side) => colourOf(game, side)),
    ends: bySide((side) => endOf(game, side)),
    turn: 'turn' in phase ? phase.turn : null,
    countdown: countdown(state),
    wallDistance: isStop(phase) ? wallDistance(phase.turn, endOf(game, otherSide(phase.turn.side))) : null,
    ball,
    ballColour: colourOnTop(ball.rotation),
    sides: bySide((side) => describeSide(state, players[side])),
  };
}
