import type { Contestant } from '../../../../core/api/matches.ts';
import { bySeat } from '../../../../core/api/seats.ts';
import { type BySide, SIDES } from '../../../../core/vocabulary.ts';
import { useSettings } from '../../../api/settings.ts';
import { type Devices, devicesOf } from '../live/seating.ts';
import { controlsOf, remember, rememberDevices, type Sitter } from '../setup/seat-controls.ts';

/** A pair of a person and a computer is left out, since a line-up does not say which of the two is the person. */
const sittersIn = (sides: BySide<Contestant>): Sitter[] =>
  SIDES.flatMap((side): Sitter[] => {
    const { device, playerId, partner } = sides[side];
    if (!device || partner?.device === null) return [];
    return [
      { seat: side, playerId },
      ...(partner ? [{ seat: `${side}-partner`, playerId: partner.playerId } as const] : []),
    ];
  });

interface OwnControls {
  /** A device that is chosen during a match is the person's from then on. */
  keepDevices(devices: Devices): void;
  noteMatchPlayed(): void;
}

export function useOwnControls(sides: BySide<Contestant>): OwnControls {
  const [play, change] = useSettings('play');
  const sitters = sittersIn(sides);
  return {
    keepDevices: (devices) => change(rememberDevices(play, sitters, devicesOf(sides), devices)),
    noteMatchPlayed() {
      const played = bySeat(() => ({ isNew: false }));
      if (sitters.some((sitter) => controlsOf(play, sitter, sitters).isNew)) change(remember(play, sitters, played));
    },
  };
}
