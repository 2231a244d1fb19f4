import type { ClubDetails } from '../../../core/club/club-details.ts';
import { isPlayed } from '../../../core/club/competitions/competition.ts';
import { clubOf as clubOfPlayers } from '../../../core/club/competitions/draw/clubs.ts';
import type { EntrantId } from '../../../core/club/competitions/entrant.ts';
import type { Prize } from '../../../core/club/competitions/prizes.ts';
import { type CompetitionData, nameOf, peopleOf } from '../../../core/club/competitions/views/competition-data.ts';
import type { PlaceView } from '../../../core/club/competitions/views/types.ts';

/** A competition that is over, as certificates and the report tell of it. */
export interface FinalOutcome {
  readonly data: CompetitionData;
  readonly places: readonly PlaceView[];
  readonly prizes: readonly Prize[];
  readonly host: ClubDetails;
}

export const clubOf = ({ state, playersById }: CompetitionData, id: EntrantId): string | undefined =>
  clubOfPlayers(state.entrants.get(id) ?? { players: [] }, playersById);

/** The name without the club that tells namesakes apart. It is for places that show the club anyway. */
export function plainName(data: CompetitionData, id: EntrantId): string {
  const [player] = peopleOf(data, id);
  const name = nameOf(data, id);
  return player?.name === name ? player.ownName : name;
}

/** The places of the entrants who played a match. A winner keeps first place even without playing. */
export function placesEarned({ data, places }: FinalOutcome): PlaceView[] {
  const came = new Set(data.state.matches.flatMap(({ home, away, result }) => (isPlayed(result) ? [home, away] : [])));
  return places.filter(({ place, entrant }) => place === 1 || came.has(entrant.id));
}
