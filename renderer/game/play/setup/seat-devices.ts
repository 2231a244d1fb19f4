import { type Device, hasButtons, KEYBOARD_HALVES } from '../../../../core/api/play-settings.ts';
import { type BySeat, bySeat, type SeatId } from '../../../../core/api/seats.ts';
import { type BySide, bySide, otherSide, SIDES } from '../../../../core/vocabulary.ts';

/** Taking another's device swaps the two. */
export const withDevice = <Held extends Device | null>(
  devices: BySeat<Held | Device>,
  taker: SeatId,
  device: Device,
): BySeat<Held | Device> =>
  bySeat((seat) => {
    if (seat === taker) return device;
    return hasButtons(device) && devices[seat] === device ? devices[taker] : devices[seat];
  });

/** A partner gets what he wishes if nobody has it, or else a free half of the keyboard, or a phone. */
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
