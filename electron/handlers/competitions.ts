import type { competitionCalls } from '../../core/api/competitions.ts';
import { fixtureIn } from '../../core/tournament/changes/change.ts';
import { decideTie, redraw, swapEntrants } from '../../core/tournament/changes/draws.ts';
import { addEntrants, changeTeam, removeEntrant, withdraw } from '../../core/tournament/changes/entrants.ts';
import { callMatch, callNext, configureHall, postpone } from '../../core/tournament/changes/hall.ts';
import { clearResult, enterWalkover } from '../../core/tournament/changes/results.ts';
import { changeSetup } from '../../core/tournament/changes/setup.ts';
import { bracketViews } from '../../core/tournament/views/brackets.ts';
import { viewFixture } from '../../core/tournament/views/fixture-view.ts';
import { planView } from '../../core/tournament/views/overview.ts';
import { fixturePage } from '../../core/tournament/views/rounds.ts';
import { crossTableViews, tableViews } from '../../core/tournament/views/tables.ts';
import { applyChange, applyOrRefuse } from '../../db/competitions/apply.ts';
import { chosenFormat, createCompetition, freshSeed, playersIn } from '../../db/competitions/create.ts';
import { historyOf, undo } from '../../db/competitions/history.ts';
import { getMatch } from '../../db/competitions/matches.ts';
import {
  competitionSummary,
  competitionView,
  fairPlayTable,
  listCompetitions,
  matchDay,
  setClock,
} from '../../db/competitions/queries.ts';
import { typeResult } from '../../db/competitions/results.ts';
import { openSheet, registerOf, rosterOf, sheetOfFixture } from '../../db/competitions/sheet.ts';
import { archiveCompetition, deleteCompetition } from '../../db/competitions/store.ts';
import type { Handlers } from './context.ts';

export const competitionHandlers: Handlers<typeof competitionCalls> = {
  'competitions.list': (_, { db }) => listCompetitions(db),
  'competitions.plan': ({ entrants, ...choice }) => planView(chosenFormat(choice, entrants), entrants),
  'competitions.get': ({ id }, { db }) => competitionView(db, id),
  'competitions.tables': ({ id }, { db }) => tableViews(openSheet(db, id)),
  'competitions.crossTables': ({ id }, { db }) => crossTableViews(openSheet(db, id)),
  'competitions.brackets': ({ id }, { db }) => bracketViews(openSheet(db, id)),
  'competitions.fixtures': ({ id, ...filter }, { db }) => fixturePage(openSheet(db, id), filter),
  'competitions.fairPlay': ({ id }, { db }) => fairPlayTable(db, id),
  'competitions.matchDay': ({ id }, { db, now }) => matchDay(db, id, now),
  'competitions.history': ({ id, limit }, { db }) => historyOf(db, competitionSummary(db, id).id, limit),
  'fixtures.get': ({ fixtureId }, { db }) => {
    const sheet = sheetOfFixture(db, fixtureId);
    const fixture = viewFixture(sheet, fixtureIn(sheet.state, fixtureId));
    const fouls = fixture.matchId === null ? [] : [...getMatch(db, fixture.matchId).fouls];
    return { fixture, competitionName: sheet.state.competition.setup.name, fouls };
  },

  'competitions.create': (request, { db, now }) => ({ id: createCompetition(db, request, now) }),
  'competitions.update': (request, { db, now }) => {
    const sheet = openSheet(db, request.id);
    return applyChange(db, sheet, changeSetup(sheet, request), { ...request, now });
  },
  'competitions.archive': ({ id, archived }, { db }) => {
    archiveCompetition(db, id, archived);
    return null;
  },
  'competitions.delete': ({ id }, { db }) => {
    deleteCompetition(db, id);
    return null;
  },
  'competitions.undo': ({ id, changeId }, { db, now }) => {
    undo(db, id, changeId, now);
    return null;
  },

  'results.enter': (typed, { db, now }) => typeResult(db, typed, now),
  'results.walkover': ({ fixtureId, absent, ...consent }, { db, now }) => {
    const sheet = sheetOfFixture(db, fixtureId);
    return applyChange(db, sheet, enterWalkover(sheet, fixtureId, absent, now), { ...consent, now });
  },
  'results.clear': ({ fixtureId, ...consent }, { db, now }) => {
    const sheet = sheetOfFixture(db, fixtureId);
    return applyChange(db, sheet, clearResult(sheet, fixtureId), { ...consent, now });
  },

  'entrants.add': (request, { db, now }) => {
    const sheet = openSheet(db, request.id);
    const register = registerOf(db, [...sheet.roster.keys(), ...playersIn(request.entrants)]);
    return applyOrRefuse(db, sheet, addEntrants(sheet, request, register, now), { now });
  },
  'entrants.remove': ({ id, entrantId }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyOrRefuse(db, sheet, removeEntrant(sheet, entrantId), { now });
  },
  'entrants.withdraw': ({ id, entrantId, withdrawn, ...consent }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyChange(db, sheet, withdraw(sheet, entrantId, withdrawn), { ...consent, now });
  },
  'entrants.changeTeam': (request, { db, now }) => {
    const sheet = openSheet(db, request.id);
    const roster = rosterOf(db, [...sheet.roster.keys(), ...(request.players ?? [])]);
    return applyChange(db, sheet, changeTeam(sheet, request.entrantId, request, roster), { ...request, now });
  },

  'draws.swap': ({ id, stage, entrantIds }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyOrRefuse(db, sheet, swapEntrants(sheet, stage, entrantIds), { now });
  },
  'draws.redraw': ({ id, stage, method, seed = freshSeed() }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyOrRefuse(db, sheet, redraw(sheet, stage, method, seed), { now });
  },
  'ties.decide': ({ id, stage, entrantIds, method }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyOrRefuse(db, sheet, decideTie(sheet, stage, entrantIds, method), { now });
  },

  'matchDay.configure': ({ id, hall }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyOrRefuse(db, sheet, configureHall(sheet, hall), { now });
  },
  'matchDay.call': ({ id, fixtureId, ...wanted }, { db, now }) => {
    const sheet = openSheet(db, id);
    return applyOrRefuse(db, sheet, fixtureId ? callMatch(sheet, fixtureId, wanted, now) : callNext(sheet, now), {
      now,
    });
  },
  'matchDay.postpone': ({ fixtureId }, { db, now }) => {
    const sheet = sheetOfFixture(db, fixtureId);
    return applyOrRefuse(db, sheet, postpone(sheet, fixtureId), { now });
  },
  'matchDay.clock': ({ id, action, halfSeconds }, { db, now }) => setClock(db, id, action, halfSeconds, now),
};
