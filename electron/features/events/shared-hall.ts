import type { Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { movedDay } from '../../../core/club/competitions/day-of-play.ts';
import { daysOf } from '../../../core/club/competitions/schedule.ts';
import { hasEnteredResult, isAtTable } from '../../../core/club/competitions/state/fixture-state.ts';
import { peopleAtTables } from '../../../core/club/competitions/state/players.ts';
import { type State, stateOf } from '../../../core/club/competitions/state/state.ts';
import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { competitionsInHall, competitionsOfEvent, sidesOf } from '../../../db/competitions/events.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import type { Context } from '../../context.ts';
import { type Stored, storeChange } from '../competitions/store-change.ts';

/** What follows in the other competitions of an event when one of them changes. */

const BY_ITSELF = { author: 'app', agreed: 'all' } as const;

/** Passes a main competition's tables and days on. A side competition without results moves with its date, and a finished one stays as it is. */
export function letSidesFollow(context: Context, { before, after }: Stored, { agreed }: Sender): ChangeQuestion[] {
  const [{ db }, was, { date, hall, schedule, partOf }] = [context, before.setup, after.setup];
  if (partOf || (date === was.date && hall === was.hall && schedule === was.schedule)) return [];
  return competitionsOfEvent(db, after.id).flatMap((id) => {
    if (id === after.id) return [];
    const side = loadCompetition(db, id);
    const own = side.setup.date;
    if (stateOf(side).finished) return [];
    const moves =
      date !== was.date && !stateOf(side).matches.some(hasEnteredResult) && daysOf(was).some((day) => day.date === own);
    const command = { kind: 'events.follow', date: moves ? movedDay(own, was.date, date) : undefined } as const;
    const answer = storeChange(context, id, command, { author: 'app', agreed });
    return answer.applied ? [] : answer;
  });
}

/** An undo brings back a competition's calls. The others' matches that now have those tables or people must leave. */
export function makeRoomFor(context: Context, id: number, { agreed }: Sender): ChangeQuestion[] {
  const ids = competitionsInHall(context.db, id);
  return (ids.includes(id) ? ids : []).flatMap((other) => {
    const answer = other !== id && storeChange(context, other, { kind: 'matchDay.giveWay' }, { author: 'app', agreed });
    return answer && !answer.applied ? answer : [];
  });
}

function hasClash(states: readonly State[]): boolean {
  const tables = states.flatMap(({ matches }) => matches.filter(isAtTable).map(({ fixture }) => fixture.call?.table));
  return [tables, states.flatMap(peopleAtTables)].some((all) => new Set(all).size < all.length);
}

/** Offers the free tables to each competition in its order. A stalled match whose place was taken leaves its table. */
export function callInEvent(context: Context, anyId: number): void {
  const { db } = context;
  const ids = competitionsInHall(db, anyId).filter((id) => unlessDamaged(() => stateOf(loadCompetition(db, id))));
  const states = (): State[] => ids.map((id) => stateOf(loadCompetition(db, id)));
  const fill = (): void => {
    for (const { competition, finished } of states())
      if (competition.setup.hall.autoCall && !finished && competition.draws[0])
        storeChange(context, competition.id, { kind: 'matchDay.fill' }, BY_ITSELF);
  };
  fill();
  if (!hasClash(states())) return;
  for (const id of ids.toReversed()) storeChange(context, id, { kind: 'matchDay.giveWay' }, BY_ITSELF);
  fill();
}

/** After a competition has come back from the archive or the deleted ones, it takes its place in the hall. */
export function rejoinHall(context: Context, id: number): void {
  if (!loadCompetition(context.db, id).setup.partOf && sidesOf(context.db, id).length === 0) return;
  for (const kind of ['events.follow', 'matchDay.giveWay'] as const) storeChange(context, id, { kind }, BY_ITSELF);
  callInEvent(context, id);
}
