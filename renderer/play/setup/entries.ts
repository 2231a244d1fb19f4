import type { Contestant } from '../../../core/api/matches.ts';
import type { Device } from '../../../core/api/play-settings.ts';
import { awayKitAgainst, type KitName } from '../../../core/club/kit.ts';
import type { Player } from '../../../core/club/player.ts';
import { type BySide, bySide, type Level, type Side } from '../../../core/vocabulary.ts';

/** Who is put down for a side, before the match has begun. */
export interface Entry {
  /** Null for a guest. */
  readonly player: Player | null;
  readonly computer: Level | null;
  readonly kit: KitName;
}

export const entryOf = (player: Player): Entry => ({ player, computer: player.computer, kit: player.kit });

/** The away side changes its kit if the two could be mixed up. */
export function contestantsOf(
  entries: BySide<Entry>,
  devices: BySide<Device>,
  guestName: (side: Side) => string,
): BySide<Contestant> {
  const kits = { home: entries.home.kit, away: awayKitAgainst(entries.home.kit, entries.away.kit) };
  return bySide((side) => {
    const { player, computer } = entries[side];
    const name = player?.name ?? guestName(side);
    return { playerId: player?.id ?? null, name, kit: kits[side], computer, device: computer ? null : devices[side] };
  });
}
