import { dequal } from 'dequal';
import { type LineUp, membersOf, type SavedMatch, type UnfinishedMatch } from '../../../core/api/matches.ts';
import { findFixture } from '../../../core/club/competitions/state/state.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { isPlayable } from '../../../core/club/competitions/views/playable.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { competitionOfFixture, loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { hasBeenBegunAgain, noteScore } from '../../../db/reports/kick-offs.ts';
import { matchOfReport } from '../../../db/reports/reports.ts';
import { lastOpening, listUnfinished, readUnfinished, saveUnfinished } from '../../../db/reports/unfinished.ts';
import type { Context } from '../../context.ts';
import { admitMatch } from './kick-off.ts';

/** Whether the fixture can still be played by these players. It is not stored, so undoing a wrong result revives the match. */
function isStillWanted(db: Db, { fixtureId, sides }: LineUp): boolean {
  if (fixtureId === null) return true;
  try {
    const data = loadData(db, competitionOfFixture(db, fixtureId));
    const found = findFixture(data.state, fixtureId);
    const fixture = found && viewFixture(data, found);
    if (!fixture || !isPlayable(fixture)) return false;
    return SIDES.every((side) =>
      dequal(
        fixture[side].players.map(({ id }) => id),
        membersOf(sides[side]).map(({ playerId }) => playerId),
      ),
    );
  } catch (error) {
    if (error instanceof Refusal && error.code === 'unknown-fixture') return false;
    throw error;
  }
}

/** A match that was played to its end is offered whatever became of its fixture: it can be kept as a friendly. */
export const offeredMatches = (db: Db): UnfinishedMatch[] =>
  listUnfinished(db).filter(({ lineUp, period }) => period === null || isStillWanted(db, lineUp));

export function offeredMatch(db: Db, key: string): SavedMatch | null {
  const saved = readUnfinished(db, key);
  return saved && (saved.snapshot.finished || isStillWanted(db, saved.lineUp)) ? saved : null;
}

/** Answers whether a competition's history has changed. A finished match is always kept, if only to become a friendly. */
export function saveMatch(context: Context, saved: SavedMatch & { takesOver?: string }): boolean {
  const [{ db, now }, { lineUp, snapshot, opening, takesOver }] = [context, saved];
  const { key, fixtureId } = lineUp;
  if (matchOfReport(db, key) !== undefined) {
    if (!snapshot.finished) throw refusal('match-taken-over');
    // A save that the final report has overtaken must not bring the match back.
    return false;
  }
  const last = lastOpening(db, key);
  if (last && last !== opening && last !== takesOver) throw refusal('match-taken-over');
  // Another window has discarded this match and kicked off afresh.
  if (last === undefined && hasBeenBegunAgain(db, key)) throw refusal('match-taken-over');
  const isNoted =
    fixtureId !== null && !snapshot.finished && admitMatch(context, key, fixtureId, snapshot.game.settings);
  noteScore(db, key, snapshot.game.score);
  saveUnfinished(db, saved, now);
  return isNoted;
}
