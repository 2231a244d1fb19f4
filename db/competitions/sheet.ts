import type { Player, PlayerId } from '../../core/club/player.ts';
import { unknownFixture } from '../../core/tournament/changes/change.ts';
import type { Register } from '../../core/tournament/changes/entries.ts';
import type { Competition, Entrant, FixtureId } from '../../core/tournament/competition.ts';
import { FIRST_RATING, type Replay } from '../../core/tournament/elo.ts';
import type { Roster } from '../../core/tournament/match-day/floor.ts';
import { stateOf } from '../../core/tournament/state/state.ts';
import type { Sheet } from '../../core/tournament/views/sheet.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { currentRatings } from './ledger.ts';
import { peopleElsewhere } from './same-day.ts';
import { loadCompetition } from './store.ts';

type PlayerRow = Omit<Player, 'archived'> & { readonly archived: number };

/** Refuses an unknown player. */
export function rosterOf(db: Db, players: Iterable<PlayerId | null>): Roster {
  const ids = [...new Set(players)].filter((id) => id !== null);
  const rows = db
    .prepare<[string], PlayerRow>(
      'SELECT id, name, kit, computer, archived FROM players WHERE id IN (SELECT value FROM json_each(?))',
    )
    .all(JSON.stringify(ids));
  const roster = new Map(rows.map((row) => [row.id, { ...row, archived: row.archived === 1 }]));
  for (const id of ids) if (!roster.has(id)) getPlayer(db, id);
  return roster;
}

export const playersOf = (entrants: readonly Pick<Entrant, 'players'>[]): (PlayerId | null)[] =>
  entrants.flatMap(({ players }) => players);

export function registerOf(db: Db, players: Iterable<PlayerId | null>): Register {
  let replayed: Replay | undefined;
  return {
    roster: rosterOf(db, players),
    ratingOf: (player) => {
      replayed ??= currentRatings(db);
      return replayed.ratings.get(player)?.rating ?? FIRST_RATING;
    },
  };
}

export function sheetOf(db: Db, competition: Competition): Sheet {
  const select =
    'SELECT id, home_player_id AS home, away_player_id AS away FROM matches WHERE competition_id = ? AND counts';
  const games = competition.setup.teamSize
    ? db.prepare<[number], Record<'id' | 'home' | 'away', number>>(select).all(competition.id)
    : [];
  return {
    state: stateOf(competition),
    roster: rosterOf(db, [...playersOf(competition.entrants), ...games.flatMap(({ home, away }) => [home, away])]),
    elsewhere: peopleElsewhere(db, competition),
    matchPlayers: new Map(games.map((game) => [game.id, game])),
  };
}

export const openSheet = (db: Db, id: number): Sheet => sheetOf(db, loadCompetition(db, id));

export function sheetOfFixture(db: Db, fixtureId: FixtureId): Sheet {
  const id = db.prepare<[number], number>('SELECT competition_id FROM fixtures WHERE id = ?').pluck().get(fixtureId);
  if (id === undefined) throw unknownFixture(fixtureId);
  return openSheet(db, id);
}
