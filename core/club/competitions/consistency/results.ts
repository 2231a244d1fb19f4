import { dequal } from 'dequal';
import { startOf, withStart } from '../../../game/rules/handicap.ts';
import { leaderOf, otherSide, SIDES, type Side } from '../../../vocabulary.ts';
import { FIXTURE_IDS_PER_COMPETITION, isPlayed, type Played, type Walkover } from '../competition.ts';
import { MAX_GOALS, winnerOf } from '../score.ts';
import { canChangePlayers, isForTeams, isImported } from '../setup.ts';
import { entrantsOn, type FixtureState, isAtTable, needsWinner } from '../state/fixture-state.ts';
import { playersOn, sizeOfSide } from '../state/players.ts';
import type { State } from '../state/state.ts';
import { checkMatch, type MatchFacts } from './match.ts';
import { demandOf, isMoment, isWhole } from './values.ts';

export type MatchFinder = (matchId: number) => MatchFacts | undefined;

/** An entrant's players must all be in its match. One who was merged away cannot be checked, and format 2 let a partner play alone. */
function isPlayedByItsEntrants(state: State, match: FixtureState, { players }: MatchFacts, side: Side): boolean {
  const size = sizeOfSide(state, match, side);
  const present = entrantsOn(match, side).flatMap((id) => state.entrants.get(id)?.players ?? []);
  // Both partners of a pair may have been replaced by now, so it is only wrong if the two sides' players have changed places.
  const isTurned = (one: Side): boolean => {
    const others = playersOn(state, match, otherSide(one));
    return others.length > 0 && others.every((id) => players[one].includes(id));
  };
  if (canChangePlayers(state.competition.setup)) return players[side].length <= size && !SIDES.every(isTurned);
  return players[side].length <= size && present.every((id) => id === null || players[side].includes(id));
}

/**
 * Whether one game has home and away swapped against the other games of its meeting. Squads change, so it is not enough
 * to compare a game's players with today's teams.
 */
function isTurnedRound(state: State, meeting: FixtureState, game: FixtureState, matchOf: MatchFinder): boolean {
  const playerOf = ({ result }: FixtureState, side: Side): number | undefined =>
    isPlayed(result) ? matchOf(result.matchId)?.players[side][0] : undefined;
  const isOpposite = (side: Side): boolean => playersOn(state, game, otherSide(side))[0] === playerOf(game, side);
  const playsForBoth = (side: Side): boolean =>
    meeting.games.some((other) => playerOf(other, otherSide(side)) === playerOf(game, side));
  return SIDES.every(isOpposite) && SIDES.some(playsForBoth);
}

function checkPlayed(state: State, match: FixtureState, result: Played, facts: MatchFacts): void {
  const [{ fixture }, { score }] = [match, result];
  checkMatch(facts, score, fixture.id % FIXTURE_IDS_PER_COMPETITION);
  const hasOnlyStart = !score.handicaps || dequal(score.handicaps, withStart(startOf(score.handicaps)));
  demandOf(fixture, hasOnlyStart, 'ending');
  const isFouled = (side: Side): boolean =>
    facts.fouls.filter((one) => one.side === side).length === result.fouls[side];
  demandOf(fixture, dequal(facts.score ?? score, score) && SIDES.every(isFouled), 'other-score');
  const arePlayers = isForTeams(state.competition.setup)
    ? SIDES.every((side) => facts.players[side].length === 1) && facts.players.home[0] !== facts.players.away[0]
    : SIDES.every((side) => isPlayedByItsEntrants(state, match, facts, side));
  demandOf(fixture, arePlayers, 'other-players');
}

const mayEndSo = ({ competition }: State, match: FixtureState, { score }: Played): boolean =>
  needsWinner(match) ? Boolean(winnerOf(score)) : isImported(competition.setup) || score.decider === 'regular-time';

function isWalkover({ goals, absent }: Walkover): boolean {
  if (!goals) return true;
  const winner = absent === 'both' ? null : otherSide(absent);
  return SIDES.every((side) => isWhole(goals[side], 0, MAX_GOALS)) && leaderOf(goals) === winner;
}

function checkTables({ competition, matches }: State): void {
  const taken = new Set<number>();
  for (const { fixture } of matches.filter(isAtTable)) {
    const table = fixture.call?.table ?? 0;
    demandOf(fixture, table <= competition.setup.hall.tables.length && !taken.has(table), 'call');
    taken.add(table);
  }
}

/** Checks that each result fits its fixture and agrees with its match. Tables use the result, and ratings use the match. */
export function checkResults(state: State, matchOf: MatchFinder, mayEndAnyhow: boolean): void {
  const standing = new Map(state.matches.map((match) => [match.fixture, match]));
  const held = new Set<number>();
  for (const fixture of state.competition.fixtures) {
    const { result } = fixture;
    if (!result) continue;
    const match = standing.get(fixture);
    demandOf(fixture, match?.result, 'other-entrants');
    demandOf(fixture, isMoment(result.at), 'result-time');
    if (!isPlayed(result)) {
      demandOf(fixture, isWalkover(result), 'ending');
      continue;
    }
    const facts = matchOf(result.matchId);
    demandOf(fixture, facts && !held.has(result.matchId), 'no-match');
    held.add(result.matchId);
    checkPlayed(state, match, result, facts);
    demandOf(fixture, mayEndAnyhow || mayEndSo(state, match, result), 'ending');
  }
  for (const meeting of state.fixtures)
    for (const game of meeting.games)
      demandOf(game.fixture, !isPlayed(game.result) || !isTurnedRound(state, meeting, game, matchOf), 'other-players');
  checkTables(state);
}
