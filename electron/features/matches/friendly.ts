import { refusal } from '../../../core/refusal.ts';
import type { Db } from '../../../db/connection.ts';
import { matchWriter, type PlayedMatch } from '../../../db/matches.ts';
import { getPlayer } from '../../../db/players.ts';

export function recordFriendly(db: Db, { now, ...match }: PlayedMatch): number {
  const twice = [...match.players.home, ...match.players.away].find((player, at, all) => all.indexOf(player) < at);
  if (twice) throw refusal('same-player/match', { name: getPlayer(db, twice).name });
  const outside = { competitionId: null, fixtureId: null, corrects: null };
  return matchWriter(db)({ ...match, ...outside, origin: 'screen', playedAt: now });
}
