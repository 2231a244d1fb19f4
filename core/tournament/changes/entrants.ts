import type { Entry } from '../../api/competitions.ts';
import { checkedName, type PlayerId } from '../../club/player.ts';
import { SIDES } from '../../vocabulary.ts';
import {
  type Competition,
  type Entrant,
  type EntrantId,
  isAbsent,
  isPlayed,
  reopened,
  type Walkover,
  withFixtures,
} from '../competition.ts';
import { drawFirstStage } from '../draw/draw-stage.ts';
import type { Roster } from '../match-day/floor.ts';
import { nameOf, type Sheet } from '../views/sheet.ts';
import { listed, say } from '../wording.ts';
import { type Change, entrantIn, lostResults, refusal, refuseAfterPlay, stageIn } from './change.ts';
import { checkEntrants, lineUp, newEntrants, type Register, seededAgain } from './entries.ts';
import { joinLate } from './late-entry.ts';
import { settle } from './settle.ts';
import { checkSize } from './setup.ts';

function drawnAfresh(competition: Competition, entrants: readonly Entrant[]): Competition {
  const seed = competition.draws[0]?.seed ?? competition.setup.seed;
  return drawFirstStage(
    { ...competition, entrants: seededAgain(entrants), draws: [], decisions: [], fixtures: [] },
    seed,
  );
}

export function addEntrants(
  { state }: Sheet,
  request: { entrants: readonly Entry[]; group?: number; redraw: boolean },
  register: Register,
  now: number,
): Change {
  const before = state.competition;
  const added = newEntrants(request.entrants, before.setup, before.entrants, register);
  const entrants = [...before.entrants, ...added];
  checkEntrants(entrants, register.roster);
  checkSize(before.setup, entrants.length);
  const { en, de } = listed(
    added.map(({ teamName, players }) => teamName ?? register.roster.get(players[0] ?? 0)?.name ?? ''),
  );
  if (request.redraw) {
    refuseAfterPlay(before);
    return {
      competition: drawnAfresh(before, entrants),
      text: say(`Entered ${en}, and drew afresh`, `${en} gemeldet und neu ausgelost`),
    };
  }
  const tooLate = refusal(
    'too-late',
    'The first stage is over, so nobody can enter any more.',
    'Die erste Phase ist vorbei; es kann niemand mehr einsteigen.',
  );
  const first = stageIn(state, 0);
  if (first.playedOut && first.stage.kind !== 'round-robin') throw tooLate;
  const competition = added.reduce((joined, { id }) => joinLate(joined, id, request.group, now), {
    ...before,
    entrants,
  } as Competition);
  if (lostResults(state, settle(competition, now)).length > 0) throw tooLate;
  return { competition, text: say(`Late entry: ${en}`, `Nachmeldung: ${de}`) };
}

export function removeEntrant(sheet: Sheet, id: EntrantId): Change {
  const before = sheet.state.competition;
  const leaver = entrantIn(sheet.state, id);
  refuseAfterPlay(before);
  const entrants = before.entrants.filter((entrant) => entrant !== leaver);
  checkEntrants(entrants, sheet.roster);
  const name = nameOf(sheet, id);
  return {
    competition: drawnAfresh(before, entrants),
    text: say(`Removed ${name}, and drew afresh`, `${name} gestrichen und neu ausgelost`),
  };
}

/** Replaces an entrant, and reopens the walkovers they gave for the stated cause, which are then settled anew. */
function withEntrant(competition: Competition, changed: Entrant, cause?: Walkover['cause']): Competition {
  const entrants = competition.entrants.map((entrant) => (entrant.id === changed.id ? changed : entrant));
  return withFixtures({ ...competition, entrants }, (fixture) => {
    const { result } = fixture;
    if (!result || isPlayed(result) || result.cause !== cause) return fixture;
    return SIDES.some((side) => result.between[side] === changed.id && isAbsent(result, side))
      ? reopened(fixture)
      : fixture;
  });
}

export function withdraw(sheet: Sheet, id: EntrantId, withdrawn: boolean): Change {
  const entrant = entrantIn(sheet.state, id);
  const name = nameOf(sheet, id);
  if (entrant.withdrawn === withdrawn) {
    throw withdrawn
      ? refusal('withdrawn-already', `${name} has withdrawn already.`, `${name} ist schon ausgestiegen.`)
      : refusal('not-withdrawn', `${name} has not withdrawn.`, `${name} ist nicht ausgestiegen.`);
  }
  return {
    competition: withEntrant(sheet.state.competition, { ...entrant, withdrawn }, withdrawn ? undefined : 'withdrawal'),
    text: withdrawn
      ? say(`${name} withdrew`, `${name} ist ausgestiegen`)
      : say(`${name} is back`, `${name} ist wieder dabei`),
  };
}

/** A new line-up reopens only those forfeited games whose meeting is still under way. */
export function changeTeam(
  sheet: Sheet,
  id: EntrantId,
  changes: { name?: string; players?: readonly (PlayerId | null)[] },
  roster: Roster,
): Change {
  const { competition, fixtures } = sheet.state;
  const team = entrantIn(sheet.state, id);
  const { teamSize } = competition.setup;
  if (teamSize === null)
    throw refusal(
      'wrong-entrant',
      'This competition has no teams.',
      'In diesem Wettbewerb gibt es keine Mannschaften.',
    );
  const teamName = checkedName(changes.name ?? nameOf(sheet, id));
  const changed = withEntrant(
    competition,
    { ...team, teamName, players: lineUp(changes.players ?? team.players, teamSize) },
    'missing-player',
  );
  checkEntrants(changed.entrants, roster);
  const over = new Map(
    fixtures.flatMap(({ outcome, games }) => (outcome ? games : [])).map(({ fixture }) => [fixture.id, fixture]),
  );
  return {
    competition: withFixtures(changed, (fixture) => over.get(fixture.id) ?? fixture),
    text: say(`Changed the team ${teamName}`, `Mannschaft ${teamName} geändert`),
  };
}
