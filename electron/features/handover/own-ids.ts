import { randomUUID } from 'node:crypto';
import { type Competition, type Fixture, isPlayed, withFixtures } from '../../../core/club/competitions/competition.ts';
import { onDay } from '../../../core/club/competitions/day-of-play.ts';
import { renumbered } from '../../../core/club/competitions/handover/renumber.ts';
import { isImported } from '../../../core/club/competitions/setup.ts';
import { stateOf } from '../../../core/club/competitions/state/state.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { type BySide, bySide } from '../../../core/vocabulary.ts';
import { clubDay } from '../../../db/club-details.ts';
import type { Db } from '../../../db/connection.ts';
import { matchWriter } from '../../../db/matches.ts';
import { insertPacked } from '../../../db/reports/reports.ts';
import type { HandoverFile } from '../../../files/handover/schema.ts';

/** Gives a file's competition and its matches the ids of this club. */

export type PlayerIds = ReadonlyMap<number, PlayerId>;

/** A match that is still only in the file has a negative id: −1 for the file's first. */
export const inThisClub = (competition: Competition, id: number, players: PlayerIds): Competition =>
  renumbered(competition, { id, player: (key) => players.get(key) ?? null, match: (at) => -1 - at });

export const playersHere = ({ players }: HandoverFile['matches'][number], ids: PlayerIds): BySide<PlayerId[]> =>
  bySide((side) => players[side].map((key) => ids.get(key) ?? 0));

/** Nobody plays against or beside himself, as two would whom this club has merged. */
function refuseMerged({ players }: HandoverFile['matches'][number], file: HandoverFile, ids: PlayerIds): void {
  const keys = [...players.home, ...players.away];
  if (new Set(keys).size < keys.length) throw refusal('handover-damaged');
  const twins = [...Map.groupBy(keys, (key) => ids.get(key)).values()].find(({ length }) => length > 1);
  if (!twins) return;
  const [one = '', other = ''] = twins.map((key) => file.players.find((player) => player.key === key)?.name);
  throw refusal('have-met/handed', { one, other });
}

/** Stores the matches that came from the file. They count once the competition is saved. */
export function withMatchesStored(db: Db, competition: Competition, file: HandoverFile, ids: PlayerIds): Competition {
  const write = matchWriter(db, { counts: false });
  return withFixtures(competition, (fixture): Fixture => {
    const { id: fixtureId, result } = fixture;
    const match = isPlayed(result) && file.matches[-1 - result.matchId];
    if (!match) return fixture;
    refuseMerged(match, file, ids);
    const matchId = write({
      ...match,
      players: playersHere(match, ids),
      score: result.score,
      competitionId: competition.id,
      fixtureId,
      corrects: null,
    });
    if (match.report) insertPacked(db, matchId, randomUUID(), match.report);
    // Files before format 4 do not say on which day a fixture was played.
    const isUndated = !fixture.playedOn && !isImported(competition.setup);
    const playedOn = isUndated ? onDay(stateOf(competition), fixture, clubDay(db, match.playedAt)) : fixture.playedOn;
    return { ...fixture, result: { ...result, matchId }, ...(playedOn && { playedOn }) };
  });
}
