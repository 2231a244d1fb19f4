import { refusal } from '../../../refusal.ts';
import type { BySide } from '../../../vocabulary.ts';
import { SIDES } from '../../../vocabulary.ts';
import type { Competition, Draw, Walkover } from '../competition.ts';
import {
  type Absence,
  type FixtureId,
  isAbsent,
  isPlayed,
  type Played,
  type Result,
  reopened,
  withDraw,
  withFixtures,
} from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { feedFrom } from '../formats/feeds.ts';
import { type HistoryFact, resultFact } from '../history.ts';
import { withReturned } from '../presence.ts';
import { checkScore, type Score, winnerOf } from '../score.ts';
import { type Appointment, isImported } from '../setup.ts';
import { type FixtureState, hasEnteredResult, isEntrant, needsWinner } from '../state/fixture-state.ts';
import { playersIn } from '../state/players.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import { type Change, fixtureFact, fixtureIn } from './change.ts';
import { isHandMade } from './consequences.ts';
import { forfeitOf } from './settle.ts';

export function sidesOf({ home, away, status }: FixtureState): BySide<EntrantId> {
  if (isEntrant(home) && isEntrant(away) && status !== 'unneeded') return { home, away };
  throw refusal(status === 'waiting' || status === 'unneeded' ? 'fixture-not-ready' : 'fixture-not-ready/bye');
}

/** A fixture that is played at one table, with both sides known. */
export function matchIn({ state }: CompetitionData, id: FixtureId): FixtureState {
  const match = fixtureIn(state, id);
  sidesOf(match);
  if (match.games.length === 0) return match;
  throw refusal('fixture-has-games');
}

export const entryFact = (data: CompetitionData, match: FixtureState, result: Result | null): HistoryFact => ({
  kind: 'result',
  ...fixtureFact(data, match),
  result: resultFact(result),
  was: resultFact(match.result),
});

/** Refuses a score with which this match cannot end. */
export function checkResult(match: FixtureState, score: Score): void {
  checkScore(score);
  if (needsWinner(match) && !winnerOf(score)) throw refusal('winner-needed');
  if (!needsWinner(match) && score.decider !== 'regular-time')
    throw refusal(`impossible-score/${match.series ? 'replayed' : 'draw-allowed'}`);
}

/** A correction keeps the time of the result that it replaces. A new result shows that its players are here. */
export function enterResult(
  data: CompetitionData,
  id: FixtureId,
  played: Omit<Played, 'between'>,
  playedOn?: Appointment,
): Change {
  const match = matchIn(data, id);
  const old = isPlayed(match.result) ? match.result : undefined;
  const corrected = old && { at: old.at, corrections: (old.corrections ?? 0) + 1 };
  const result = { ...played, between: sidesOf(match), ...corrected };
  const present = old ? data.state.competition : withReturned(data.state, playersIn(data.state, match));
  return {
    competition: withFixtures(present, (fixture) =>
      fixture.id === id ? { ...fixture, result, ...(playedOn && { playedOn }) } : fixture,
    ),
    fact: entryFact(data, match, result),
    replaces: [id],
  };
}

/** In a meeting of teams, a walkover settles the games that are still open. If the meeting is over, it replaces all of them. */
export function enterWalkover(data: CompetitionData, id: FixtureId, absent: Absence, now: number): Change {
  const match = fixtureIn(data.state, id);
  const result: Walkover = { between: sidesOf(match), at: now, absent, cause: 'no-show' };
  const unplayed = match.games.filter(({ status }) => status !== 'played');
  const isOver = match.outcome !== null && unplayed.length < match.games.length;
  const targets = match.games.length === 0 ? [match] : isOver ? match.games : unplayed;
  // If the other side has withdrawn or has no player for this game, both count as absent.
  const results = new Map(
    targets.map((one): [FixtureId, Walkover] => {
      const missing = forfeitOf(data.state, one, now)?.absent ?? absent;
      return [one.fixture.id, missing === absent ? result : { ...result, absent: 'both' }];
    }),
  );
  // Whoever did not come is away from the hall, unless this only corrects a result.
  const isDue = match.status !== 'played' && data.state.competition.setup.hall.tables.length > 0;
  const awaited = isDue && { awaited: SIDES.filter((side) => isAbsent(result, side)) };
  return {
    competition: withFixtures(data.state.competition, (one) =>
      results.has(one.id) ? { ...reopened(one), result: results.get(one.id), ...awaited } : one,
    ),
    fact: entryFact(data, match, result),
    replaces: [id, ...unplayed.map(({ fixture }) => fixture.id)],
  };
}

/** While a result is cleared, later draws that were made by hand are kept, since it may be entered again. */
function holdingDraws(competition: Competition, stage: number): Competition {
  const isHeld = (draw: Draw | null, at: number): draw is Draw =>
    draw !== null && !draw.kept && !!feedFrom(competition.setup.stages[at], stage) && isHandMade(competition, draw);
  if (!competition.draws.some(isHeld)) return competition;
  return {
    ...competition,
    draws: competition.draws.map((draw, at) => (isHeld(draw, at) ? { ...draw, held: true } : draw)),
  };
}

export function clearResult(data: CompetitionData, id: FixtureId): Change {
  const match = fixtureIn(data.state, id);
  if (!hasEnteredResult(match)) throw refusal('no-result');
  const ids = [id, ...match.games.map(({ fixture }) => fixture.id)];
  const held = holdingDraws(data.state.competition, match.fixture.stage);
  return {
    competition: withFixtures(held, (fixture) => (ids.includes(fixture.id) ? reopened(fixture) : fixture)),
    fact: entryFact(data, match, null),
    replaces: [id, ...match.games.filter(({ status }) => status === 'walkover').map(({ fixture }) => fixture.id)],
  };
}

/** Deletes a fixture of an imported league, and any entrant who has no other. A drawn fixture cannot be deleted. */
export function deleteFixture(data: CompetitionData, id: FixtureId): Change {
  const match = fixtureIn(data.state, id);
  const { competition } = data.state;
  const [draw] = competition.draws;
  if (!isImported(competition.setup) || !draw || match.fixture.stage > 0 || match.fixture.tie)
    throw refusal('drawn-fixture');
  const fixtures = competition.fixtures.filter((fixture) => fixture.id !== id);
  if (!fixtures.some(({ stage, tie }) => stage === 0 && !tie)) throw refusal('no-fixtures');
  const playing = new Set(fixtures.flatMap(({ home, away }) => [home, away]));
  const stays = (entrant: EntrantId): boolean =>
    playing.has(entrant) || (entrant !== match.home && entrant !== match.away);
  const entrants = competition.entrants.filter((entrant) => stays(entrant.id));
  const groups = draw.groups.map((members) => members.filter(stays));
  const qualifiers = draw.qualifiers.filter(({ entrant }) => stays(entrant));
  return {
    competition: withDraw({ ...competition, entrants, fixtures }, 0, { ...draw, groups, qualifiers }),
    fact: { kind: 'fixture-deleted', ...fixtureFact(data, match) },
  };
}
