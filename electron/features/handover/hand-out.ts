import { randomInt, randomUUID } from 'node:crypto';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { HANDOVER_EXTENSION } from '../../../core/api/handover.ts';
import type { Competition } from '../../../core/club/competitions/competition.ts';
import { withCause } from '../../../core/club/competitions/consistency/values.ts';
import { keptVersionOf, renumbered } from '../../../core/club/competitions/handover/renumber.ts';
import { stateOf } from '../../../core/club/competitions/state/state.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { fileName } from '../../../core/files/file-name.ts';
import { inEachLanguage } from '../../../core/text/translate.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { checkStored } from '../../../db/competitions/damage.ts';
import {
  handedPlayers,
  handedVersions,
  keepPlayerKey,
  keepVersion,
  keptFacts,
} from '../../../db/competitions/handed.ts';
import { identityOf, loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { getMatch } from '../../../db/matches.ts';
import { erasedAmong, playersByIds } from '../../../db/players.ts';
import { readWholeDetails } from '../../../db/reports/reports.ts';
import { isLeftOut } from '../../../db/site.ts';
import { checkSize, handoverBytes } from '../../../files/handover/handover-file.ts';
import { type HandedMatch, type HandoverContent, MOST_HISTORY } from '../../../files/handover/schema.ts';
import type { TaskContext } from '../../context.ts';
import { historyOf } from '../competitions/views.ts';
import { handOutPlayers } from './players.ts';

/** Two clubs give out keys without asking each other, so they are drawn from a range in which they will not meet. */
const HIGHEST_KEY = 2 ** 48 - 1;

interface Parcel {
  readonly content: HandoverContent;
  readonly keys: ReadonlyMap<PlayerId, number>;
}

/** A merge leaves a player with two keys. He goes by that of the entry that has stayed, which the other club then finds unchanged. */
function knownKeys(db: Db, competition: Competition): Map<PlayerId, number> {
  const players = handedPlayers(db, competition.id);
  const known = new Map([...players].map(([key, player]) => [player, key]));
  const latest = handedVersions(db, competition.id).findLast(({ hasFacts }) => hasFacts);
  if (known.size === players.size || !latest) return known;
  const { entries } = stateOf(competition);
  for (const { id, players: keys } of keptFacts(db, competition.id, latest).entrants)
    for (const key of keys) {
      const player = players.get(key ?? 0);
      if (key && player && entries.get(id)?.players.includes(player)) known.set(player, key);
    }
  return known;
}

function parcelOf(db: Db, id: number): Parcel {
  const stored = loadCompetition(db, id);
  checkSize(stored);
  withCause('unreadable-competition/hand-over', {}, () => checkStored(db, stored));
  const known = knownKeys(db, stored);
  const keys = new Map<PlayerId, number>();
  const keyOf = (player: PlayerId): number => {
    const key = keys.get(player) ?? known.get(player) ?? randomInt(1, HIGHEST_KEY);
    keys.set(player, key);
    return key;
  };
  const matches: HandedMatch[] = [];
  const listMatch = (matchId: number): number => {
    const { players, fouls, origin, playedAt } = getMatch(db, matchId);
    const details = origin === 'screen' ? readWholeDetails(db, matchId) : null;
    const sides = bySide((side) => players[side].map(keyOf));
    return matches.push({ players: sides, fouls: [...fouls], origin, playedAt, details }) - 1;
  };
  const competition = renumbered(stored, { id: 0, player: keyOf, match: listMatch });
  const players = handOutPlayers(db, stored, keyOf, keys);
  const [earlier, version] = [handedVersions(db, id).map((one) => one.version), randomUUID()];
  const history = historyOf(db, id, MOST_HISTORY)
    .map(({ at, text }) => ({ at, text: inEachLanguage(text) }))
    .reverse();
  const [{ uid }, { name: club }] = [identityOf(db, id), readClubDetails(db)];
  const leftOut = isLeftOut(db, 'competitions', id);
  return { content: { uid, version, earlier, club, leftOut, competition, players, matches, history }, keys };
}

/** Records what was given out. Returns false if a merge, an erasure or a restore has made the file outdated meanwhile. */
function keepParcel(db: Db, id: number, { content, keys }: Parcel): boolean {
  if (identityOf(db, id).uid !== content.uid || playersByIds(db, [...keys.keys()]).size < keys.size) return false;
  if (erasedAmong(db, [...keys.keys()]).length > content.players.filter(({ erased }) => erased).length) return false;
  const known = handedPlayers(db, id);
  for (const [player, key] of keys) if (!known.has(key)) keepPlayerKey(db, id, key, player);
  keepVersion(db, id, content.version, keptVersionOf(content), null);
  return true;
}

/** The file is made from one snapshot, while others go on saving. */
export function handOut({ read, write }: Pick<TaskContext, 'read' | 'write'>, id: number): NamedFile {
  for (;;) {
    const parcel = read(({ db }) => parcelOf(db, id));
    const bytes = handoverBytes(parcel.content);
    if (write(({ db }) => keepParcel(db, id, parcel)))
      return { name: fileName(parcel.content.competition.setup.name, HANDOVER_EXTENSION), bytes };
  }
}
