import { dayIn } from '../../../time-zone.ts';
import { datedByLastMatch, withDaysOfPlay } from '../day-of-play.ts';
import { playersOf } from '../entrant.ts';
import { closeEvening, sitOut } from '../evening/changes.ts';
import { withCheckInsKept } from '../event/check-in.ts';
import { withStartRatings } from '../goals-of-start.ts';
import { withSubstitutesPresent } from '../presence.ts';
import { hasEntryList, isImported } from '../setup.ts';
import { seededAsListed } from '../usual.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import { carryOut } from './carry-out.ts';
import type { Change } from './change.ts';
import type { Command, Sender } from './command.ts';
import { dropDoubleCall, dropDoubleEntry } from './double-entry.ts';
import { decideTie, moveUp, redraw, releaseDraw, swapEntrants } from './draws.ts';
import { addEntrants, removeEntrant, withdraw } from './entrants.ts';
import { drawEntries, markEntries, moveEntry, openEntryList } from './entry-list.ts';
import { announce, arrangeEvent, checkHours, followEvent, giveUpCalls, joinEvent } from './event.ts';
import { fuseEntrants } from './fuse-entrants.ts';
import { callAutomatically, callMatch, callNext, configureHall, postpone } from './hall.ts';
import { unseenChanges } from './late.ts';
import { adjustPoints, dateFixture, dateRounds, placeDivision } from './league.ts';
import { reportMatch, typeResult } from './matches.ts';
import { type ChangeQuestion, isAgreed } from './question.ts';
import type { ClubRecords } from './records.ts';
import { clearResult, deleteFixture, enterWalkover } from './results.ts';
import { changeSetup, openCompetition } from './setup.ts';
import { takeEntries } from './take-entries.ts';
import { changeTeam, setLineUp } from './team.ts';
import { undo } from './undo.ts';

/** What a command asks for, before anything has followed from it. */
function changeFor(data: CompetitionData, command: Command, club: ClubRecords): Change {
  const { competition } = data.state;
  switch (command.kind) {
    case 'competitions.open': {
      const entries = club.entriesOf(command.entrants);
      const open = hasEntryList(competition.setup) ? openEntryList : openCompetition;
      return { ...open(competition, entries, club.rated(playersOf(entries))), isFinal: true };
    }
    case 'competitions.takeIn':
      return { ...command, isSettled: command.isNew, isFinal: command.isNew };
    case 'competitions.update':
      return changeSetup(
        data,
        {
          ...command,
          category: typeof command.category === 'string' ? club.category(command.category) : command.category,
        },
        club,
      );
    case 'careers.changeRules':
      return changeSetup(data, { ...command, kind: 'competitions.update' }, club);
    case 'competitions.draw':
      return drawEntries(data, command, club.rated());
    case 'competitions.undo':
      return undo(data, command.changeId, club);
    case 'results.enter':
      return typeResult(data, command, club);
    case 'results.report':
      return reportMatch(data, command, club);
    case 'results.walkover':
      return enterWalkover(data, command.fixtureId, command.absent, club.now);
    case 'results.clear':
      return clearResult(data, command.fixtureId);
    case 'fixtures.delete':
      return deleteFixture(data, command.fixtureId);
    case 'entries.mark':
      return markEntries(data, command.entrantIds, command);
    case 'entries.take':
      return takeEntries(data, command, club.rated(command.people.map(({ playerId }) => playerId)));
    case 'entries.move':
      return moveEntry(data, command.entrantId, command.position);
    case 'entrants.add': {
      const entrants = club.entriesOf(command.entrants);
      const request = { ...command, entrants, today: dayIn(club.zone, club.now) };
      const change = addEntrants(data, request, club.rated(playersOf(entrants)));
      return { ...change, competition: seededAsListed(change.competition, command.entrants) };
    }
    case 'entrants.remove':
      return removeEntrant(data, command.entrantId);
    case 'entrants.withdraw':
      return withdraw(data, command.entrantId, command.withdrawn);
    case 'entrants.merge':
      return (
        fuseEntrants(competition, command.kept, command.merged) ?? dropDoubleEntry(data, command.kept, command.merged)
      );
    case 'entrants.changeTeam': {
      const players = command.players && club.lineUpOf(command.players);
      return changeTeam(data, command.entrantId, { name: command.name, players }, club.rated(players).playersById);
    }
    case 'entrants.adjust':
      return adjustPoints(data, command.entrantId, command.adjustments);
    case 'meetings.lineUp':
      return setLineUp(data, command);
    case 'draws.swap':
      return swapEntrants(data, command.stage, command.entrantIds);
    case 'draws.redraw':
      return redraw(data, command.stage, command.method, command.seed ?? club.freshSeed());
    case 'draws.release':
      return releaseDraw(data, command.stage);
    case 'draws.moveUp':
      return moveUp(data, command.stage, command.leaverId, command.nextId);
    case 'ties.decide':
      return decideTie(data, command.stage, command.entrantIds, command.method);
    case 'evening.sitOut':
      return sitOut(data, command.entrantId, command.sitsOut);
    case 'evening.close':
      return closeEvening(data, command.closed);
    case 'matchDay.configure':
      return configureHall(data, command.hall);
    case 'matchDay.call':
      return command.fixtureId ? callMatch(data, command.fixtureId, command, club.now) : callNext(data, club.now);
    case 'matchDay.fill':
      return callAutomatically(data, club.now);
    case 'matchDay.merge':
      return dropDoubleCall(data, command.kept, command.merged);
    case 'matchDay.postpone':
      return postpone(data, command.fixtureId);
    case 'calendar.dateRounds':
      return dateRounds(data, command);
    case 'calendar.dateFixture':
      return dateFixture(data, command, dayIn(club.zone, club.now));
    case 'divisions.place':
      if (command.division) club.checkDivision(command.division);
      return placeDivision(data, command.division ?? undefined);
    case 'events.join':
      return joinEvent(data, command.mainId && club.mainToJoin(command.mainId));
    case 'events.arrange':
      return arrangeEvent(data, command);
    case 'events.follow':
      return followEvent(data, command.date, club);
    case 'hall.announce':
      return announce(data, command.text, club.now);
    case 'matchDay.giveWay':
      return giveUpCalls(data, club.now);
  }
}

/** An imported league is dated by its last match, so these changes can move its date. */
const REDATING = ['result', 'import-updated', 'fixture-deleted', 'fixture-dated'];

/** The one way in which a competition changes. It gives the change with all that follows from it, or a question. */
export function reduce(
  data: CompetitionData,
  command: Command,
  sender: Sender,
  club: ClubRecords,
): Change | ChangeQuestion {
  const before = data.state.competition;
  checkHours(data, command);
  const change = changeFor(data, command, club);
  if (change.competition === before || (change.isSettled && change.isFinal)) return change;
  const unseen = sender.saw ? unseenChanges(data, command, change, sender.saw, club) : [];
  if (!unseen.every(({ key }) => isAgreed(sender, key)))
    return { applied: false, consequences: unseen, canKeepDraws: false };
  const isRedated = isImported(before.setup) && !change.isSettled && REDATING.includes(change.fact.kind);
  const present = change.isSettled
    ? change.competition
    : withCheckInsKept(before, withSubstitutesPresent(data.state, change.competition), club.othersInEvent);
  const rated = withStartRatings(present, () => club.rated(playersOf(present.entrants)).ratingOf);
  const dated = withDaysOfPlay(rated, club, (matchId) => club.match(matchId).playedAt);
  const wanted = isRedated ? datedByLastMatch(dated, club) : dated;
  const after = carryOut(data, { ...change, competition: wanted }, club.attendanceOf(wanted), club.now, sender);
  return 'applied' in after ? after : { ...change, competition: after };
}
