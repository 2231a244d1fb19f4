import { useState } from 'react';
import type { Device } from '../../../../core/api/play-settings.ts';
import type { BySeat, SeatId } from '../../../../core/api/seats.ts';
import { bySide } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { connectedGamepads } from '../../input/gamepads.ts';
import { gamepadsInUse } from '../../input/menus/use-gamepad-menus.ts';
import { devicesToKeep, withDevice, withPartners } from './seat-devices.ts';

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

interface ChosenDevices {
  readonly devices: BySeat<Device>;
  /** Answers with the devices as they are once that gamepad has joined. */
  join(pad: Device): BySeat<Device>;
  choose(seat: SeatId, device: Device): void;
}

/**
 * The devices of the last match, except that a gamepad joins when it is used on this screen or has led here. That is
 * not stored, so tomorrow's match at the keyboard does not ask for a gamepad.
 */
export function useChosenDevices(people: readonly SeatId[]): ChosenDevices {
  const [{ seats }, change] = useSettings('play');
  const [joined, setJoined] = useState([...gamepadsInUse]);
  // A gamepad that has been taken off a seat by hand stays off.
  const [benched, setBenched] = useState<Device[]>([]);
  const [wishes, setWishes] = useState<Partial<BySeat<Device>>>({});
  const last = bySide((side) => seats[side].device);
  const stored = withPartners(last, wishes, people);
  const devices = seatGamepads(stored, joined, people);
  return {
    devices,
    join(pad) {
      if (joined.includes(pad) || benched.includes(pad)) return devices;
      setJoined([...joined, pad]);
      return seatGamepads(stored, [...joined, pad], people);
    },
    choose(seat, device) {
      const chosen = withDevice(devices, seat, device);
      setBenched([...benched, ...joined]);
      setJoined([]);
      setWishes(Object.fromEntries(people.map((each) => [each, chosen[each]])));
      const kept = devicesToKeep(last, chosen, people);
      change({ seats: bySide((side) => ({ ...seats[side], device: kept[side] })) });
    },
  };
}
