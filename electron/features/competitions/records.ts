import type { TypedEntry, TypedLineUp } from '../../../core/club/competitions/changes/command.ts';
import type { ClubRecords } from '../../../core/club/competitions/changes/records.ts';
import { type Entry, entryOf, playersOf } from '../../../core/club/competitions/entrant.ts';
import { isForPairs } from '../../../core/club/competitions/setup.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import type { Person, PlayerId } from '../../../core/club/people/player.ts';
import { readableSeed } from '../../../core/random.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { loadPlayers, loadRatedPlayers } from '../../../db/competitions/competition-data.ts';
import { checkWayBack } from '../../../db/competitions/damage.ts';
import { elsewhereIn, othersInEvent } from '../../../db/competitions/events.ts';
import { changesUntil, createdAt, lastChange, patchesSince } from '../../../db/competitions/history.ts';
import type { Db } from '../../../db/connection.ts';
import { getMatch, matchWriter } from '../../../db/matches.ts';
import { ensurePlayers, refuseErased } from '../../../db/players.ts';
import type { Context } from '../../context.ts';
import { knownCategory } from '../club/handlers.ts';
import { mainToJoin } from '../events/join.ts';
import { checkDivision } from '../leagues/check-division.ts';
import { ensurePeople } from '../players/ensure.ts';

export const freshSeed = (): number => readableSeed(Math.random());

/** Finds a name among the club's players, or adds it. */
const playerIdOf = (db: Db, player: PlayerId | string): PlayerId =>
  typeof player === 'string' ? (ensurePlayers(db, [player])[0]?.id ?? 0) : player;

const lineUpOf = (db: Db, players: TypedLineUp): (PlayerId | null)[] =>
  players.map((player) => (player === null ? null : playerIdOf(db, player)));

function entriesOf(db: Db, entrants: readonly TypedEntry[]): Entry[] {
  const people = entrants.flatMap((entry): Person | [] =>
    typeof entry === 'string'
      ? { name: entry }
      : typeof entry === 'number' || 'players' in entry || 'pair' in entry
        ? []
        : entry,
  );
  const found = ensurePeople(db, people).values();
  const entries = entrants.map((entry): Entry => {
    if (typeof entry === 'object' && 'pair' in entry) return entryOf('pair', lineUpOf(db, entry.pair));
    if (typeof entry === 'object' && 'players' in entry)
      return entryOf('team', lineUpOf(db, entry.players), entry.name);
    return entryOf('person', [typeof entry === 'number' ? entry : (found.next().value?.id ?? 0)]);
  });
  refuseErased(db, playersOf(entries));
  return entries;
}

/** What the reducer may ask of the club while it changes this competition. */
export function recordsOf(
  { db, now }: Context,
  { state: { competition }, playersById, zone }: CompetitionData,
): ClubRecords {
  const { id, entrants, setup } = competition;
  return {
    now,
    zone,
    freshSeed,
    entriesOf: (typed) => entriesOf(db, typed),
    lineUpOf(typed) {
      const players = lineUpOf(db, typed);
      refuseErased(
        db,
        players.filter((player) => !playersById.has(player ?? 0)),
      );
      return players;
    },
    rated: (others = []) => loadRatedPlayers(db, [...playersById.keys(), ...others], id, isForPairs(setup)),
    attendanceOf: (changed) => ({
      playersById: changed.entrants === entrants ? playersById : loadPlayers(db, playersOf(changed.entrants), id),
      zone,
      elsewhere: elsewhereIn(db, changed),
    }),
    match: (matchId) => getMatch(db, matchId),
    addMatch: (fixtureId, match) => matchWriter(db)({ ...match, competitionId: id, fixtureId }),
    checkDivision: (division) => checkDivision(db, id, division),
    mainToJoin: (other) => mainToJoin(db, id, other),
    othersInEvent: (changed) => othersInEvent(db, changed),
    category: (typed) => knownCategory(readClubDetails(db), typed),
    history: {
      createdAt: () => createdAt(db, id),
      last: () => lastChange(db, id),
      since: (changeId) => changesUntil(db, id, (change) => change.id <= changeId),
      waysBack: (changeId) => patchesSince(db, id, changeId),
      check: (earlier) => checkWayBack(db, earlier),
    },
  };
}
