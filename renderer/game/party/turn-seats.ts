import { type Device, hasButtons } from '../../../core/api/play-settings.ts';
import type { PartyPersonId, PartyTurn } from '../../../core/game/party/turn.ts';
import { awayKitAgainst } from '../../../core/kit.ts';
import { type BySide, bySide, type Level, type Side } from '../../../core/vocabulary.ts';
import type { Seats } from '../play/live/live-state.ts';
import type { Teams } from '../report/teams.ts';
import { type Party, personIn } from './party.ts';
import { phoneOf } from './phones.ts';

/** Null for an away side that nobody plays, or that shares the home side's device. */
export interface TurnDevices {
  readonly home: Device;
  readonly away: Device | null;
}

/** Whether the two of a duel pass one device between them. */
export const isPassed = (turn: PartyTurn, { away }: TurnDevices): boolean => turn.away !== null && away === null;

/** A half of the keyboard or a gamepad cannot be both devices, but a touch screen can. */
export const secondDevice = ({ device, second }: Pick<Party, 'device' | 'second'>): Device | null =>
  second === device && hasButtons(device) ? null : second;

/** Each plays with his phone if it is connected, so that a flat battery holds nobody up. */
export function devicesFor(
  party: Party,
  { home, away }: PartyTurn,
  hasPhone: (id: PartyPersonId) => boolean,
): TurnDevices {
  const first = hasPhone(home) ? 'phone' : party.device;
  if (away === null) return { home: first, away: null };
  return { home: first, away: hasPhone(away) ? 'phone' : first === 'phone' ? party.device : secondDevice(party) };
}

/** `keeper` is the name of an away side that no person plays. */
export function teamsOf(party: Party, turn: PartyTurn, keeper: string): Teams {
  const home = personIn(party, turn.home);
  const away = turn.away === null ? { name: keeper, kit: 'yellow' as const } : personIn(party, turn.away);
  return {
    home: { name: home.name, kit: home.kit },
    away: { name: away.name, kit: awayKitAgainst(home.kit, away.kit) },
  };
}

/** A device that two share is with the one whose kick it is. */
export function seatsFor(
  turn: PartyTurn,
  teams: Teams,
  devices: TurnDevices,
  holder: Side | null,
  keeper?: Level,
): Seats {
  const held: BySide<Device | null> = holder ? bySide((side) => (side === holder ? devices.home : null)) : devices;
  return bySide((side) => {
    const id = turn[side];
    return {
      ...teams[side],
      computer: (id === null && keeper) || null,
      device: held[side],
      phone: id === null ? undefined : phoneOf(id),
    };
  });
}
