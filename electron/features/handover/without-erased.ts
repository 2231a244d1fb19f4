import { ownNameOf } from '../../../core/club/competitions/entrant.ts';
import { isSameName } from '../../../core/club/people/player.ts';
import { keysOf, keysToMask, type Mask, maskOf, NAMELESS } from '../../../core/club/privacy/names.ts';
import { eraserOf, reworded } from '../../../core/club/privacy/texts.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { handedPlayers } from '../../../db/competitions/handed.ts';
import { findCompetitionByUid } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { getPlayer } from '../../../db/players.ts';
import { allSpellings } from '../../../db/spellings.ts';
import { handedMark, homeMark, nameMark, standInsByMark } from '../../../db/wish-marks.ts';
import { marksOfWishes, namesErasedSince, type Wish, wishesWith } from '../../../db/wish-notes.ts';
import type { HandedPlayer, HandoverFile } from '../../../files/handover/schema.ts';
import { findPerson } from '../players/ensure.ts';

interface Erased {
  readonly player: HandedPlayer;
  readonly label: string;
  readonly wishes: readonly string[];
}

/**
 * Finds the file's players whom this club has erased, by their key or else by name and club. A name counts only if the
 * competition began before the erasure, and not if all the player's matches in it were played later.
 */
function erasedIn(db: Db, { uid, players, matches }: HandoverFile, begunAt: number): Erased[] {
  const [own, ids] = [readClubDetails(db), handedPlayers(db, findCompetitionByUid(db, uid) ?? 0)];
  const hasComeSince = (key: number, at: number): boolean => {
    const own = matches.filter(({ players: { home, away } }) => home.includes(key) || away.includes(key));
    return own.length > 0 && own.every(({ playedAt }) => playedAt > at);
  };
  const isHis = ({ key, club }: HandedPlayer, { wish, at }: Wish): boolean =>
    at >= begunAt &&
    !hasComeSince(key, at) &&
    (!club || isSameName(club, own.name) || marksOfWishes(db, [wish]).has(homeMark(club)));
  return players.flatMap((player): Erased | [] => {
    const id = ids.get(player.key);
    const byKey = wishesWith(db, 'erased', [handedMark(player.key)]).map(({ wish }) => wish);
    if (id !== undefined) {
      const { erased, name: label } = getPlayer(db, id);
      return erased ? { player, label, wishes: byKey } : [];
    }
    const byName = wishesWith(db, 'erased', [nameMark(player.name)]).flatMap((one) =>
      isHis(player, one) ? one.wish : [],
    );
    const wishes = byKey.length > 0 || byName.length === 0 || findPerson(db, own, player, new Set()) ? byKey : byName;
    return wishes.length > 0 ? { player, label: NAMELESS, wishes } : [];
  });
}

/** Removes the names that this club has erased from the file's players, texts and history. */
export function withoutErased(db: Db, file: HandoverFile): HandoverFile {
  const begunAt = file.history[0]?.at ?? 0;
  const erased = erasedIn(db, file, begunAt);
  const labelsByMark = new Map(namesErasedSince(db, begunAt).map((mark) => [mark, NAMELESS]));
  for (const { label, wishes } of erased) for (const mark of marksOfWishes(db, wishes)) labelsByMark.set(mark, label);
  if (erased.length + labelsByMark.size === 0) return file;

  const labels = new Map(erased.map(({ player, label }) => [player, label]));
  const others = keysOf(
    [...file.players.filter((one) => !labels.has(one)), ...allSpellings(db)].map(({ name }) => name),
  );
  const byMark = standInsByMark(labelsByMark, others);
  const mask = (parts: boolean): Mask => {
    const known = new Map(
      erased.flatMap(({ player, label }) =>
        player.erased
          ? []
          : keysToMask([player.name, ...player.spellings], others, parts).map((key) => [key, label] as const),
      ),
    );
    return maskOf((key) => known.get(key) ?? byMark(key), others);
  };
  const erase = eraserOf(
    { whole: mask(false), parts: mask(true) },
    file.competition.entrants.flatMap((entrant) => ownNameOf(entrant) ?? []),
  );
  const reword = (text: string, field: string): string => erase(text, field, text !== file.competition.setup.name);
  const players = file.players.map((one) => {
    const [name, categories] = [labels.get(one), one.categories.map((category) => reword(category, 'club'))];
    if (name) return { ...one, name, categories, club: null, ranking: null, spellings: [], erased: true };
    return { ...one, categories, club: one.club && reword(one.club, 'club') };
  });
  return {
    ...file,
    ...reworded({ club: file.club, competition: file.competition, history: file.history }, reword),
    players,
  };
}
