import type { Device } from '../../../core/api/play-settings.ts';
import { newGame, type PartyGameName } from '../../../core/game/party/game.ts';
import { drawSeed } from '../play/kick-off.ts';
import { useParty } from './party.ts';
import { peopleHere } from './people.ts';

/** Begins a game for those who are here. Whoever went first in the last one goes last. */
export function beginGame(name: PartyGameName, device: Device): void {
  useParty.setState(({ people, game }) => {
    const here = peopleHere({ people });
    const moved = game?.turns.length ? 1 : 0;
    return { device, people: [...here.slice(moved), ...here.slice(0, moved)], game: newGame(name, drawSeed()) };
  });
}
