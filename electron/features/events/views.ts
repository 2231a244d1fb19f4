import { historyEntry } from '../../../core/club/competitions/history.ts';
import { isOnHold, stateOf } from '../../../core/club/competitions/state/state.ts';
import type { EventView } from '../../../core/club/competitions/views/types.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsOfEvent, mainOf } from '../../../db/competitions/events.ts';
import { currentVersion, lastChange } from '../../../db/competitions/history.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import { summaryRow } from '../../../db/competitions/summaries.ts';
import type { Db } from '../../../db/connection.ts';

function latestChange(db: Db, ids: readonly number[]): EventView['lastChange'] {
  const [latest] = ids
    .flatMap((competitionId) => {
      const change = lastChange(db, competitionId);
      return change ? { competitionId, change } : [];
    })
    .sort((a, b) => b.change.id - a.change.id);
  if (!latest) return null;
  const { competitionId, change } = latest;
  return { ...historyEntry(change, loadData(db, competitionId).playersById), competitionId };
}

/** Undefined for a competition that is in no event. Until it is named, an event has the name of its main competition. */
export function eventView(db: Db, id: number): EventView | undefined {
  const [mainId, ids] = [mainOf(db, id), competitionsOfEvent(db, id)];
  if (ids.length < 2 || !ids.includes(mainId)) return undefined;
  const { setup } = loadCompetition(db, mainId);
  return {
    mainId,
    name: setup.event?.name ?? setup.name,
    competitions: ids.map((one) => {
      const state = stateOf(loadCompetition(db, one));
      const { name, date, hall } = state.competition.setup;
      const awaitsOrganiser = state.stages.some(
        (stage) => isOnHold(state, stage) || stage.ties.some(({ required }) => required),
      );
      const [{ status }, version] = [summaryRow(db, one), currentVersion(db, one)];
      return { id: one, name, date, status, awaitsOrganiser, reserved: hall.reserved, version };
    }),
    lastChange: latestChange(db, ids),
  };
}
