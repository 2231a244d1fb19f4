import { HALF_LENGTH } from '../../core/table/dimensions.ts';
import { KEEPER_REACH, slideLimit } from '../../core/table/keeping.ts';
import { clamp, distance, headingTo, type Spot } from '../../core/table/space.ts';
import type { Hands } from './hands.ts';
import { isAtStop, type Seat } from './seat.ts';

/** What a finger or the mouse has taken hold of on the table. */
export interface Grip {
  moveTo(spot: Spot): void;
  letGo(): void;
}

/** A figure is tall and seen at a slant, so a press on its head lands this far from its feet. */
const GRIP_RADIUS = 8;
/** Nearer to the ball, the smallest movement would swing the aim about. */
const AIM_DEAD_ZONE = 2;
const DIVE_BEYOND = 2.5;

function keeperSpot({ view, own, side }: Seat): Spot {
  return { x: view.ends[side] * (HALF_LENGTH - own.keeper.forward), z: own.keeper.slide };
}

const aimGrip = (seat: Seat): Grip => ({
  moveTo(spot) {
    const { view, own } = seat;
    if (own.role !== 'attack' || !isAtStop(view) || distance(view.ball.position, spot) < AIM_DEAD_ZONE) return;
    seat.changeStance({ aim: headingTo(view.ball.position, spot) });
  },
  letGo() {},
});

/** The figure follows at the distance from the pointer at which it was taken. */
const shifted = (spot: Spot, from: Spot, to: Spot): Spot => ({ x: spot.x + to.x - from.x, z: spot.z + to.z - from.z });

const wallGrip = (seat: Seat, pressed: Spot, taken: Spot): Grip => ({
  moveTo(spot) {
    if (isAtStop(seat.view) && seat.own.role === 'defend') seat.moveWall(shifted(taken, pressed, spot));
  },
  letGo() {
    if (seat.own.role === 'defend') seat.send({ type: 'let-go' });
  },
});

/** Dragged on beyond the end of his way, he dives: one mouse cannot hold him and press a button too. */
function keeperGrip(seat: Seat, pressed: Spot): Grip {
  const taken = keeperSpot(seat);
  let diving: -1 | 0 | 1 = 0;
  const dive = (towards: typeof diving): void => {
    if (towards !== diving) seat.send({ type: 'dive', towards });
    diving = towards;
  };
  return {
    moveTo(spot) {
      // A resting finger must not count as moving: at a penalty that is a foul.
      if (distance(spot, pressed) === 0) return;
      const { x, z } = shifted(taken, pressed, spot);
      seat.moveKeeper(z, HALF_LENGTH - seat.view.ends[seat.side] * x);
      const beyond = Math.abs(z) - slideLimit(clamp(seat.own.keeper.forward, 0, KEEPER_REACH)) > DIVE_BEYOND;
      dive(beyond ? (z > 0 ? 1 : -1) : 0);
    },
    letGo: () => dive(0),
  };
}

function figureGrip(seat: Seat, spot: Spot): Grip | null {
  const { own, view } = seat;
  const toKeeper = distance(spot, keeperSpot(seat));
  const toWall = own.wallOnPitch && isAtStop(view) ? distance(spot, own.wall.at) : Infinity;
  if (Math.min(toKeeper, toWall) > GRIP_RADIUS) return null;
  return toWall < toKeeper ? wallGrip(seat, spot, own.wall.at) : keeperGrip(seat, spot);
}

/**
 * What a press on the table takes hold of, among those who play by pointer: a defender's figure if it is on one, else
 * the attacker's aim, else whatever the defender is steering.
 */
export function gripAt(spot: Spot, players: readonly Hands[]): Grip | null {
  const attacker = players.find(({ seat }) => seat.own.role === 'attack');
  const defenders = players.filter(({ seat }) => seat.own.role === 'defend');
  const figure = defenders.map(({ seat }) => figureGrip(seat, spot)).find((grip) => grip !== null);
  if (figure) return figure;
  if (attacker) return aimGrip(attacker.seat);
  const [defender] = defenders;
  if (!defender) return null;
  return defender.steered === 'wall' ? wallGrip(defender.seat, spot, spot) : keeperGrip(defender.seat, spot);
}
