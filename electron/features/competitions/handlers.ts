import type { competitionCalls } from '../../../core/api/competitions.ts';
import { fixtureIn } from '../../../core/club/competitions/changes/change.ts';
import { operateClock, withHalfOf } from '../../../core/club/competitions/hall-clock.ts';
import { prizesOf } from '../../../core/club/competitions/prizes.ts';
import { proposeFormats } from '../../../core/club/competitions/proposals.ts';
import { dayTimesOf, minutesLeft } from '../../../core/club/competitions/schedule.ts';
import { matchRulesOf } from '../../../core/club/competitions/setup.ts';
import { bracketViews } from '../../../core/club/competitions/views/brackets.ts';
import { entryListView } from '../../../core/club/competitions/views/entry-list.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { planView } from '../../../core/club/competitions/views/overview.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import { crossTableViews, tableViews } from '../../../core/club/competitions/views/tables.ts';
import { timetableView } from '../../../core/club/competitions/views/timetable.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import { clubDay, clubZone } from '../../../db/club-details.ts';
import { clockOf, saveClock } from '../../../db/competitions/clocks.ts';
import { competitionOfFixture, loadData } from '../../../db/competitions/competition-data.ts';
import { damageOf } from '../../../db/competitions/damage.ts';
import { deleteForGood, listDeleted } from '../../../db/competitions/deleted.ts';
import { archiveCompetition } from '../../../db/competitions/store.ts';
import { getMatch } from '../../../db/matches.ts';
import type { Handlers } from '../../context.ts';
import { callWhatIsDue } from '../events/call-due.ts';
import { callInEvent, rejoinHall } from '../events/shared-hall.ts';
import { afterBackup } from '../safety/after-backup.ts';
import { chosenFormat, createCompetition } from './create.ts';
import { bringCompetitionBack, deleteCompetition } from './delete.ts';
import { send } from './door.ts';
import { competitionView, fairPlayTable, hallData, historyOf, listWithDamaged, matchDay } from './views.ts';

export const competitionHandlers: Handlers<typeof competitionCalls> = {
  'competitions.list': (_, { db }) => listWithDamaged(db),
  'competitions.plan': ({ entrants, ...choice }) => planView(chosenFormat(choice, entrants), entrants),
  'competitions.propose': ({ entrants, date, schedule, ...choice }, { db, now }) =>
    proposeFormats(
      chosenFormat(choice, entrants),
      entrants,
      minutesLeft(dayTimesOf({ date: date ?? clubDay(db, now), schedule }, clubZone(db)), now),
    ),
  'competitions.entries': ({ id }, { db }) => entryListView(loadData(db, id)),
  'competitions.timetable': ({ id }, { db, now }) => {
    const data = loadData(db, id);
    return timetableView(data, now, hallData(db, data));
  },
  'competitions.get': ({ id }, { db }) => competitionView(db, id),
  'competitions.tables': ({ id }, { db }) => tableViews(loadData(db, id)),
  'competitions.crossTables': ({ id }, { db }) => crossTableViews(loadData(db, id)),
  'competitions.brackets': ({ id }, { db }) => bracketViews(loadData(db, id)),
  'competitions.fixtures': ({ id, ...filter }, { db }) => fixturePage(loadData(db, id), filter),
  'competitions.prizes': ({ id }, { db }) => prizesOf(loadData(db, id)),
  'competitions.fairPlay': ({ id }, { db }) => fairPlayTable(db, id),
  'competitions.matchDay': ({ id }, { db, now }) => matchDay(db, id, now),
  'competitions.history': ({ id, limit }, { db }) => historyOf(db, id, limit),
  'fixtures.get': ({ fixtureId }, { db }) => {
    const data = loadData(db, competitionOfFixture(db, fixtureId));
    const fixture = viewFixture(data, fixtureIn(data.state, fixtureId));
    const { setup } = data.state.competition;
    const fouls = fixture.matchId === null ? [] : [...getMatch(db, fixture.matchId).fouls];
    const careerId = careerOfCompetition(db, fixture.competitionId);
    return { fixture, competitionName: setup.name, careerId, rules: matchRulesOf(setup), fouls };
  },

  'competitions.create': (request, context) => ({ id: createCompetition(context, request) }),
  'competitions.change': ({ id, command, ...sender }, context) => send(context, id, command, sender),
  'competitions.archive': ({ id, archived }, context) => {
    archiveCompetition(context.db, id, archived);
    if (archived) callInEvent(context, id);
    else if (!damageOf(context.db, id)) rejoinHall(context, id);
  },
  'competitions.delete': ({ id }, context) => deleteCompetition(context, id),
  'competitions.deleted': (_, { db }) => listDeleted(db),
  'competitions.bringBack': ({ id }, context) => bringCompetitionBack(context, id),
  'competitions.deleteForGood': ({ id }, context) => afterBackup(context, ({ db }) => deleteForGood(db, id)),
  'matchDay.callDue': (_, context) => callWhatIsDue(context),
  // The clock is no part of the history, since undoing a result must not turn it back.
  'matchDay.clock': ({ id, action, halfSeconds }, { db, now }) => {
    const clock = operateClock(withHalfOf(clockOf(db, id), halfSeconds), action, now);
    saveClock(db, id, clock);
    return clock;
  },
};
