import { HALF_LENGTH } from '../../../core/game/table/dimensions.ts';
import { KEEPER_REACH, slideLimit } from '../../../core/game/table/keeping.ts';
import { clamp, distance, type Spot } from '../../../core/game/table/space.ts';
import type { Hands } from './hands.ts';
import { isAtStop, type PlayerSeat } from './seat.ts';

/** A figure or the ball, held by a finger or the mouse. */
export interface Grip {
  moveTo(spot: Spot): void;
  letGo(): void;
}

const GRIP_RADIUS = 4.5;
const DIVE_BEYOND = 2.5;

function keeperSpot({ view, own, side }: PlayerSeat): Spot {
  return { x: view.ends[side] * (HALF_LENGTH - own.keeper.forward), z: own.keeper.slide };
}

const ballGrip = (seat: PlayerSeat): Grip => ({
  moveTo({ x, z }) {
    if (seat.own.may.setBall) seat.send({ type: 'set-ball', x, z });
  },
  letGo() {},
});

/** The figure follows at the distance from the pointer at which it was taken. */
const shifted = (spot: Spot, from: Spot, to: Spot): Spot => ({ x: spot.x + to.x - from.x, z: spot.z + to.z - from.z });

const wallGrip = (seat: PlayerSeat, pressed: Spot, taken: Spot): Grip => ({
  moveTo(spot) {
    if (isAtStop(seat.view) && seat.own.role === 'defend') seat.moveWall(shifted(taken, pressed, spot));
  },
  letGo() {
    if (seat.own.role === 'defend') seat.send({ type: 'let-go' });
  },
});

/** Dragging the keeper beyond his reach makes him dive, since one mouse cannot drag and press a button at once. */
function keeperGrip(seat: PlayerSeat, pressed: Spot): Grip {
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
      if (!seat.own.may.guess) dive(beyond ? (z > 0 ? 1 : -1) : 0);
    },
    letGo: () => dive(0),
  };
}

/** How far the pointer misses a figure: from its feet to the pointer's ray between head height and the felt. */
function missBy(feet: Spot, spot: Spot, atHeadHeight: Spot): number {
  const along = { x: atHeadHeight.x - spot.x, z: atHeadHeight.z - spot.z };
  const share = ((feet.x - spot.x) * along.x + (feet.z - spot.z) * along.z) / (along.x ** 2 + along.z ** 2 || 1);
  const nearest = clamp(share, 0, 1);
  return distance(feet, { x: spot.x + nearest * along.x, z: spot.z + nearest * along.z });
}

/** The defender's figure that a press is nearest to, within `reach`. */
function figureGrip(seat: PlayerSeat, spot: Spot, atHeadHeight: Spot, reach: number): Grip | null {
  const { own, view } = seat;
  const toKeeper = view.duty === 'kicker' ? Infinity : missBy(keeperSpot(seat), spot, atHeadHeight);
  const toWall = own.wallOnPitch && isAtStop(view) ? missBy(own.wall.at, spot, atHeadHeight) : Infinity;
  if (Math.min(toKeeper, toWall) > reach) return null;
  return toWall < toKeeper ? wallGrip(seat, spot, own.wall.at) : keeperGrip(seat, spot);
}

const isNextTaker = ({ view, side }: PlayerSeat): boolean =>
  view.phase === 'break' && view.turn?.side === side && view.duty !== 'keeper';

/**
 * The hands that a pull from this spot is for. A keeper's pull begins on the ball, and so does one that comes just after
 * defending, since a press elsewhere was meant to drag a figure. A keeper who shares the screen pulls on his goal's side.
 */
function pullerAt(spot: Spot, players: readonly Hands[], time: number): Hands | undefined {
  const isOnBall = ({ seat }: Hands): boolean => distance(spot, seat.view.ball.position) < GRIP_RADIUS;
  const taker = players.find(
    (hands) =>
      isNextTaker(hands.seat) || (hands.steered === 'aim' && (isOnBall(hands) || !hands.hasJustDefended(time))),
  );
  const keeper = players.find((hands) => hands.steered === 'keeper-aim' && isOnBall(hands));
  if (!keeper || !taker) return keeper ?? taker;
  const { view, side } = keeper.seat;
  return view.ends[side] * (spot.x - view.ball.position.x) > 0 ? keeper : taker;
}

/**
 * What a press on the table is for, among those who play by pointer: a defender's figure if it is on one, else somebody's
 * pull, else whatever is being steered. Where taker and defender share the screen, it goes to whichever of ball, wall and
 * keeper is nearest. `atHeadHeight` is where the pointer's ray is as high as a figure.
 */
export function gripAt(spot: Spot, players: readonly Hands[], time: number, atHeadHeight = spot): Grip | Hands | null {
  const puller = pullerAt(spot, players, time);
  const reach = puller ? distance(spot, puller.seat.view.ball.position) : GRIP_RADIUS;
  const defenders = players.filter(({ seat }) => seat.own.role === 'defend' && !isNextTaker(seat));
  const figure = defenders.map(({ seat }) => figureGrip(seat, spot, atHeadHeight, reach)).find((grip) => grip !== null);
  if (figure || puller) return figure ?? puller ?? null;
  const setter = players.find(({ steered }) => steered === 'ball');
  if (setter) return ballGrip(setter.seat);
  const defender = defenders.find(({ steered }) => steered !== null);
  if (!defender) return null;
  return defender.steered === 'wall' ? wallGrip(defender.seat, spot, spot) : keeperGrip(defender.seat, spot);
}
