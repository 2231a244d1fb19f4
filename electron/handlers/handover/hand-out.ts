import { randomInt, randomUUID } from 'node:crypto';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { HANDOVER_EXTENSION } from '../../../core/api/handover.ts';
import type { PlayerId } from '../../../core/club/player.ts';
import { renumbered } from '../../../core/tournament/handover/renumber.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { loadPlayers } from '../../../db/competitions/competition-data.ts';
import { handedPlayers, handedVersions, keepPlayerKey, keepVersion } from '../../../db/competitions/handed.ts';
import { historyOf } from '../../../db/competitions/queries.ts';
import { identityOf, loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { getMatch } from '../../../db/matches.ts';
import { readWholeDetails } from '../../../db/reports/reports.ts';
import { fileName } from '../../../files/file-name.ts';
import { checkSize, type HandoverFile, handoverBytes } from '../../../files/handover-file.ts';

/** Two clubs give out keys without asking each other, so they are drawn from a range in which they will not meet. */
const HIGHEST_KEY = 2 ** 48 - 1;
const MOST_HISTORY = 20_000;

export function handOut(db: Db, id: number): NamedFile {
  const stored = loadCompetition(db, id);
  checkSize(stored);
  const known = new Map([...handedPlayers(db, id)].map(([key, player]) => [player, key]));
  const keys = new Map<PlayerId, number>();
  const keyOf = (player: PlayerId): number => {
    const key = keys.get(player) ?? known.get(player) ?? randomInt(1, HIGHEST_KEY);
    if (!keys.has(player) && !known.has(player)) keepPlayerKey(db, id, key, player);
    keys.set(player, key);
    return key;
  };
  const matches: HandoverFile['matches'] = [];
  const listMatch = (matchId: number): number => {
    const { players, fouls, origin, playedAt } = getMatch(db, matchId);
    const details = origin === 'screen' ? readWholeDetails(db, matchId) : null;
    return (
      matches.push({
        players: bySide((side) => players[side].map(keyOf)),
        fouls: [...fouls],
        origin,
        playedAt,
        details,
      }) - 1
    );
  };
  const competition = renumbered(stored, { id: 0, player: keyOf, match: listMatch });
  const players = [...loadPlayers(db, keys.keys(), id).values()].map(
    ({ id: player, ownName, categories, archived: _, ...rest }) => ({
      ...rest,
      key: keyOf(player),
      name: ownName,
      categories: [...categories],
      leftOut: db.prepare('SELECT 1 FROM unpublished_players WHERE id = ?').get(player) !== undefined,
      erased: false,
    }),
  );
  const [earlier, version] = [handedVersions(db, id).map((one) => one.version), randomUUID()];
  keepVersion(db, id, version, competition, null);
  const history = historyOf(db, id, MOST_HISTORY)
    .map(({ at, text }) => ({ at, text }))
    .reverse();
  const [{ uid }, { name: club }] = [identityOf(db, id), readClubDetails(db)];
  return {
    name: fileName(stored.setup.name, HANDOVER_EXTENSION),
    bytes: handoverBytes({ uid, version, earlier, club, competition, players, matches, history }),
  };
}
