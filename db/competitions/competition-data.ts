import type { RatedPlayers } from '../../core/club/competitions/changes/entries.ts';
import type { Competition, FixtureId } from '../../core/club/competitions/competition.ts';
import { playersOf } from '../../core/club/competitions/entrant.ts';
import { canChangePlayers } from '../../core/club/competitions/setup.ts';
import { stateOf } from '../../core/club/competitions/state/state.ts';
import type { CompetitionData } from '../../core/club/competitions/views/competition-data.ts';
import { withTheirClubs } from '../../core/club/people/membership.ts';
import type { PlayerId, PlayersById } from '../../core/club/people/player.ts';
import { FIRST_RATING, type Rating, ratingsAfter } from '../../core/club/people/ratings.ts';
import { refusal } from '../../core/refusal.ts';
import { clubZone, hostName } from '../club-details.ts';
import type { Db } from '../connection.ts';
import { matchesOfCompetition } from '../matches.ts';
import { getPlayer, playersByIds } from '../players.ts';
import { ratedMatches } from '../rated-matches.ts';
import { categoriesOfEvent, elsewhereIn } from './events.ts';
import { exchangeOf } from './leagues.ts';
import { loadCompetition } from './store.ts';

/** The players as they are at that event. Refuses an unknown one. */
export function loadPlayers(db: Db, players: Iterable<PlayerId | null>, competitionId: number): PlayersById {
  const ids = [...new Set(players)].filter((id) => id !== null);
  const playersById = playersByIds(db, ids, competitionId);
  for (const id of ids) if (!playersById.has(id)) getPlayer(db, id);
  return withTheirClubs(playersById, hostName(db));
}

export function loadRatedPlayers(
  db: Db,
  players: Iterable<PlayerId | null>,
  id: number,
  doubles: boolean,
): RatedPlayers {
  let ratings: Map<PlayerId, Rating> | undefined;
  return {
    playersById: loadPlayers(db, players, id),
    ratingOf: (player) => {
      ratings ??= ratingsAfter(ratedMatches(db, doubles));
      return ratings.get(player)?.rating ?? FIRST_RATING;
    },
  };
}

export function dataOf(db: Db, competition: Competition): CompetitionData {
  const games = canChangePlayers(competition.setup) ? matchesOfCompetition(db, competition.id) : [];
  return {
    state: stateOf(competition),
    playersById: loadPlayers(
      db,
      [...playersOf(competition.entrants), ...games.flatMap(({ players }) => [...players.home, ...players.away])],
      competition.id,
    ),
    zone: clubZone(db),
    elsewhere: elsewhereIn(db, competition),
    ownCompetitions: categoriesOfEvent(db, competition.id),
    exchange: exchangeOf(db, competition),
    matchPlayers: new Map(games.map(({ id, players }) => [id, players])),
  };
}

export const loadData = (db: Db, id: number): CompetitionData => dataOf(db, loadCompetition(db, id));

export const ownerOfFixture = (db: Db, fixtureId: FixtureId): number | undefined =>
  db
    .prepare<[number], number>(
      'SELECT competition_id FROM fixtures JOIN competitions ON competitions.id = competition_id WHERE fixtures.id = ? AND deleted_at IS NULL',
    )
    .pluck()
    .get(fixtureId);

export function competitionOfFixture(db: Db, fixtureId: FixtureId): number {
  const id = ownerOfFixture(db, fixtureId);
  if (id === undefined) throw refusal('unknown-fixture');
  return id;
}
