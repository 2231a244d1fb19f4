import { type Device, hasButtons, KEYBOARD_HALVES } from '../../../../core/api/play-settings.ts';
import { type BySeat, bySeat, type SeatId } from '../../../../core/api/seats.ts';
import { type BySide, bySide, otherSide, SIDES } from '../../../../core/vocabulary.ts';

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

/** Gives each partner the device he wishes if it is free, or else a free half of the keyboard, or else a phone. */
export function withPartners(
  sides: BySide<Device>,
  wishes: Partial<BySeat<Device>>,
  people: readonly SeatId[],
): BySeat<Device> {
  const inUse = SIDES.filter((side) => people.includes(side)).map((side) => sides[side]);
  const isFree = (device: Device): boolean => !hasButtons(device) || !inUse.includes(device);
  return bySeat((seat) => {
    if (seat === 'home' || seat === 'away') return sides[seat];
    const device = [wishes[seat] ?? [], KEYBOARD_HALVES].flat().find(isFree) ?? 'phone';
    if (people.includes(seat)) inUse.push(device);
    return device;
  });
}

/** The devices for the next match. A computer's side keeps its own, unless the other side has taken that. */
export const devicesToKeep = (
  before: BySide<Device>,
  chosen: BySeat<Device>,
  people: readonly SeatId[],
): BySide<Device> =>
  bySide((side) => {
    if (people.includes(side)) return chosen[side];
    const other = otherSide(side);
    return hasButtons(before[side]) && chosen[other] === before[side] ? before[other] : before[side];
  });
