import type { PhoneSeat } from '../../../../core/api/controllers.ts';
import type { Contestant } from '../../../../core/api/matches.ts';
import type { Device } from '../../../../core/api/play-settings.ts';
import { type BySeat, bySeat, SEAT_IDS, type SeatId, sideOfSeat } from '../../../../core/api/seats.ts';
import { type BySide, bySide, type Side } from '../../../../core/vocabulary.ts';
import { inDoubles } from '../../input/duty.ts';
import type { HudState, Seats } from './live-state.ts';

/** Null where no person sits. */
export type Devices = BySeat<Device | null>;

export function personAt(seats: Seats, seat: SeatId): Pick<Contestant, 'name' | 'device'> | undefined {
  const side = sideOfSeat(seat);
  return seat === side ? seats[side] : seats[side].partner;
}

export const devicesOf = (seats: Seats): Devices => bySeat((seat) => personAt(seats, seat)?.device ?? null);

export const withDevices = (sides: BySide<Contestant>, devices: Devices): BySide<Contestant> =>
  bySide((side) => {
    const { partner } = sides[side];
    const partnerNow = partner && { partner: { ...partner, device: devices[`${side}-partner`] } };
    return { ...sides[side], device: devices[side], ...partnerNow };
  });

/** The seats that phones play, each with its phone. */
export const phonesAt = (seats: Seats): { readonly at: SeatId; readonly phone: PhoneSeat }[] =>
  SEAT_IDS.flatMap((at) => {
    const person = personAt(seats, at);
    const { kit, phone: seat = at } = seats[sideOfSeat(at)];
    return person?.device === 'phone' ? { at, phone: { seat, name: person.name, kit, controls: null } } : [];
  });

export const phoneSeatsOf = (seats: Seats): PhoneSeat[] => phonesAt(seats).map(({ phone }) => phone);

/** Whether two people play that side. With a computer for a partner, one has both figures. */
export const isShared = (seats: Seats, side: Side): boolean => Boolean(seats[side].partner?.device);

/** The HUD's state as one partner sees it, with that partner in the side's place. */
export const seenFrom = (state: HudState, seat: SeatId): HudState => ({
  ...state,
  view: inDoubles(state.view, seat),
  players: { ...state.players, [sideOfSeat(seat)]: state.players[seat] },
});
