import type { competitionCalls } from '../../../core/api/competitions.ts';
import { fixtureIn } from '../../../core/club/competitions/changes/change.ts';
import { decideTie, moveUp, redraw, releaseDraw, swapEntrants } from '../../../core/club/competitions/changes/draws.ts';
import { addEntrants, removeEntrant, withdraw } from '../../../core/club/competitions/changes/entrants.ts';
import { drawEntries, markEntries, moveEntry } from '../../../core/club/competitions/changes/entry-list.ts';
import { closeEvening, sitOut } from '../../../core/club/competitions/changes/evening.ts';
import { callMatch, callNext, configureHall, postpone } from '../../../core/club/competitions/changes/hall.ts';
import { clearResult, deleteFixture, enterWalkover } from '../../../core/club/competitions/changes/results.ts';
import { changeSetup } from '../../../core/club/competitions/changes/setup.ts';
import { changeTeam } from '../../../core/club/competitions/changes/team.ts';
import { prizesOf } from '../../../core/club/competitions/prizes.ts';
import { proposeFormats } from '../../../core/club/competitions/proposals.ts';
import { dayTimesOf, minutesLeft } from '../../../core/club/competitions/schedule.ts';
import { bracketViews } from '../../../core/club/competitions/views/brackets.ts';
import { entryListView } from '../../../core/club/competitions/views/entry-list.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { planView } from '../../../core/club/competitions/views/overview.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import { crossTableViews, tableViews } from '../../../core/club/competitions/views/tables.ts';
import { timetableView } from '../../../core/club/competitions/views/timetable.ts';
import { calendarDay } from '../../../core/notation.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import {
  loadData,
  loadDataOfFixture,
  loadPlayers,
  loadRatedPlayers,
} from '../../../db/competitions/competition-data.ts';
import { unlessDamaged } from '../../../db/competitions/damage.ts';
import { deleteForGood, listDeleted } from '../../../db/competitions/deleted.ts';
import {
  competitionView,
  fairPlayTable,
  historyOf,
  listWithDamaged,
  matchDay,
  setClock,
} from '../../../db/competitions/queries.ts';
import { archiveCompetition, loadSetup } from '../../../db/competitions/store.ts';
import { getMatch } from '../../../db/matches.ts';
import { refuseErased } from '../../../db/players.ts';
import type { Handlers } from '../../context.ts';
import { afterBackup } from '../safety/after-backup.ts';
import { applyChange, applyOrAsk, applyOrRefuse, callInOthers } from './apply.ts';
import { changing } from './changing.ts';
import { chosenFormat, createCompetition, entriesOf, freshSeed, lineUpOf, playersEntered } from './create.ts';
import { bringCompetitionBack, deleteCompetition } from './delete.ts';
import { typeResult } from './results.ts';
import { undo } from './undo.ts';

export const competitionHandlers: Handlers<typeof competitionCalls> = {
  'competitions.list': (_, { db }) => listWithDamaged(db),
  'competitions.plan': ({ entrants, ...choice }) => planView(chosenFormat(choice, entrants), entrants),
  'competitions.propose': ({ entrants, date, schedule, ...choice }, { now }) =>
    proposeFormats(
      chosenFormat(choice, entrants),
      entrants,
      minutesLeft(dayTimesOf({ date: date ?? calendarDay(now), schedule }), now),
    ),
  'competitions.entries': ({ id }, { db }) => entryListView(loadData(db, id)),
  'competitions.timetable': ({ id }, { db, now }) => timetableView(loadData(db, id), now),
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
    const data = loadDataOfFixture(db, fixtureId);
    const fixture = viewFixture(data, fixtureIn(data.state, fixtureId));
    const { name, ruleSet } = data.state.competition.setup;
    const fouls = fixture.matchId === null ? [] : [...getMatch(db, fixture.matchId).fouls];
    return { fixture, competitionName: name, careerId: careerOfCompetition(db, fixture.competitionId), ruleSet, fouls };
  },

  'competitions.create': (request, { db, now }) => ({ id: createCompetition(db, request, now) }),
  'competitions.update': changing(applyChange, (data, request) => changeSetup(data, request)),
  'competitions.draw': changing(applyOrRefuse, (data, choices, { db }) =>
    drawEntries(data, choices, loadRatedPlayers(db, data.playersById.keys(), data.state.competition.setup.doubles)),
  ),
  'competitions.archive': ({ id, archived }, { db, now }) => {
    archiveCompetition(db, id, archived);
    const setup = unlessDamaged(() => loadSetup(db, id));
    if (setup) callInOthers(db, { id, setup }, now);
    return null;
  },
  'competitions.delete': ({ id }, context) => deleteCompetition(context, id),
  'competitions.deleted': (_, { db }) => listDeleted(db),
  'competitions.bringBack': ({ id }, context) => bringCompetitionBack(context, id),
  'competitions.deleteForGood': ({ id }, context) => afterBackup(context, ({ db }) => deleteForGood(db, id)),
  'competitions.undo': (request, { db, now }) => undo(db, request, now),

  'results.enter': (typed, { db, now }) => typeResult(db, typed, now),
  'results.walkover': changing(applyChange, (data, { fixtureId, absent }, { now }) =>
    enterWalkover(data, fixtureId, absent, now),
  ),
  'results.clear': changing(applyChange, (data, { fixtureId }) => clearResult(data, fixtureId)),

  'fixtures.delete': changing(applyChange, (data, { fixtureId }) => deleteFixture(data, fixtureId)),

  'entries.mark': changing(applyOrRefuse, (data, { entrantIds, paid, present }) =>
    markEntries(data, entrantIds, { paid, present }),
  ),
  'entries.move': changing(applyOrRefuse, (data, { entrantId, position }) => moveEntry(data, entrantId, position)),

  'entrants.add': changing(applyOrAsk, (data, request, { db, now }) => {
    const entrants = entriesOf(db, request.entrants, now);
    const rated = loadRatedPlayers(
      db,
      [...data.playersById.keys(), ...playersEntered(entrants)],
      data.state.competition.setup.doubles,
    );
    return addEntrants(data, { ...request, entrants }, rated);
  }),
  'entrants.remove': changing(applyOrAsk, (data, { entrantId }) => removeEntrant(data, entrantId)),
  'entrants.withdraw': changing(applyChange, (data, { entrantId, withdrawn }) => withdraw(data, entrantId, withdrawn)),
  'entrants.changeTeam': changing(applyChange, (data, request, { db }) => {
    const players = request.players && lineUpOf(db, request.players);
    refuseErased(db, players?.filter((id) => !data.playersById.has(id ?? 0)) ?? []);
    const known = loadPlayers(db, [...data.playersById.keys(), ...(players ?? [])]);
    return changeTeam(data, request.entrantId, { name: request.name, players }, known);
  }),

  'draws.swap': changing(applyOrAsk, (data, { stage, entrantIds }) => swapEntrants(data, stage, entrantIds)),
  'draws.redraw': changing(applyOrAsk, (data, { stage, method, seed = freshSeed() }) =>
    redraw(data, stage, method, seed),
  ),
  'draws.release': changing(applyOrRefuse, (data, { stage }) => releaseDraw(data, stage)),
  'draws.moveUp': changing(applyChange, (data, { stage, leaverId, nextId }) => moveUp(data, stage, leaverId, nextId)),
  'ties.decide': changing(applyOrRefuse, (data, { stage, entrantIds, method }) =>
    decideTie(data, stage, entrantIds, method),
  ),

  'evening.sitOut': changing(applyOrRefuse, (data, { entrantId, sitsOut }) => sitOut(data, entrantId, sitsOut)),
  'evening.close': changing(applyChange, (data, { closed }) => closeEvening(data, closed)),

  'matchDay.configure': changing(applyOrAsk, (data, { hall }) => configureHall(data, hall)),
  'matchDay.call': changing(applyOrRefuse, (data, { fixtureId, ...wanted }, { now }) =>
    fixtureId ? callMatch(data, fixtureId, wanted, now) : callNext(data, now),
  ),
  'matchDay.postpone': changing(applyOrRefuse, (data, { fixtureId }) => postpone(data, fixtureId)),
  'matchDay.clock': ({ id, action, halfSeconds }, { db, now }) => setClock(db, id, action, halfSeconds, now),
};
