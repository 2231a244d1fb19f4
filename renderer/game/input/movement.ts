import { approach, clamp, type Spot, wrapAngle } from '../../../core/game/table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../../../core/game/table/stance.ts';
import { dial, type Holds, type Pace, ramp } from './holds.ts';
import type { PlayerSeat } from './seat.ts';

/** What the direction keys move. */
export type Steered = 'aim' | 'ball' | 'wall' | 'keeper' | 'keeper-aim';

export const isAim = (steered: Steered | null): steered is 'aim' | 'keeper-aim' =>
  steered === 'aim' || steered === 'keeper-aim';

const DEGREE = Math.PI / 180;
const GAP_STEP = MAX_GAP / 12;
const OFFSET_STEP = MAX_OFFSET / 4;

const SWING = ramp(20 * DEGREE, 180 * DEGREE, 0.8);
const AIM_PACE = dial(DEGREE, SWING);

/** Radians for the aim, centimetres for the rest. */
export const PACES = {
  aim: AIM_PACE,
  'keeper-aim': AIM_PACE,
  ball: ramp(4, 14, 0.5),
  wall: ramp(14, 70, 0.5),
  keeper: ramp(16, 36, 0.25),
  gap: dial(GAP_STEP, ramp(8 * GAP_STEP, 16 * GAP_STEP, 0.5)),
  offset: dial(OFFSET_STEP, ramp(6 * OFFSET_STEP, 10 * OFFSET_STEP, 0.5)),
} satisfies Record<string, Pace>;

export const FINE = 0.25;

const fineness = (holds: Holds): number => (holds.has('fine') ? FINE : 1);

/** The aim's line swings towards the direction pressed, which reads the same from every camera. */
function turnAim(seat: PlayerSeat, { x, z }: Spot): void {
  const { aim } = seat.own.stance;
  const turn = approach(0, wrapAngle(Math.atan2(z, x) - aim), Math.hypot(x, z));
  seat.changeStance({ aim: wrapAngle(aim + turn) });
}

export const MOVES: Record<Steered, (seat: PlayerSeat, by: Spot) => void> = {
  aim: turnAim,
  'keeper-aim': turnAim,
  ball: (seat, { x, z }) => {
    const { position } = seat.view.ball;
    seat.send({ type: 'set-ball', x: position.x + x, z: position.z + z });
  },
  wall: (seat, { x, z }) => {
    const { at } = seat.own.wall;
    seat.moveWall({ x: at.x + x, z: at.z + z });
  },
  keeper: (seat, { x, z }) => {
    const { slide, forward } = seat.own.keeper;
    seat.moveKeeper(slide + z, forward - seat.view.ends[seat.side] * x);
  },
};

/** Converts a movement to the right and up on the screen into one on the table. */
export const onTable = ({ directions: { right, up } }: PlayerSeat, across: number, along: number): Spot => ({
  x: right.x * across + up.x * along,
  z: right.z * across + up.z * along,
});

/** Applies what the direction keys have moved since they were last read. With nothing to steer, it is dropped. */
export function steer(seat: PlayerSeat, steered: Steered | null, holds: Holds, time: number): void {
  const fan = steered === 'aim' && seat.fan;
  const usual = fan ? dial(fan.step, SWING) : PACES[steered ?? 'aim'];
  // A stick points the aim, and swings it only in fine mode.
  const points = isAim(steered) && !holds.has('fine');
  const pace: Pace = (seconds, analogue) => (analogue && points ? 0 : usual(seconds, analogue));
  const across = holds.take('left', 'right', pace, time) * fineness(holds);
  const along = holds.take('down', 'up', pace, time) * fineness(holds);
  if (!steered || (across === 0 && along === 0)) return;
  MOVES[steered](seat, onTable(seat, across, along));
}

export function changeShape(seat: PlayerSeat, gap: number, offset: number): void {
  const { stance } = seat.own;
  seat.changeStance({
    gap: clamp(stance.gap + gap, 0, MAX_GAP),
    offset: clamp(stance.offset + offset, -MAX_OFFSET, MAX_OFFSET),
  });
}

/** Applies what the keys for gap and offset have moved since they were last read. */
export function adjustStance(seat: PlayerSeat, steered: Steered | null, holds: Holds, time: number): void {
  const gap = holds.take('lower', 'raise', PACES.gap, time) * fineness(holds);
  const offset = holds.take('tilt-left', 'tilt-right', PACES.offset, time) * fineness(holds);
  if (steered === 'aim' && (gap !== 0 || offset !== 0)) changeShape(seat, gap, offset);
}
