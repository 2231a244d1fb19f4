import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import { checkedName, tidyName } from '../../people/player.ts';
import type { Today } from '../day-of-play.ts';
import { giveWay } from '../event/give-way.ts';
import { withHallOfEvent } from '../event/shared-hall.ts';
import { LIMITS } from '../limits.ts';
import { checkDays, daysOf } from '../schedule.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import type { Command, CommandOf } from './command.ts';
import { changeSetup } from './setup.ts';

function refuseInSide({ elsewhere }: CompetitionData): void {
  if (elsewhere?.main) throw refusal('set-in-main', { name: elsewhere.main.name });
}

/** Refuses days that do not follow one another, and a side competition's own tables or days. */
export function checkHours(data: CompetitionData, command: Command): void {
  const { setup } = data.state.competition;
  const hall = 'hall' in command ? command.hall : undefined;
  if (hall && !dequal(hall.tables, setup.hall.tables)) refuseInSide(data);
  const { from, to } = hall?.reserved ?? {};
  if (hall && from && to && !dequal(hall.reserved, setup.hall.reserved) && (from > to || to > hall.tables.length))
    throw refusal('no-such-tables', { from, to, count: hall.tables.length });
  if (!('schedule' in command) || !command.schedule || dequal(command.schedule, setup.schedule)) return;
  refuseInSide(data);
  const date = ('date' in command && command.date) || setup.date;
  // A former side competition, or one that was handed over, may have its event's earlier days.
  checkDays({ date, schedule: command.schedule }, data.zone, date === setup.date ? daysOf(setup)[0]?.date : date);
}

export function joinEvent({ state: { competition } }: CompetitionData, mainId: number | null): Change {
  const partOf = mainId ?? undefined;
  return {
    competition:
      partOf === competition.setup.partOf
        ? competition
        : { ...competition, setup: { ...competition.setup, partOf, announcement: undefined } },
    fact: { kind: mainId ? 'event-joined' : 'event-left' },
  };
}

export function arrangeEvent(data: CompetitionData, { name, order }: CommandOf<'events.arrange'>): Change {
  refuseInSide(data);
  const event = { name: checkedName(name), order: [...new Set(order)] };
  const { competition } = data.state;
  return {
    competition: dequal(event, competition.setup.event)
      ? competition
      : { ...competition, setup: { ...competition.setup, event } },
    fact: { kind: 'event-arranged' },
  };
}

export function followEvent(data: CompetitionData, date: string | undefined, today: Today): Change {
  const { competition } = date ? changeSetup(data, { kind: 'competitions.update', date }, today, true) : data.state;
  return { competition: withHallOfEvent(competition, data.elsewhere), fact: { kind: 'event-followed' } };
}

export const giveUpCalls = ({ state, elsewhere }: CompetitionData, now: number): Change => ({
  competition: giveWay(state.competition, elsewhere, now),
  fact: { kind: 'gave-way' },
});

export function announce(data: CompetitionData, typed: string, now: number): Change {
  refuseInSide(data);
  const [{ competition }, text] = [data.state, tidyName(typed)];
  if (text.length > LIMITS.announcement) throw refusal('announcement-too-long', { most: LIMITS.announcement });
  const announcement = text ? { text, at: now } : undefined;
  return {
    competition:
      announcement || competition.setup.announcement
        ? { ...competition, setup: { ...competition.setup, announcement } }
        : competition,
    fact: { kind: text ? 'announced' : 'unannounced' },
  };
}
