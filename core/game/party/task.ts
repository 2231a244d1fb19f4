import { createRandom } from '../../random.ts';
import type { PartyGame } from './game.ts';
import { stepsBack } from './games/penalties.ts';
import { STATION_NAMES, type StationName } from './games/targets.ts';
import { penaltyRange, penaltyStation, STATIONS, type Station } from './stations.ts';
import type { PartyTurn } from './turn.ts';

/** What is to be done at the table in one turn. */
export type PartyTask = { readonly seed: number } & (
  | { readonly name: StationName; readonly station: Station }
  | { readonly name: 'penalty'; readonly station: Station; readonly range: number }
  | { readonly name: 'duel'; readonly station: null; readonly seconds: number }
);

/** With six people, four duels of this length pass within three minutes. */
const DUEL_SECONDS = 40;

export function taskOf({ name, seed, turns }: PartyGame, turn: PartyTurn): PartyTask {
  const luck = (stream: number): number => createRandom(seed, stream).integer(0, 2 ** 30);
  switch (name) {
    case 'penalties': {
      const back = stepsBack(turns, turn);
      return { name: 'penalty', station: penaltyStation(back), range: penaltyRange(back), seed: luck(turns.length) };
    }
    case 'targets': {
      // A station has one layout and the same luck for everybody.
      const station = STATION_NAMES[turn.round] ?? STATION_NAMES[0];
      return { name: station, station: STATIONS[station], seed: luck(turn.round) };
    }
    case 'winner-stays':
      return { name: 'duel', station: null, seconds: DUEL_SECONDS, seed: luck(turns.length) };
  }
}
