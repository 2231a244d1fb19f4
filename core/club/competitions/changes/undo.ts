import { refusal } from '../../../refusal.ts';
import { findFixture } from '../state/state.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import { patched } from './patch.ts';
import type { ClubRecords } from './records.ts';

/** Returns to the moment before a change. That is a change itself, so it can be undone in turn. */
export function undo({ state }: CompetitionData, changeId: number | undefined, { history }: ClubRecords): Change {
  const latest = history.last();
  const target = changeId === undefined ? latest : history.since(changeId).find(({ id }) => id === changeId);
  if (!target?.canUndo) throw refusal('nothing-to-undo');
  const { fact } = target;
  // Undoing the latest change takes back its own result without a question. Going further back asks about everything.
  const own = target.id === latest?.id ? fact : undefined;
  const match = own && 'fixtureId' in own ? findFixture(state, own.fixtureId) : undefined;
  const competition = history.waysBack(target.id).reduce(patched, state.competition);
  history.check(competition);
  return {
    competition,
    fact: { ...fact, undos: [...(fact.undos ?? []), (latest?.id ?? 0) <= target.id ? 'undid' : 'went-back'] },
    replaces: (match ? [match, ...match.games.filter(({ status }) => status === 'walkover')] : []).map(
      ({ fixture }) => fixture.id,
    ),
    replacesDraw: own?.kind === 'swapped' || own?.kind === 'moved-up',
    isSettled: true,
    undoes: target.id,
  };
}
