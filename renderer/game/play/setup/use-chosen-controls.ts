import { useState } from 'react';
import type { Device } from '../../../../core/api/play-settings.ts';
import type { BySeat, SeatId } from '../../../../core/api/seats.ts';
import type { Help } from '../../../../core/game/rules/settings.ts';
import { type BySide, bySide } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { connectedGamepads } from '../../input/gamepads.ts';
import { useArrival } from '../../input/menus/arrival.ts';
import { gamepadsInUse } from '../../input/menus/use-gamepad-menus.ts';
import { controlsOf, devicesAt, helpOf, remember, rememberDevices, type Sitter, withDevice } from './seat-controls.ts';

/** Each gamepad takes the first of the people's seats that has none. */
function seatGamepads(stored: BySeat<Device>, pads: readonly Device[], people: readonly SeatId[]): BySeat<Device> {
  return pads.reduce((devices, pad) => {
    if (people.some((seat) => devices[seat] === pad)) return devices;
    const free =
      people.find((seat) => !connectedGamepads().has(devices[seat]) && devices[seat] !== 'phone') ??
      people.find((seat) => !pads.includes(devices[seat]));
    return free ? withDevice(devices, free, pad) : devices;
  }, stored);
}

export interface ChosenControls {
  readonly devices: BySeat<Device>;
  /** What each person has, and what each side plays with. */
  readonly ownHelp: Partial<BySeat<Help>>;
  readonly help: BySide<Help>;
  readonly hasNewcomer: boolean;
  /** Answers with the devices as they are once that gamepad has joined. */
  join(pad: Device): BySeat<Device>;
  chooseDevice(seat: SeatId, device: Device): void;
  chooseHelp(seat: SeatId, help: Help): void;
}

/**
 * Each person's controls, except that a gamepad joins when it is used on this screen or has led here. That is not
 * stored, so tomorrow's match at the keyboard does not ask for a gamepad.
 */
export function useChosenControls(sitters: readonly Sitter[]): ChosenControls {
  const [play, change] = useSettings('play');
  const [joined, setJoined] = useState([...gamepadsInUse]);
  // A gamepad that has been taken off a seat by hand stays off.
  const [benched, setBenched] = useState<Device[]>([]);
  // One person's choice must not pass the mouse on to the other.
  const [shown, setShown] = useState<Partial<BySeat<Device>>>({});
  const people = sitters.map(({ seat }) => seat);
  const own = sitters.map((sitter) => ({ ...sitter, ...controlsOf(play, sitter, sitters) }));
  const stored = devicesAt(play, sitters, useArrival(), shown);
  const devices = seatGamepads(stored, joined, people);
  return {
    devices,
    ownHelp: Object.fromEntries(own.map(({ seat, help }) => [seat, help])),
    help: bySide((side) => helpOf(play, sitters, side)),
    hasNewcomer: own.some(({ isNew }) => isNew),
    join(pad) {
      if (joined.includes(pad) || benched.includes(pad)) return devices;
      setJoined([...joined, pad]);
      return seatGamepads(stored, [...joined, pad], people);
    },
    chooseDevice(seat, device) {
      const chosen = withDevice(devices, seat, device);
      const staying = joined.filter((pad) => people.some((each) => chosen[each] === pad));
      setBenched([...benched, ...joined.filter((pad) => !staying.includes(pad))]);
      setJoined(staying);
      setShown(Object.fromEntries(people.map((each) => [each, chosen[each]])));
      change(rememberDevices(play, sitters, devices, chosen));
    },
    chooseHelp: (seat, help) => change(remember(play, sitters, { [seat]: { help } })),
  };
}
