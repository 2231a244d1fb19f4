import {
  type Controls,
  type Device,
  hasButtons,
  KEYBOARD_HALVES,
  type PlaySettings,
} from '../../../../core/api/play-settings.ts';
import { type BySeat, bySeat, type SeatId, sideOfSeat } from '../../../../core/api/seats.ts';
import { HELP_LEVELS, type Help } from '../../../../core/game/rules/settings.ts';
import type { Side } from '../../../../core/vocabulary.ts';
import type { Arrival } from '../../input/menus/arrival.ts';

/** A person at the table. A guest has no id. */
export interface Sitter {
  readonly seat: SeatId;
  readonly playerId: number | null;
}

type Remembered = Pick<PlaySettings, 'seats' | 'people'>;

/** Gives a seat a device. If another seat has that keyboard half or gamepad, the two seats swap. */
export const withDevice = <Held extends Device | null>(
  devices: BySeat<Held | Device>,
  taker: SeatId,
  device: Device,
): BySeat<Held | Device> =>
  bySeat((seat) => {
    if (seat === taker) return device;
    return hasButtons(device) && devices[seat] === device ? devices[taker] : devices[seat];
  });

const NEWCOMER: Controls = { help: 'beginner', isNew: true };

/** Where a guest's controls are stored. Against a computer the guests count as the home side, wherever they sit. */
function guestSeat(seat: SeatId, sitters: readonly Sitter[]): SeatId {
  if (sitters.some((other) => sideOfSeat(other.seat) !== sideOfSeat(seat))) return seat;
  return seat === sideOfSeat(seat) ? 'home' : 'home-partner';
}

export const controlsOf = (
  { seats, people }: Remembered,
  { seat, playerId }: Sitter,
  sitters: readonly Sitter[],
): Controls => (playerId === null ? seats[guestSeat(seat, sitters)] : people[playerId]) ?? NEWCOMER;

/**
 * Each person's chosen device. Of two who want the same, a club player gets it before a guest, and a partner comes last.
 * Whoever is left gets what `shown` has for the seat, or the device of the arrival, or a half of the keyboard, or a
 * phone. A mouse serves one person, and a touch screen all.
 */
export function devicesAt(
  stored: Remembered,
  sitters: readonly Sitter[],
  arrival: Arrival,
  shown: Partial<BySeat<Device>> = {},
): BySeat<Device> {
  const devices: Partial<Record<SeatId, Device>> = {};
  const isTaken = (device: Device): boolean => Object.values(devices).includes(device);
  const inOrder = sitters.toSorted(
    (a, b) => Number(a.seat !== sideOfSeat(a.seat)) - Number(b.seat !== sideOfSeat(b.seat)),
  );
  const deal = (wanted: (sitter: Sitter) => Device | false | undefined): void => {
    for (const sitter of inOrder) {
      const device = wanted(sitter);
      if (device && !(hasButtons(device) && isTaken(device))) devices[sitter.seat] ??= device;
    }
  };
  deal((sitter) => sitter.playerId !== null && controlsOf(stored, sitter, sitters).device);
  deal((sitter) => controlsOf(stored, sitter, sitters).device);
  deal(({ seat }) => shown[seat]);
  deal(() => (arrival === 'touch' || (arrival === 'mouse' && !isTaken('pointer'))) && 'pointer');
  for (const half of KEYBOARD_HALVES) deal(() => half);
  return bySeat((seat) => devices[seat] ?? 'phone');
}

/** Partners share one help level in a match: that of the one who needs more. A computer's side has the middle one. */
export function helpOf(stored: Remembered, sitters: readonly Sitter[], side: Side): Help {
  const own = sitters.filter(({ seat }) => sideOfSeat(seat) === side);
  return HELP_LEVELS.find((help) => own.some((sitter) => controlsOf(stored, sitter, sitters).help === help)) ?? 'club';
}

/** Stores each change with the person at that seat, and with nobody else. */
export function remember(
  before: Remembered,
  sitters: readonly Sitter[],
  changes: Partial<BySeat<Partial<Controls>>>,
): Remembered {
  const [seats, people] = [{ ...before.seats }, { ...before.people }];
  for (const sitter of sitters) {
    const { seat, playerId } = sitter;
    if (!changes[seat]) continue;
    const controls = { ...controlsOf(before, sitter, sitters), ...changes[seat] };
    if (playerId === null) seats[guestSeat(seat, sitters)] = controls;
    else people[playerId] = controls;
  }
  return { seats, people };
}

type Held = BySeat<Device | null>;

/** Only those whose device has changed have chosen one. */
export const rememberDevices = (
  stored: Remembered,
  sitters: readonly Sitter[],
  before: Held,
  after: Held,
): Remembered =>
  remember(
    stored,
    sitters,
    bySeat((seat) => (after[seat] && after[seat] !== before[seat] ? { device: after[seat] } : undefined)),
  );
