import type { Competition } from '../competitions/competition.ts';
import { undrawStage, withoutRoundsFrom } from '../competitions/draw/draw-stage.ts';
import type { Entrant } from '../competitions/entrant.ts';
import { hasEntryList } from '../competitions/setup.ts';
import { isOnHold, stateOf } from '../competitions/state/state.ts';
import type { CompetitionData } from '../competitions/views/competition-data.ts';
import type { Player } from '../people/player.ts';
import { withoutNumbers } from './texts.ts';

/** A competition as it was before each draw that waits for the organiser's look, and without its entry list. */
export function released(competition: Competition): Competition {
  const state = stateOf(competition);
  const shown = state.stages
    .filter((stage) => isOnHold(state, stage))
    .reduce(
      (rest, { index, format, lastRound }) =>
        format.roundByRound && lastRound > 1 ? withoutRoundsFrom(rest, index, lastRound) : undrawStage(rest, index),
      competition,
    );
  if (shown.draws[0] && !hasEntryList(shown.setup)) return shown;
  const entrants = shown.draws[0] ? shown.entrants.filter(({ undrawn }) => !undrawn) : [];
  return { ...shown, entrants, entryList: { order: [], paid: [], present: [] } };
}

/** `shown` gives a player as the public knows him. Whoever is not named has no club or ranking to be known by either. */
export function withPlayersShown(
  data: CompetitionData,
  competition: Competition,
  shown: (player: Player) => Player,
): CompetitionData {
  const playersById = new Map([...data.playersById].map(([id, player]) => [id, shown(player)]));
  const isHidden = ({ players }: Entrant): boolean =>
    players.some((id) => playersById.get(id ?? 0)?.name !== data.playersById.get(id ?? 0)?.name);
  const hasTraces = (entrant: Entrant): boolean => (entrant.club ?? entrant.ranking) !== undefined && isHidden(entrant);
  const shownEntrant = (one: Entrant): Entrant => {
    const plain = hasTraces(one) ? { ...one, club: undefined, ranking: undefined } : one;
    return plain.kind !== 'team' && plain.formerName
      ? { ...plain, formerName: withoutNumbers(plain.formerName) }
      : plain;
  };
  const entrants = competition.entrants.map(shownEntrant);
  const state = stateOf(
    entrants.some((one, at) => one !== competition.entrants[at]) ? { ...competition, entrants } : competition,
  );
  return { ...data, state, playersById, elsewhere: undefined };
}
